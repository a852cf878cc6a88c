#pragma once

#include "model/play/llk-game-manager.h"
#include "paint/llk-game-description.h"

#include <gtk/gtk.h>

/* Shows the thumbnails of the game's chooser for @key, if it has one. Picking one activates win.KEY. */
void llk_chooser_dialog_present (GtkWidget *window, const LlkGame *game, LlkGameManager *manager,
                                 const char *key);
