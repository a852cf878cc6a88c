#pragma once

#include <gtk/gtk.h>

/* @files is a list of at least one GFile. */
typedef void (*LlkFilesDropped) (gpointer widget, const GSList *files);

/* Lets files be dropped on @widget. Their source is never told that they were moved. */
void llk_drop_accept_files (GtkWidget *widget, LlkFilesDropped dropped);
