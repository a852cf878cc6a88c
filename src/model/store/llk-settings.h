#pragma once

#include "core/llk-options.h"

#include <gio/gio.h>

/* The settings of one game, or the program's own for NULL. Works from the build folder too. */
GSettings *llk_settings_new (const char *game);

GSettingsSchemaKey *llk_settings_find_key (GSettings *settings, const char *key);

/* The values of @keys as text. */
LlkOptions *llk_settings_read (GSettings *settings, const char *const *keys);

/* Stores those of @keys that @options has a valid value for. */
void llk_settings_write (GSettings *settings, const char *const *keys, const LlkOptions *options);

/* Notes in the program's @preferences which game is being played. */
void llk_settings_note_played (GSettings *preferences, const char *game);
