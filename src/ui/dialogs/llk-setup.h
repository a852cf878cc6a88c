#pragma once

#include "model/play/llk-game-manager.h"
#include "paint/llk-game.h"

#include <gtk/gtk.h>

/* One sheet with the pictures for each of @entrance's keys. Nothing changes until the player presses Play. */
void llk_setup_present (GtkWidget *window, const LlkGame *game, LlkGameManager *manager,
                        const LlkEntrance *entrance);
