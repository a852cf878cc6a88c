#pragma once

#include "model/play/llk-game-manager.h"
#include "paint/llk-game-description.h"

#include <gtk/gtk.h>

/* Asks for the numbers of a custom size, and has @activity deal it with @choices, which may be NULL. */
void llk_custom_dialog_present (GtkWidget *window, const LlkGame *game, LlkActivity *activity,
                                const LlkOptions *choices);
