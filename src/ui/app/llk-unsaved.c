#include "model/store/llk-store.h"
#include "ui/app/llk-attachments.h"
#include "ui/dialogs/llk-question.h"

#include <glib/gi18n.h>

static void
on_report (gpointer window, const char *cause)
{
  g_autofree char *text =
      cause != NULL ? g_strdup_printf (_ ("Games cannot be saved, but you can play on. %s"), cause) : NULL;

  llk_window_set_warning (window, text);
}

/* The screen in view may be a replay, or a game that is safe. */
static void
save_elsewhere (LlkWindow *window)
{
  const LlkRules *game = llk_window_get_game (window)->rules;

  g_free (llk_store_flush (&game));
  gtk_widget_activate_action (GTK_WIDGET (window), "win.game", "s", game->id);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.save-as", NULL);
}

/* In libadwaita 1.2, the question must go before its window does. */
static void
on_answered (GtkWidget *window, const char *answer)
{
  if (g_str_equal (answer, "quit"))
    g_idle_add_once ((GSourceOnceFunc) gtk_window_destroy, window);
  else if (g_str_equal (answer, "save"))
    save_elsewhere (LLK_WINDOW (window));
}

/* A pause saves the game at once. */
static gboolean
on_close_request (LlkWindow *window)
{
  g_autofree char *lost = NULL;
  g_autofree char *body = NULL;

  llk_screen_leave (llk_window_get_screen (window), LLK_AWAY_GONE);
  lost = llk_store_flush (NULL);
  if (lost == NULL)
    return GDK_EVENT_PROPAGATE;

  /* Translators: %s is a list, with a line for each game and kind of thing. */
  body = g_strdup_printf (_ ("This could not be saved, and would be lost:\n%s"), lost);
  llk_question_ask (GTK_WINDOW (window), _ ("Quit Without Saving?"), body,
                    (LlkReply[]){ { "quit", _ ("Quit Anyway"), ADW_RESPONSE_DESTRUCTIVE },
                                  { "save", _ ("Save As…"), ADW_RESPONSE_SUGGESTED },
                                  { NULL } },
                    G_CALLBACK (on_answered));
  return GDK_EVENT_STOP;
}

static void
on_unrealize (void)
{
  llk_store_set_reporter (NULL, NULL);
}

void
llk_unsaved_attach (LlkWindow *window)
{
  llk_store_set_reporter (on_report, window);
  g_signal_connect (window, "close-request", G_CALLBACK (on_close_request), NULL);
  g_signal_connect (window, "unrealize", on_unrealize, NULL);
}
