#pragma once

#include <gtk/gtk.h>

typedef enum
{
  LLK_FILE_DIALOG_OPEN,
  LLK_FILE_DIALOG_SAVE,
  LLK_FILE_DIALOG_FOLDER,
  LLK_FILE_DIALOG_PICTURES,
} LlkFileDialogKind;

typedef void (*LlkFileChosen) (GtkWindow *parent, GFile *file);

/* Calls @chosen for each file that is chosen. @name is the one to suggest for saving, or NULL. */
void llk_file_dialog_present (GtkWindow *parent, LlkFileDialogKind kind, const char *title, const char *name,
                              LlkFileChosen chosen);
