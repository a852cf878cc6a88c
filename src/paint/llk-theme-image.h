#pragma once

#include "paint/llk-theme.h"

#define LLK_THEME_MAX_BYTES ((gsize) 1024 * 1024)
#define LLK_THEME_MAX_SIDE 1024
#define LLK_THEME_MAX_ELEMENTS 5000

/* These read an image of the player's into @layer, if it is sound, self-contained and within the limits. */
gboolean llk_theme_read_png (GBytes *bytes, LlkFaceLayer *layer, GError **error);
gboolean llk_theme_read_svg (GBytes *bytes, LlkFaceLayer *layer, GError **error);
