#pragma once

#include "model/play/llk-activity.h"

/* When a play request deals. Otherwise it goes on with the activity's game. A game that is over gives way,
 * unless the request only repeats the choices of the current one. */
typedef enum
{
  LLK_PLAY_NEW,                  /* always */
  LLK_PLAY_NEW_IF_DIFFERENT,     /* unless the game was dealt with the request's choices */
  LLK_PLAY_NEW_UNLESS_UNDER_WAY, /* unless the game has a move, or is what would be dealt */
  LLK_PLAY_RESUME,               /* only if there is no game to go on with */
  LLK_PLAY_RESTART,              /* the same deal again; the activity must have a game */
} LlkPlayKind;

/* The one way to ask for a game. */
typedef struct
{
  LlkActivity *activity;
  LlkPlayKind kind;
  const LlkOptions *choices; /* in place of those that the activity remembers; may be NULL */
} LlkPlayRequest;

/* All of Lianliankan, of Mines or of Blocks: its activities, of which one is current, and the match that was
 * last set aside.
 *
 * Signals:
 *   "opening"                           the activities have just been made, so now is the time to restore
 *   "changed"                           the current activity's game has changed in a way worth saving
 *   "needs-saving"                      the same, and the save must not wait
 *   "chosen"                            the player has asked for a game
 *   "switched" (LlkActivity *)          another activity is current in place of this one
 *   "set-aside" (const LlkMatch *)      a game under way was replaced, and is the previous one now
 *   "retired" (const LlkMatch *)        a game has just ended, or an unfinished one is given up for good
 *   "replay-opened" (const LlkMatch *)  the window shows this game's replay
 *   "problem" (const char *)            there is something to tell the player about their files */
#define LLK_TYPE_GAME_MANAGER (llk_game_manager_get_type ())
G_DECLARE_FINAL_TYPE (LlkGameManager, llk_game_manager, LLK, GAME_MANAGER, GObject)

/* It has those of @types, which ends with NULL, that are for this game; and a default activity for each mode
 * that has none. They are made, and their games restored, when one is first asked for. */
LlkGameManager *llk_game_manager_new (const LlkRules *rules, const LlkActivityType *const *types,
                                      const LlkContext *context);

const LlkRules *llk_game_manager_get_rules (LlkGameManager *self);
const LlkContext *llk_game_manager_get_context (LlkGameManager *self);
GSettings *llk_game_manager_get_settings (LlkGameManager *self);
const LlkMatch *llk_game_manager_get_previous (LlkGameManager *self);

/* It has new-game and previous-game. Others may add to it. */
GActionMap *llk_game_manager_get_actions (LlkGameManager *self);

/* Of LlkActivity. */
GPtrArray *llk_game_manager_get_activities (LlkGameManager *self);
LlkActivity *llk_game_manager_get_current (LlkGameManager *self);

/* NULL for an unknown @id. */
LlkActivity *llk_game_manager_find (LlkGameManager *self, const char *id);

/* The activity that a game with @options belongs to. */
LlkActivity *llk_game_manager_find_owner (LlkGameManager *self, const LlkOptions *options);

/* The activity that takes the choice of @value for @key, the current one first; or NULL. */
LlkActivity *llk_game_manager_find_for_choice (LlkGameManager *self, const char *key, const char *value);

/* The activity in which the player last made a move; or, before any move, the one that was current first. */
LlkActivity *llk_game_manager_get_last_played (LlkGameManager *self);

/* @activity, unless it has no game to go on with and cannot deal one; then the activity that deals for it. */
LlkActivity *llk_game_manager_find_successor (LlkGameManager *self, LlkActivity *activity);

gboolean llk_game_manager_is_locked (LlkGameManager *self, const char *key, const char *value);

void llk_game_manager_play (LlkGameManager *self, const LlkPlayRequest *request);

/* Makes @activity current, and starts nothing. */
void llk_game_manager_select (LlkGameManager *self, LlkActivity *activity);

/* Makes @activity current at its first screen, with a game ready behind that. */
void llk_game_manager_wait_at_start (LlkGameManager *self, LlkActivity *activity);

/* Deals without beginning, if the current activity has no game. */
void llk_game_manager_prepare (LlkGameManager *self);

/* Takes @match, and plays it in the activity that it belongs to. */
void llk_game_manager_start (LlkGameManager *self, LlkMatch *match);

/* These take @match, and are for use during "opening". */
void llk_game_manager_restore (LlkGameManager *self, LlkMatch *match, gboolean is_current);
void llk_game_manager_restore_previous (LlkGameManager *self, LlkMatch *match);
