#pragma once

#include "ui/screens/llk-menu-screen-base.h"

/* The ways to play against or with others. Its cards activate win.enter, win.open-room and win.join-room. */
#define LLK_TYPE_TOGETHER_SCREEN (llk_together_screen_get_type ())
G_DECLARE_FINAL_TYPE (LlkTogetherScreen, llk_together_screen, LLK, TOGETHER_SCREEN, LlkMenuScreen)

LlkScreen *llk_together_screen_new (LlkGameManager *manager);
