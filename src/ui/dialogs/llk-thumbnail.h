#pragma once

#include "model/play/llk-game-manager.h"
#include "paint/llk-choices.h"

#include <gtk/gtk.h>

/* What @chooser offers, with the locked choices disabled. */
LlkChoices *llk_thumbnail_list (const LlkChooser *chooser, LlkGameManager *manager);

/* A choice's picture, @height high, with its title under it. */
GtkWidget *llk_thumbnail_new (const LlkChooser *chooser, const LlkChoice *choice, int width, int height);
