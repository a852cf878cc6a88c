#pragma once

#include "model/play/llk-game-manager.h"
#include "ui/board/llk-board-pane.h"
#include "ui/screens/llk-screen.h"

/* Shows one session: its board, with everything that is drawn over and under it.
 *
 * Properties: "activity" (read only) */
#define LLK_TYPE_PLAY_SCREEN (llk_play_screen_get_type ())
G_DECLARE_FINAL_TYPE (LlkPlayScreen, llk_play_screen, LLK, PLAY_SCREEN, LlkScreen)

/* @activity must outlive the screen. */
LlkPlayScreen *llk_play_screen_new (LlkActivity *activity);

/* The names of its actions, which are all of its game's. */
GStrv llk_play_screen_list_actions (LlkPlayScreen *self);
