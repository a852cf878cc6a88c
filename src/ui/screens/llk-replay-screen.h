#pragma once

#include "paint/llk-game-description.h"
#include "ui/screens/llk-screen.h"

/* Plays a match again, with controls for its time; and reviews it, if it is over.
 *
 * Signals:
 *   "closed"
 *   "play-on" (LlkMatch *)   the player wants to go on from the position shown; the handler takes the match
 */
#define LLK_TYPE_REPLAY_SCREEN (llk_replay_screen_get_type ())
G_DECLARE_FINAL_TYPE (LlkReplayScreen, llk_replay_screen, LLK, REPLAY_SCREEN, LlkScreen)

LlkScreen *llk_replay_screen_new (const LlkGame *game, GSettings *settings, const LlkMatch *match,
                                  gboolean is_sent);

/* Whether @screen, of any kind, shows a game that is not the player's own. */
gboolean llk_screen_shows_sent_game (LlkScreen *screen);
