#pragma once

#include "paint/themes/llk-theme.h"

/* Reads a built-in theme's theme.xml and its images from the resources. */
LlkTheme *llk_theme_read_builtin (const char *id, GError **error);
