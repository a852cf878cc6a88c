#pragma once

#include "core/llk-log.h"

/* A log together with the position that it leads to. It has no clock and no signals. */
typedef struct
{
  LlkLog *log;
  LlkState *state;
  LlkSummary summary;
  gint64 time_ms;
  gboolean assisted;
  guint n_moves;    /* the player's moves still in effect */
  gboolean went_on; /* it was lost, and the loss was undone */

  /* private */
  gint64 work;          /* of all the events so far, in the units of LlkState */
  gsize size;           /* no less than that of the events as text */
  GArray *steps;        /* the moves in effect, then those that redo would bring back */
  guint n_steps;        /* how many are in effect */
  GPtrArray *snapshots; /* the position before each step, or NULL where it was not kept */
} LlkMatch;

LlkMatch *llk_match_new (const LlkRules *rules, const LlkOptions *options, LlkNumbers *deal, LlkOrigin origin,
                         GError **error);

/* The game before the first event of @log: at its deal, or at its checkpoint. */
LlkMatch *llk_match_new_before_events (const LlkLog *log, GError **error);

/* Plays a whole log. A move that breaks the rules gives LLK_GAME_ERROR_ILLEGAL, naming the event. A log that
 * is far more work than any real game gives LLK_FILE_ERROR_TOO_LARGE. */
LlkMatch *llk_match_new_from_log (const LlkLog *log, GError **error);

/* Deals by @options, and trims them to those that describe the deal. This can be slow. */
LlkMatch *llk_match_deal (const LlkRules *rules, LlkOptions *options, guint64 seed, LlkBudget *budget,
                          GError **error);

/* Its deal, with whatever the first moves added to that, such as the places of mines. */
LlkNumbers *llk_match_get_whole_deal (const LlkMatch *match);

/* The same deal from the beginning. */
LlkMatch *llk_match_new_restart (const LlkMatch *match, LlkOrigin origin);
LlkMatch *llk_match_copy (const LlkMatch *match);

/* Marks a game that was brought in from elsewhere, which is no first attempt. */
void llk_match_set_origin (LlkMatch *match, LlkOrigin origin);
void llk_match_free (LlkMatch *match);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkMatch, llk_match_free)

/* The one way to change a match. An accepted event is added to the log. */
LlkOutcome llk_match_apply (LlkMatch *match, const LlkEvent *event, GError **error);

/* Call before a live game's next event, so that its file can always be opened. Near the limits it forgets
 * what was undone, or puts a checkpoint in place of all but the newest events; if it cannot, it fails. An
 * endless game has no record to keep a replay for, so it takes its checkpoints early. */
gboolean llk_match_make_room (LlkMatch *match, GError **error);

/* The same game as @log, with a checkpoint after the first @n_events since the deal, counted as LlkCheckpoint
 * counts them. NULL if the log does not reach that place, or can have no checkpoint there. */
LlkLog *llk_match_cut_log (const LlkLog *log, guint n_events);

/* Whether it has been more work than a file may ask for. */
gboolean llk_match_is_too_long (const LlkMatch *match);

/* Lets time pass with no event. Returns whether the position changed. */
gboolean llk_match_advance (LlkMatch *match, gint64 time_ms);

gboolean llk_match_can_undo (const LlkMatch *match);
gboolean llk_match_can_redo (const LlkMatch *match);

static inline LlkChange
llk_match_describe (const LlkMatch *match, LlkCause cause, const LlkMove *move)
{
  return (LlkChange){ cause, move, match->state, &match->summary, match->log->options, match->time_ms };
}

/* The event of one of the moves in effect, the asides too; or NULL after the last. */
const LlkEvent *llk_match_get_step (const LlkMatch *match, guint step);

/* The move that redo would play, or NULL. */
const LlkMove *llk_match_get_next_move (const LlkMatch *match);

/* How many of the player's moves in effect lead up to, and include, the last one that had data. */
guint llk_match_count_moves_to_last_chance (const LlkMatch *match);

/* Whether the player has something to lose: a move was made, and the game is not over. */
gboolean llk_match_is_under_way (const LlkMatch *match);

/* Whether it was dealt here, and not brought in from elsewhere. */
gboolean llk_match_is_own (const LlkMatch *match);

/* The value of one of its options, or NULL. */
static inline const char *
llk_match_get_option (const LlkMatch *match, const char *key)
{
  return llk_options_get (match->log->options, key, NULL);
}

static inline gboolean
llk_match_is_over (const LlkMatch *match)
{
  return llk_status_is_over (match->summary.status);
}
