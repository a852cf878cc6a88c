#pragma once

#include "paint/llk-game-description.h"

#include <gtk/gtk.h>

void llk_info_dialogs_present_rules (GtkWidget *window, const LlkGame *game, GSettings *settings);
void llk_info_dialogs_present_about (GtkWindow *parent);

/* A message that was too long for its message bar. */
void llk_info_dialogs_present_message (GtkWidget *window, const char *text);
