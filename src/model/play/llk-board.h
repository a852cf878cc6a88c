#pragma once

#include "model/match/llk-match.h"
#include "model/play/llk-clock.h"

#include <gio/gio.h>

/* The game being played: a match with a clock, a pause, and dealing in the background.
 *
 * Signals:
 *   "changed" (const LlkChange *)   the position changed
 *   "rejected" (GError *)           the rules refused a move
 *   "failed" (GError *)             a deal or a shuffle could not be made; the game is as it was
 *   "noted"                         the log grew, but the position is the same
 *   "ended" (const LlkMatch *)      the game has just ended; "changed" follows
 *   "replaced" (const LlkMatch *)   a game under way has had to make room; "changed" follows
 * Properties: "paused", and "busy" while a deal or a move is being prepared. */
#define LLK_TYPE_BOARD (llk_board_get_type ())
G_DECLARE_FINAL_TYPE (LlkBoard, llk_board, LLK, BOARD, GObject)

/* Like llk_match_deal(). It runs in another thread. */
typedef LlkMatch *(*LlkDealFunc) (const LlkRules *rules, LlkOptions *options, guint64 seed, LlkBudget *budget,
                                  GError **error);

LlkBoard *llk_board_new (const LlkRules *rules, LlkClock *clock);

const LlkRules *llk_board_get_rules (LlkBoard *self);

/* NULL until the first deal is ready. */
const LlkMatch *llk_board_get_match (LlkBoard *self);
gint64 llk_board_get_time_ms (LlkBoard *self);
gboolean llk_board_is_running (LlkBoard *self);
gboolean llk_board_get_busy (LlkBoard *self);
gboolean llk_board_get_paused (LlkBoard *self);
void llk_board_set_paused (LlkBoard *self, gboolean paused);

/* Makes the clock wait while the game goes on. The board still counts as running. */
void llk_board_hold_clock (LlkBoard *self, gboolean is_held);

/* Lets happen now whatever is due by the clock, so that input meets the true position. */
void llk_board_catch_up (LlkBoard *self);

/* Deals in the background; the game in progress stays until the deal is ready. */
void llk_board_deal (LlkBoard *self, LlkDealFunc deal, const LlkOptions *options, guint64 seed);
void llk_board_cancel_deal (LlkBoard *self);

/* Takes @match and makes it the game in progress. */
void llk_board_start (LlkBoard *self, LlkMatch *match);

/* Does nothing while the board is busy. Input should wait until then, to be read against the new position. */
void llk_board_play (LlkBoard *self, const LlkMove *move);

/* Plays a move that has no arguments, if the game has one of this name. @name may be NULL. */
void llk_board_play_verb (LlkBoard *self, const char *name);

void llk_board_undo (LlkBoard *self);
void llk_board_redo (LlkBoard *self);

/* Undoes moves until @n_moves are left, as one change. */
void llk_board_rewind (LlkBoard *self, guint n_moves);

/* Logs that the player was helped, which makes the game assisted. */
void llk_board_note_help (LlkBoard *self);
