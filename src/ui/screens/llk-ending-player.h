#pragma once

#include "ui/hud/llk-hud-base-widget.h"

/* Plays the ending of a game or a stage on the board, with its sound, and holds the result back meanwhile.
 * The game is over, saved and recorded from the start. */
#define LLK_TYPE_ENDING_PLAYER (llk_ending_player_get_type ())
G_DECLARE_FINAL_TYPE (LlkEndingPlayer, llk_ending_player, LLK, ENDING_PLAYER, GObject)

/* It must not outlive its arguments. */
LlkEndingPlayer *llk_ending_player_new (LlkActivity *activity, LlkBoardPane *pane);

/* Call for each change, after the pane has shown it and before any other widget hears of it. */
void llk_ending_player_follow (LlkEndingPlayer *self, const LlkChange *change);

gboolean llk_ending_player_is_playing (LlkEndingPlayer *self);

/* Goes straight to the result. */
void llk_ending_player_finish (LlkEndingPlayer *self);

/* The same, but it does nothing just after the last move, when a click or a key was still
 * meant for the game. */
void llk_ending_player_skip (LlkEndingPlayer *self);
