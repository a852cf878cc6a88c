#pragma once

#include "core/llk-rules.h"

/* Writes games to places that the player has chosen. */

/* A name for a file of @game, with today's date, and with @number if that is over 1. */
char *llk_export_name_file (const LlkRules *game, const GDate *today, guint number);

/* Writes each game that the store could not save to a new file in @folder, and counts them in @n_games. */
gboolean llk_export_unsaved_games (const char *folder, const GDate *today, guint *n_games, GError **error);

guint llk_export_count_unsaved_games (void);
