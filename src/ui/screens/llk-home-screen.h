#pragma once

#include "ui/screens/llk-menu-screen-base.h"

/* A card for continuing, and one for each game's home entries. They activate win.continue and win.enter. */
#define LLK_TYPE_HOME_SCREEN (llk_home_screen_get_type ())
G_DECLARE_FINAL_TYPE (LlkHomeScreen, llk_home_screen, LLK, HOME_SCREEN, LlkMenuScreen)

/* @managers has one for each of llk_game_descriptions, and @last is the index of the game last played. */
LlkScreen *llk_home_screen_new (GPtrArray *managers, LlkGameManager *in_view, guint last,
                                gboolean continues_room);
