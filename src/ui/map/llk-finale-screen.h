#pragma once

#include "ui/screens/llk-menu-screen-base.h"

/* The end of the Journey: its whole path, the player's totals, and the way on to the Trail. */
#define LLK_TYPE_FINALE_SCREEN (llk_finale_screen_get_type ())
G_DECLARE_FINAL_TYPE (LlkFinaleScreen, llk_finale_screen, LLK, FINALE_SCREEN, LlkMenuScreen)

LlkScreen *llk_finale_screen_new (LlkActivity *journey);
