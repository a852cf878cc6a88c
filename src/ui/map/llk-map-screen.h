#pragma once

#include "model/play/llk-pack-loader.h"
#include "ui/screens/llk-menu-screen-base.h"

/* The map of the Journey and the Trail, or of a pack, ten levels at a time. */
#define LLK_TYPE_MAP_SCREEN (llk_map_screen_get_type ())
G_DECLARE_FINAL_TYPE (LlkMapScreen, llk_map_screen, LLK, MAP_SCREEN, LlkMenuScreen)

/* It opens at the next level to play, in the pack called @pack unless that is NULL. */
LlkScreen *llk_map_screen_new (LlkActivity *journey, const char *pack);

/* The pack that it shows, or NULL. */
LlkPackLoader *llk_map_screen_get_pack (LlkMapScreen *self);
