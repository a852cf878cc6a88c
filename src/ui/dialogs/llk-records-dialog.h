#pragma once

#include "model/play/llk-clock.h"
#include "paint/llk-game-description.h"

#include <gtk/gtk.h>

/* Begins with an overview of all the games, @first at its top. */
void llk_records_dialog_present (GtkWidget *window, const LlkGame *first, LlkClock *clock);
