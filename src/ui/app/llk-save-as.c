#include "ui/app/llk-save-as.h"

#include "core/llk-error.h"
#include "core/llk-log-text.h"
#include "core/llk-output.h"
#include "ui/dialogs/llk-question-dialog.h"

#include <glib/gi18n.h>

/* The program has one window. */
static guint n_writes;
static GtkWidget *question;   /* while the window waits to close */
static gboolean is_abandoned; /* the player has chosen not to wait, for the next close only */

/* A pipe would keep the writing thread waiting for ever. */
static gboolean
replace_file (const char *path, const char *text, GError **error)
{
  g_autoptr (LlkOutput) output = NULL;

  if (path == NULL || (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_REGULAR)))
    return llk_file_fail (error, LLK_FILE_ERROR_READ, "%s",
                          _ ("Games can be saved only to ordinary files on this computer"));
  output = llk_output_open (path, error);
  return output != NULL && llk_output_write (output, text, error) && llk_output_finish (output, error);
}

static void
save_in_thread (GTask *task, gpointer file, gpointer text, GCancellable *cancellable)
{
  GError *error = NULL;

  if (replace_file (g_file_peek_path (file), text, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
close_and_unref (gpointer window)
{
  gtk_window_close (window);
  g_object_unref (window);
}

/* The question must close before its window does. */
static void
close_later (gpointer window)
{
  g_idle_add_once (close_and_unref, g_object_ref (window));
}

void
llk_save_as_begin (void)
{
  n_writes++;
}

void
llk_save_as_end (GtkWindow *window, gboolean saved)
{
  n_writes--;
  if (question == NULL || (n_writes > 0 && saved) || !gtk_widget_get_visible (GTK_WIDGET (window)))
    return;
  llk_question_dialog_cancel (question);
  if (saved)
    close_later (window);
}

static void
on_saved (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (LlkWindow) window = data;
  g_autoptr (GError) error = NULL;
  const gboolean saved = g_task_propagate_boolean (G_TASK (result), &error);

  llk_save_as_end (GTK_WINDOW (window), saved);
  if (!gtk_widget_get_visible (GTK_WIDGET (window)))
    return;
  if (saved)
    llk_window_confirm (window, g_object_get_data (G_OBJECT (result), "done"));
  else
    llk_window_report (window, error->message);
}

void
llk_save_as_write_text (GtkWindow *window, GFile *file, char *text, const char *done)
{
  g_autoptr (GTask) task = g_task_new (file, NULL, on_saved, g_object_ref (window));

  g_task_set_task_data (task, text, g_free);
  g_object_set_data (G_OBJECT (task), "done", (gpointer) done);
  llk_save_as_begin ();
  g_task_run_in_thread (task, save_in_thread);
}

void
llk_save_as_write (GtkWindow *window, GFile *file)
{
  gint64 time_ms;
  const LlkMatch *match = llk_screen_get_match (llk_window_get_screen (LLK_WINDOW (window)), &time_ms);

  if (match != NULL)
    llk_save_as_write_text (window, file, llk_log_to_text (match->log, time_ms), _ ("Game saved"));
}

static void
on_answered (GtkWidget *window, const char *answer)
{
  g_clear_weak_pointer (&question);
  is_abandoned = g_str_equal (answer, "quit");
  if (is_abandoned)
    close_later (window);
}

gboolean
llk_save_as_delay_close (GtkWindow *window)
{
  const LlkReply replies[] = { { "quit", _ ("Quit Anyway"), ADW_RESPONSE_DESTRUCTIVE }, { NULL } };
  const char *body = _ ("The game is still being saved. The window will close when that is done.");
  const gboolean may_close = n_writes == 0 || is_abandoned;

  is_abandoned = FALSE;
  if (may_close)
    return FALSE;
  if (question == NULL)
    g_set_weak_pointer (&question, llk_question_dialog_present (window, _ ("Quit Without Saving?"), body,
                                                                replies, G_CALLBACK (on_answered)));
  return TRUE;
}
