#pragma once

#include <gtk/gtk.h>

typedef void (*LlkFileChosen) (GtkWindow *parent, GFile *file);

/* Asks for a file to save to if @name is given, or else for one to open. Cancelling calls nothing. */
void llk_file_dialog_present (GtkWindow *parent, const char *title, const char *name, LlkFileChosen chosen);

/* Calls @chosen for each of several. */
void llk_file_dialog_present_for_pictures (GtkWindow *parent, const char *title, LlkFileChosen chosen);

void llk_file_dialog_present_for_folder (GtkWindow *parent, const char *title, LlkFileChosen chosen);
