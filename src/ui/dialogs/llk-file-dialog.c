#include "ui/dialogs/llk-file-dialog.h"

#include "paint/photos/llk-picture-face.h"

#include <glib/gi18n.h>

/* No file chooser exists in GTK 4.8 that later versions have not deprecated. */

typedef struct
{
  GtkWindow *parent;
  LlkFileDialogKind kind;
  LlkFileChosen chosen;
} Request;

/* Takes @files, which may be NULL. */
static void
finish (Request *request, GListModel *files)
{
  for (guint i = 0; files != NULL && i < g_list_model_get_n_items (files) && request->parent != NULL; i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (files, i);

      request->chosen (request->parent, file);
    }
  g_clear_object (&files);
  g_clear_weak_pointer (&request->parent);
  g_free (request);
}

/* By endings, since KDE's portal knows no wildcard in a MIME type. */
static GtkFileFilter *
make_picture_filter (void)
{
  GtkFileFilter *filter = g_object_new (GTK_TYPE_FILE_FILTER, "name", _ ("Pictures"), NULL);

  for (const char *const *ending = llk_picture_endings; *ending != NULL; ending++)
    gtk_file_filter_add_suffix (filter, *ending);
  return filter;
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_answer (GObject *source, GAsyncResult *result, gpointer data)
{
  GtkFileDialog *dialog = GTK_FILE_DIALOG (source);
  Request *request = data;
  g_autoptr (GFile) file = NULL;
  GListStore *files;

  if (request->kind == LLK_FILE_DIALOG_PICTURES)
    {
      finish (request, gtk_file_dialog_open_multiple_finish (dialog, result, NULL));
      return;
    }
  if (request->kind == LLK_FILE_DIALOG_FOLDER)
    file = gtk_file_dialog_select_folder_finish (dialog, result, NULL);
  else if (request->kind == LLK_FILE_DIALOG_SAVE)
    file = gtk_file_dialog_save_finish (dialog, result, NULL);
  else
    file = gtk_file_dialog_open_finish (dialog, result, NULL);
  files = g_list_store_new (G_TYPE_FILE);
  if (file != NULL)
    g_list_store_append (files, file);
  finish (request, G_LIST_MODEL (files));
}

static void
ask (Request *request, const char *title, const char *name)
{
  g_autoptr (GtkFileDialog) dialog =
      g_object_new (GTK_TYPE_FILE_DIALOG, "title", title, "initial-name", name, NULL);
  g_autoptr (GtkFileFilter) filter =
      request->kind == LLK_FILE_DIALOG_PICTURES ? make_picture_filter () : NULL;
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);

  if (filter != NULL)
    {
      g_list_store_append (filters, filter);
      gtk_file_dialog_set_filters (dialog, G_LIST_MODEL (filters));
    }
  if (request->kind == LLK_FILE_DIALOG_PICTURES)
    gtk_file_dialog_open_multiple (dialog, request->parent, NULL, on_answer, request);
  else if (request->kind == LLK_FILE_DIALOG_FOLDER)
    gtk_file_dialog_select_folder (dialog, request->parent, NULL, on_answer, request);
  else if (request->kind == LLK_FILE_DIALOG_SAVE)
    gtk_file_dialog_save (dialog, request->parent, NULL, on_answer, request);
  else
    gtk_file_dialog_open (dialog, request->parent, NULL, on_answer, request);
}

#else

static void
on_answer (GtkFileChooser *dialog, int response, Request *request)
{
  finish (request, response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (dialog) : NULL);
  g_object_unref (dialog);
}

static GtkFileChooserAction
get_action (const Request *request)
{
  if (request->kind == LLK_FILE_DIALOG_FOLDER)
    return GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER;
  return request->kind == LLK_FILE_DIALOG_SAVE ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN;
}

static void
ask (Request *request, const char *title, const char *name)
{
  GtkFileChooserNative *dialog =
      gtk_file_chooser_native_new (title, request->parent, get_action (request), NULL, NULL);
  g_autoptr (GtkFileFilter) filter =
      request->kind == LLK_FILE_DIALOG_PICTURES ? make_picture_filter () : NULL;

  gtk_file_chooser_set_select_multiple (GTK_FILE_CHOOSER (dialog), request->kind == LLK_FILE_DIALOG_PICTURES);
  if (filter != NULL)
    gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (dialog), filter);
  if (request->kind == LLK_FILE_DIALOG_SAVE)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), name);
  g_signal_connect (dialog, "response", G_CALLBACK (on_answer), request);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

#endif

void
llk_file_dialog_present (GtkWindow *parent, LlkFileDialogKind kind, const char *title, const char *name,
                         LlkFileChosen chosen)
{
  Request *request = g_new (Request, 1);

  *request = (Request){ NULL, kind, chosen };
  g_set_weak_pointer (&request->parent, parent);
  ask (request, title, name);
}
