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
#define LLK_TYPE_SHELF (llk_shelf_get_type ())
G_DECLARE_FINAL_TYPE (LlkShelf, llk_shelf, LLK, SHELF, GObject)

/* @style_keys are the settings that change the game's looks. */
LlkShelf *llk_shelf_new (const LlkRules *rules, const char *const *style_keys, GSettings *preferences);

const LlkRules *llk_shelf_get_rules (LlkShelf *self);
GSettings *llk_shelf_get_settings (LlkShelf *self);
GActionMap *llk_shelf_get_actions (LlkShelf *self);
LlkSession *llk_shelf_get_session (LlkShelf *self);
const LlkMatch *llk_shelf_get_previous (LlkShelf *self);

/* Those of the game's journey. Whoever keeps them adds to them while the shelf is opening. */
LlkStars *llk_shelf_get_stars (LlkShelf *self);

/* The open level that the journey would go on with. */
int llk_shelf_get_next_level (LlkShelf *self);

/* The game of @mode, which need not be in hand; or NULL. */
const LlkMatch *llk_shelf_get_match (LlkShelf *self, const char *mode);

/* Enters the game in hand, or deals if there is none to go on with. */
void llk_shelf_go_on (LlkShelf *self);

/* Takes @mode in hand, unless that is NULL, and waits at its first screen. */
void llk_shelf_greet (LlkShelf *self, const char *mode);

/* Stores @chosen among the settings, and deals by them in @mode. */
void llk_shelf_deal (LlkShelf *self, const char *mode, const LlkOptions *chosen);

/* Takes @mode in hand, and enters the game that it has. */
void llk_shelf_return_to (LlkShelf *self, const char *mode);

/* Plays the deal of @date in @mode, going on with it if it is in hand there. */
void llk_shelf_play_day (LlkShelf *self, const char *mode, const char *date);

/* Takes @match, and plays it in its own mode's place. */
void llk_shelf_start (LlkShelf *self, LlkMatch *match);

/* These take @match, and are for use while the shelf is opening. */
void llk_shelf_restore (LlkShelf *self, LlkMatch *match, gboolean in_hand);
void llk_shelf_restore_previous (LlkShelf *self, LlkMatch *match);
