#include "model/store/llk-export-unsaved.h"
#include "model/store/llk-write-queue.h"
#include "ui/app/llk-save-as.h"
#include "ui/app/llk-window-setup.h"
#include "ui/dialogs/llk-file-dialog.h"
#include "ui/dialogs/llk-question-dialog.h"

#include <glib/gi18n.h>

static void
on_report (gpointer window, const char *cause)
{
  g_autofree char *text =
      cause != NULL ? g_strdup_printf (_ ("Games cannot be saved, but you can play on. %s"), cause) : NULL;

  llk_window_set_warning (window, text);
}

static void
destroy_and_unref (gpointer window)
{
  gtk_window_destroy (window);
  g_object_unref (window);
}

/* In libadwaita 1.2, the question must close before its window is destroyed. */
static void
on_quit_answered (GtkWidget *window, const char *answer)
{
  if (g_str_equal (answer, "quit"))
    g_idle_add_once (destroy_and_unref, g_object_ref (window));
}

static void on_answered (GtkWidget *window, const char *answer);

static void
ask_to_quit (GtkWindow *window, const char *heading, const char *body)
{
  LlkReply replies[] = { { "quit", _ ("Quit Anyway"), ADW_RESPONSE_DESTRUCTIVE },
                         { "save", _ ("Save to a Folder…"), ADW_RESPONSE_SUGGESTED },
                         { NULL } };

  if (llk_export_count_unsaved_games () == 0)
    replies[1].id = NULL;
  llk_question_dialog_present (window, heading, body, replies, G_CALLBACK (on_answered));
}

static void
save_to_folder (GtkWindow *window, GFile *folder)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *place = g_file_get_parse_name (folder);
  g_autofree char *heading = NULL;
  g_autofree char *body = NULL;
  const GDate today = llk_clock_get_today (llk_window_get_clock (LLK_WINDOW (window)));
  guint n_games = 0;

  if (g_file_peek_path (folder) == NULL)
    llk_file_fail (&error, LLK_FILE_ERROR_READ, "%s",
                   _ ("Games can be saved only to ordinary files on this computer"));
  else
    llk_export_unsaved_games (g_file_peek_path (folder), &today, &n_games, &error);
  if (error != NULL)
    {
      ask_to_quit (window, _ ("The Games Were Not Saved"), error->message);
      return;
    }

  /* The store may have succeeded while the folder was being chosen. */
  if (n_games == 0)
    {
      gtk_window_close (window);
      return;
    }
  heading = g_strdup_printf (ngettext ("%u Game Saved", "%u Games Saved", n_games), n_games);
  /* Translators: %s is a folder. */
  body = g_strdup_printf (_ ("To play on or watch later, open the files in “%s”."), place);
  llk_question_dialog_present (window, heading, body,
                               (LlkReply[]){ { "cancel", _ ("Keep Playing") },
                                             { "quit", _ ("Quit"), ADW_RESPONSE_SUGGESTED },
                                             { NULL } },
                               G_CALLBACK (on_quit_answered));
}

static void
on_answered (GtkWidget *window, const char *answer)
{
  if (g_str_equal (answer, "save"))
    llk_file_dialog_present (GTK_WINDOW (window), LLK_FILE_DIALOG_FOLDER, _ ("Save Games to a Folder"), NULL,
                             save_to_folder);
  else
    on_quit_answered (window, answer);
}

/* A pause saves the game at once. */
static gboolean
on_close_request (LlkWindow *window)
{
  g_autofree char *lost = NULL;
  g_autofree char *body = NULL;

  llk_screen_leave (llk_window_get_screen (window), LLK_AWAY_GONE);
  if (llk_save_as_delay_close (GTK_WINDOW (window)))
    return GDK_EVENT_STOP;
  lost = llk_write_queue_flush ();
  if (lost == NULL)
    return GDK_EVENT_PROPAGATE;

  /* Translators: %s is a list, with a line for each game and kind of thing. */
  body = g_strdup_printf (_ ("This could not be saved, and would be lost:\n%s"), lost);
  ask_to_quit (GTK_WINDOW (window), _ ("Quit Without Saving?"), body);
  return GDK_EVENT_STOP;
}

static void
on_unrealize (void)
{
  llk_write_queue_set_reporter (NULL, NULL);
}

void
llk_unsaved_warning_start (LlkWindow *window)
{
  llk_write_queue_set_reporter (on_report, window);
  g_signal_connect (window, "close-request", G_CALLBACK (on_close_request), NULL);
  g_signal_connect (window, "unrealize", on_unrealize, NULL);
}
