#pragma once

#include <gtk/gtk.h>

/* A sheet for making a theme from pictures, or for changing the player's theme @name. It begins with @files,
 * which may be NULL. Saving activates win.theme of @window. */
void llk_theme_editor_present (GtkWidget *window, const char *name, const GSList *files);
