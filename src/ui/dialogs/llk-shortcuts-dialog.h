#pragma once

#include "paint/llk-game-description.h"
#include "ui/dialogs/llk-sheet.h"

/* Adds a label that looks like the key. */
void llk_key_rows_add_keycap (GtkBox *box, const char *accelerator);

/* Adds a row for each control of the page's game. Where its keys can be changed, a row asks for a new one. */
void llk_key_rows_add_controls (LlkSheet *sheet, const LlkGame *game, GSettings *settings);
