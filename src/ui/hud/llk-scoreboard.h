#pragma once

#include "model/play/llk-session.h"
#include "paint/llk-game-description.h"

#include <gtk/gtk.h>

/* What stands above a game with a time limit: the time bar, and in a game with a score state its hearts,
 * score, combo and clock. It ticks through the last seconds, and is hidden in any other game.
 *
 * Signals:
 *   "hurry" (gboolean)   time has begun, or ceased, to be short */
#define LLK_TYPE_SCOREBOARD (llk_scoreboard_get_type ())
G_DECLARE_FINAL_TYPE (LlkScoreboard, llk_scoreboard, LLK, SCOREBOARD, GtkBox)

/* @score_state may be NULL. */
void llk_scoreboard_update (LlkScoreboard *self, LlkSession *session, const LlkScoreState *score_state);
