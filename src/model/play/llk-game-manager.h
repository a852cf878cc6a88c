#pragma once

#include "model/play/llk-session.h"
#include "model/play/llk-stars.h"

/* All of one game: a session for each mode in use, of which one is in hand, and the previous game. Its
 * actions choose what is played: new-game, previous-game, rematch, and one for each string or boolean
 * setting.
 *
 * Signals:
 *   "opening"                       a session is asked for the first time, so now is the time to restore
 *   "changed"                       the session in hand has another log or phase, or has lost its race
 *   "chosen"                        one of its actions has chosen what to play
 *   "switched" (LlkSession *)       another session is in hand in place of this one
 *   "set-aside" (const LlkMatch *)  a game under way was replaced, and is the previous one now
 *   "retired" (const LlkMatch *)    a game has just ended, or an unfinished one is given up for good
 *   "problem" (const char *)        for observers to tell the player something */
#define LLK_TYPE_GAME_MANAGER (llk_game_manager_get_type ())
G_DECLARE_FINAL_TYPE (LlkGameManager, llk_game_manager, LLK, GAME_MANAGER, GObject)

/* @style_keys are the settings that change the game's looks. */
LlkGameManager *llk_game_manager_new (const LlkRules *rules, const char *const *style_keys,
                                      GSettings *preferences);

const LlkRules *llk_game_manager_get_rules (LlkGameManager *self);
GSettings *llk_game_manager_get_settings (LlkGameManager *self);
GActionMap *llk_game_manager_get_actions (LlkGameManager *self);
LlkSession *llk_game_manager_get_session (LlkGameManager *self);
const LlkMatch *llk_game_manager_get_previous (LlkGameManager *self);

/* Those of the game's journey. Whoever keeps them adds to them while the game manager is opening. */
LlkStars *llk_game_manager_get_stars (LlkGameManager *self);

/* The open level that the journey would go on with. */
int llk_game_manager_get_next_level (LlkGameManager *self);

/* The game of @mode, which need not be in hand; or NULL. */
const LlkMatch *llk_game_manager_get_match (LlkGameManager *self, const char *mode);

/* Enters the game in hand, or deals if there is none to go on with. */
void llk_game_manager_go_on (LlkGameManager *self);

/* Takes @mode in hand, unless that is NULL, and waits at its first screen. */
void llk_game_manager_greet (LlkGameManager *self, const char *mode);

/* Stores @chosen among the settings, and deals by them in @mode. */
void llk_game_manager_deal (LlkGameManager *self, const char *mode, const LlkOptions *chosen);

/* Takes @mode in hand, and enters the game that it has. */
void llk_game_manager_return_to (LlkGameManager *self, const char *mode);

/* Plays the deal of @date in @mode, going on with it if it is in hand there. */
void llk_game_manager_play_day (LlkGameManager *self, const char *mode, const char *date);

/* Takes @match, and plays it in its own mode's place. */
void llk_game_manager_start (LlkGameManager *self, LlkMatch *match);

/* These take @match, and are for use while the game manager is opening. */
void llk_game_manager_restore (LlkGameManager *self, LlkMatch *match, gboolean in_hand);
void llk_game_manager_restore_previous (LlkGameManager *self, LlkMatch *match);
