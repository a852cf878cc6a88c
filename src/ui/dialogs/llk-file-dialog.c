#include "ui/dialogs/llk-file-dialog.h"

/* No file chooser exists in GTK 4.8 that later versions have not deprecated. */

typedef struct
{
  GtkWindow *parent;
  gboolean saving;
  LlkFileChosen chosen;
} Request;

static void
finish (Request *request, GFile *file)
{
  if (file != NULL && request->parent != NULL)
    request->chosen (request->parent, file);
  g_clear_weak_pointer (&request->parent);
  g_free (request);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_answer (GObject *dialog, GAsyncResult *result, gpointer data)
{
  Request *request = data;
  g_autoptr (GFile) file = (request->saving ? gtk_file_dialog_save_finish : gtk_file_dialog_open_finish) (
      GTK_FILE_DIALOG (dialog), result, NULL);

  finish (request, file);
}

static void
ask (Request *request, const char *title, const char *name)
{
  g_autoptr (GtkFileDialog) dialog =
      g_object_new (GTK_TYPE_FILE_DIALOG, "title", title, "initial-name", name, NULL);

  (request->saving ? gtk_file_dialog_save : gtk_file_dialog_open) (dialog, request->parent, NULL, on_answer,
                                                                   request);
}

#else

static void
on_answer (GtkFileChooser *dialog, int response, Request *request)
{
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (dialog) : NULL;

  finish (request, file);
  g_object_unref (dialog);
}

static void
ask (Request *request, const char *title, const char *name)
{
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (
      title, request->parent, request->saving ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
      NULL, NULL);

  if (request->saving)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), name);
  g_signal_connect (dialog, "response", G_CALLBACK (on_answer), request);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

#endif

void
llk_file_dialog_present (GtkWindow *parent, const char *title, const char *name, LlkFileChosen chosen)
{
  Request *request = g_new (Request, 1);

  *request = (Request){ .saving = name != NULL, .chosen = chosen };
  g_set_weak_pointer (&request->parent, parent);
  ask (request, title, name);
}
