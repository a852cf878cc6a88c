#pragma once

#include "paint/llk-theme.h"

/* The id of a player's own theme is this, then the name of its folder. */
#define LLK_THEME_OWN_PREFIX "own:"

#define LLK_THEME_MAX_OWN 50
#define LLK_THEME_MIN_FACES 6
#define LLK_THEME_MAX_FILES 100

/* The names of the player's own themes. No image is read. */
GStrv llk_theme_list_own (void);

LlkTheme *llk_theme_read_own (const char *name, GError **error);
