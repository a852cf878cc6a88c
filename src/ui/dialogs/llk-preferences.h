#pragma once

#include "paint/llk-game-description.h"

#include <gtk/gtk.h>

/* The program's preferences, and those of @game. @tables are those that the player has earned. */
void llk_preferences_present (GtkWidget *window, const LlkGame *game, GSettings *settings,
                              GMenuModel *tables);
