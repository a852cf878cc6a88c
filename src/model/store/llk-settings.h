#pragma once

#include "core/llk-options.h"

#include <gio/gio.h>

/* In the preferences: the id of the game in which the player last made a move. */
#define LLK_LAST_GAME_KEY "last-game"

/* The settings of one game, or the program's own for NULL. Works from the build folder too. */
GSettings *llk_settings_new (const char *game);

GSettingsSchemaKey *llk_settings_find_key (GSettings *settings, const char *key);

char *llk_settings_to_text (GVariant *value);

/* The values, as text, of those of @keys that exist. */
LlkOptions *llk_settings_read (GSettings *settings, const char *const *keys);

/* Does nothing if there is no such key, or if @text is invalid or is its value already. */
void llk_settings_write (GSettings *settings, const char *name, const char *text);
