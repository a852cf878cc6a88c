#pragma once

#include "paint/llk-game-description.h"

#include <gtk/gtk.h>

/* Asks for the numbers of @game's custom level, and deals it. */
void llk_custom_dialog_present (GtkWidget *window, const LlkGame *game, GSettings *settings);
