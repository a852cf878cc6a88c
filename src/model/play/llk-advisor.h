#pragma once

#include "model/play/llk-board.h"

typedef enum
{
  LLK_ADVICE_LOST,           /* help was asked for, but the game cannot be won */
  LLK_ADVICE_CANNOT_TELL,    /* the search for a hint gave up; this is no help, and costs nothing */
  LLK_ADVICE_WARNING,        /* nobody asked: the position has become lost */
  LLK_ADVICE_NEVER_WINNABLE, /* there is no winnable position to go back to */
  LLK_ADVICE_STILL_WINNABLE, /* there is no need to go back */
  LLK_ADVICE_REWOUND,        /* the next move is the one that lost the game */
  LLK_ADVICE_REWOUND_UNSURE, /* the next move may have lost the game */
  LLK_ADVICE_UNEXPLAINED,    /* no one move could be proved to have lost the game */
} LlkAdvice;

/* What the advisor does, without being asked, when the game becomes lost. */
typedef enum
{
  LLK_WATCH_NONE,
  LLK_WATCH_WARN,
  LLK_WATCH_EXPLAIN,
} LlkWatch;

/* The position before the move that lost the game, and what was wrong with that. */
typedef struct
{
  const LlkMatch *before;
  LlkNote note;
} LlkLesson;

/* Thinks about a board's position in the background. An answer about an earlier position is dropped.
 *
 * Signals:
 *   "advised" (LlkAdvice)
 *   "answered" (LlkQuestion, const LlkAnswer *)
 *   "explained" (const LlkLesson *)
 *   "changed"              one of the states below may differ */
#define LLK_TYPE_ADVISOR (llk_advisor_get_type ())
G_DECLARE_FINAL_TYPE (LlkAdvisor, llk_advisor, LLK, ADVISOR, GObject)

LlkAdvisor *llk_advisor_new (LlkBoard *board);
LlkBoard *llk_advisor_get_board (LlkAdvisor *self);

/* The hint arrives on the board, as a move. */
void llk_advisor_hint (LlkAdvisor *self);

/* Asks a view's question about the position, in place of any earlier one. */
void llk_advisor_ask (LlkAdvisor *self, LlkQuestion question);

/* Goes back to the last position that is proved winnable. */
void llk_advisor_rewind (LlkAdvisor *self);

/* Finds out why the game is lost. */
void llk_advisor_explain (LlkAdvisor *self);

/* Goes back to the position of the last lesson, with a hint for the better move that it showed, unless the
 * game has changed since. */
void llk_advisor_try_again (LlkAdvisor *self);

/* Plays hint after hint, each after @pause_ms, until the game ends or anything else touches the board. */
void llk_advisor_start_showing (LlkAdvisor *self, guint pause_ms);
void llk_advisor_stop_showing (LlkAdvisor *self);

void llk_advisor_set_watch (LlkAdvisor *self, LlkWatch kind);

gboolean llk_advisor_is_thinking (LlkAdvisor *self);
gboolean llk_advisor_seeks_hint (LlkAdvisor *self);
gboolean llk_advisor_is_showing (LlkAdvisor *self);
gboolean llk_advisor_knows_lost (LlkAdvisor *self);
