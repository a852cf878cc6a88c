#pragma once

#include "paint/themes/llk-theme.h"

/* Themes that the player made, each a folder of pictures. */

/* The id of a player's own theme is this, then the name of its folder. */
#define LLK_THEME_OWN_PREFIX "own:"

#define LLK_THEME_MAX_OWN 50
#define LLK_THEME_MIN_FACES 6

/* The names of the player's own themes. No image is read. */
GStrv llk_theme_list_own (void);

/* The folder of the theme @name, or with NULL of them all. */
char *llk_theme_get_folder (const char *name);

/* "“a.png” was skipped. It is blank". */
char *llk_theme_describe_skipped (const char *file, const char *cause);

/* The same for a picture that is left out because it looks like @other. */
char *llk_theme_describe_twin (const char *file, const char *other);

/* Fails with G_IO_ERROR_PENDING until llk_picture_cache_get_notifier() reports that the pictures are ready.
 */
LlkTheme *llk_theme_read_own (const char *name, GError **error);
