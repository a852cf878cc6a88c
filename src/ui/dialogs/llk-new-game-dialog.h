#pragma once

#include "model/play/llk-game-manager.h"
#include "paint/llk-game-description.h"

#include <gtk/gtk.h>

/* One sheet with the pictures for each of the keys of @activity's home entry. Nothing changes until the
 * player presses Play. */
void llk_new_game_dialog_present (GtkWidget *window, const LlkGame *game, LlkActivity *activity);
