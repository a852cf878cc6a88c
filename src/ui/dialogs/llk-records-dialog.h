#pragma once

#include "paint/llk-game.h"

#include <gtk/gtk.h>

/* Begins at the kind of game that has the options @playing, which may be NULL. */
void llk_records_dialog_present (GtkWidget *window, const LlkGame *game, const LlkOptions *playing);
