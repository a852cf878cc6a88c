#pragma once

#include "model/play/llk-shelf.h"
#include "paint/llk-game.h"

#include <gtk/gtk.h>

/* One sheet with the pictures for each of @entrance's keys. Nothing changes until the player presses Play. */
void llk_setup_present (GtkWidget *window, const LlkGame *game, LlkShelf *shelf, const LlkEntrance *entrance);
