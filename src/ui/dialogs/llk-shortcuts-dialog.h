#pragma once

#include "paint/llk-game-description.h"

#include <gtk/gtk.h>

/* Lists the keys of @game and of the window. Where the game's can be changed, a row asks for a new one. */
void llk_shortcuts_dialog_present (GtkWidget *window, const LlkGame *game, GSettings *settings);
