#pragma once

#include <gtk/gtk.h>

typedef void (*LlkJoinFunc) (GtkWidget *window, const char *url);

/* Asks for a room's address, which is @url at first unless that is NULL, and for the player's name. */
void llk_join_dialog_present (GtkWidget *window, const char *url, LlkJoinFunc join);
