#pragma once

#include "model/play/llk-advisor.h"
#include "model/race/llk-race.h"
#include "model/store/llk-standing.h"

typedef enum
{
  LLK_PHASE_READY, /* the player has not begun yet */
  LLK_PHASE_COUNTDOWN,
  LLK_PHASE_PLAYING,
  LLK_PHASE_PAUSED,
  LLK_PHASE_BETWEEN, /* two stages */
  LLK_PHASE_OVER,
} LlkPhase;

/* The life of one mode of one game: its board and advisor, its phase, and what happens without being asked.
 * Its actions play the game in hand: undo, hint, pause and the like.
 *
 * Signals:
 *   "changed" (const LlkChange *)   as the board's, with the phase already right; its notification follows
 * Properties: "phase", notified also at each beat of a countdown; and "standing". */
#define LLK_TYPE_SESSION (llk_session_get_type ())
G_DECLARE_FINAL_TYPE (LlkSession, llk_session, LLK, SESSION, GObject)

/* @settings are the game's and @preferences the program's. @mode, which is not copied, is "" in a game with
 * none. */
LlkSession *llk_session_new (const LlkRules *rules, const char *mode, GSettings *settings,
                             GSettings *preferences);

const char *llk_session_get_mode (LlkSession *self);
LlkBoard *llk_session_get_board (LlkSession *self);
LlkAdvisor *llk_session_get_advisor (LlkSession *self);
LlkRace *llk_session_get_race (LlkSession *self);
GActionMap *llk_session_get_actions (LlkSession *self);
LlkPhase llk_session_get_phase (LlkSession *self);

/* What the countdown shows, or 0. */
guint llk_session_get_count (LlkSession *self);

/* Whether a real-time game has yet to run. Its countdown is then a short “Ready”. */
gboolean llk_session_is_starting (LlkSession *self);

/* Whether time alone can lose the game, or a race. */
gboolean llk_session_is_timed (LlkSession *self);

/* Whether a new game waits for the player: it has a time limit, or a lesson. */
gboolean llk_session_has_card (LlkSession *self);

/* Whether the change in hand is the session's own doing: the relief of a stuck position, or the default deal
 * in place of one that failed. */
gboolean llk_session_is_stepping_in (LlkSession *self);

/* Whether the game, which there must be, is stuck until the player does something about it. */
gboolean llk_session_waits_for_relief (LlkSession *self);

/* All zeros until whoever keeps the records has said. */
const LlkStanding *llk_session_get_standing (LlkSession *self);
void llk_session_set_standing (LlkSession *self, const LlkStanding *standing);

/* Deals by the settings without beginning, unless there is a game already. */
void llk_session_prepare (LlkSession *self);

/* Deals by the settings, and begins: a timed game at its card, or a race or a real-time one with a countdown.
 * Where they cannot be dealt, the game in hand stays if they were
 * @just_chosen; otherwise they go back to their defaults. */
void llk_session_new_game (LlkSession *self, gboolean just_chosen);

/* The same for the deal of @date, which is YYYY-MM-DD. */
void llk_session_deal_day (LlkSession *self, const char *date);

/* Goes back to the first screen, with a new deal behind it if the game is over. */
void llk_session_greet (LlkSession *self);

/* Resumes, for a player who comes from elsewhere. A timed game that has not begun starts as a new one does.
 */
void llk_session_enter (LlkSession *self);

/* Takes @match, and begins at once. */
void llk_session_start (LlkSession *self, LlkMatch *match);

/* Deals today's game in place of an untouched one of another day. */
void llk_session_follow_day (LlkSession *self);

/* Begins, or ends a pause; a race or a real-time game counts down first. */
void llk_session_resume (LlkSession *self);
void llk_session_pause (LlkSession *self);

/* Does what comes next in a game that waits: resumes, or starts the next stage. */
void llk_session_go_on (LlkSession *self);

/* Disconnects the handlers with @data from the session, its board, its advisor and its race. */
void llk_session_disconnect (LlkSession *self, gpointer data);
