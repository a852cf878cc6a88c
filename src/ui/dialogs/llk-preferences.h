#pragma once

#include "paint/llk-game.h"

#include <gtk/gtk.h>

/* The program's preferences, and those of @game. */
void llk_preferences_present (GtkWidget *window, const LlkGame *game, GSettings *settings);
