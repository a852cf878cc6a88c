#pragma once

#include "ui/screens/llk-menu-screen-base.h"

/* A journey, a chapter at a time. */
#define LLK_TYPE_MAP_SCREEN (llk_map_screen_get_type ())
G_DECLARE_FINAL_TYPE (LlkMapScreen, llk_map_screen, LLK, MAP_SCREEN, LlkMenuScreen)

LlkScreen *llk_map_screen_new (LlkActivity *activity);
