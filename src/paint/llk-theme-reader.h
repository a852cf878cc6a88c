#pragma once

#include "paint/llk-theme.h"

/* Reads a built-in theme's theme.xml and its images from the resources. */
LlkTheme *llk_theme_read_builtin (const char *id, GError **error);

/* A theme with no name and no faces yet. */
LlkTheme *llk_theme_new (void);

/* Adds a face, and returns its layers for the caller to fill. */
GArray *llk_theme_add_face (LlkTheme *theme, const char *name);
