#pragma once

#include "core/llk-rules.h"

/* The event log of a game, which serves as its save, its replay and its undo history. */

/* Where a game came from. Only a first attempt at a fresh deal can be unassisted. */
typedef enum
{
  LLK_ORIGIN_FRESH,
  LLK_ORIGIN_RESTART,
  LLK_ORIGIN_FILE,
  LLK_ORIGIN_CODE,
  LLK_ORIGIN_REPLAY,
} LlkOrigin;

typedef enum
{
  LLK_EVENT_MOVE,
  LLK_EVENT_UNDO,
  LLK_EVENT_REDO,
  LLK_EVENT_HELP,  /* the player was told something, such as that the game is lost */
  LLK_EVENT_CLOCK, /* only advances the time */
} LlkEventType;

typedef struct
{
  LlkEventType type;
  gint64 time_ms; /* on the game's clock */
  LlkMove move;   /* for LLK_EVENT_MOVE */
} LlkEvent;

/* Replaces the earliest events of a long game. It is all zeros in a log that has every event. */
typedef struct
{
  LlkNumbers *position; /* from the rules' pack() */
  gint64 time_ms;       /* of the last of those events */
  guint n_events;       /* not counting clock events */
  guint n_moves;
  gboolean assisted;
} LlkCheckpoint;

/* A whole game: its options, its deal, and all that happened since the deal or the checkpoint. */
typedef struct
{
  const LlkRules *rules;
  LlkOptions *options;
  LlkOrigin origin;
  LlkNumbers *deal;
  LlkCheckpoint checkpoint;
  GArray *events; /* LlkEvent */
} LlkLog;

LlkLog *llk_log_new (const LlkRules *rules, const LlkOptions *options, LlkNumbers *deal, LlkOrigin origin);
LlkLog *llk_log_copy (const LlkLog *log);
LlkLog *llk_log_copy_without_events (const LlkLog *log);
void llk_log_free (LlkLog *log);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkLog, llk_log_free)

void llk_log_append (LlkLog *log, const LlkEvent *event);

/* The time of the last event, or else of the checkpoint. */
gint64 llk_log_get_end_ms (const LlkLog *log);

/* How often the player took help of one kind. A hint that is asked for again counts once. */
guint llk_log_count_help (const LlkLog *log, LlkHelp help);

/* Whether the player took help of any kind, up to and at @time_ms. */
gboolean llk_log_has_help (const LlkLog *log, gint64 time_ms);

static inline const LlkEvent *
llk_log_get (const LlkLog *log, guint index)
{
  return &g_array_index (log->events, LlkEvent, index);
}
