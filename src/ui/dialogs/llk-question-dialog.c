#include "ui/dialogs/llk-question-dialog.h"

#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-speech.h"

#include <glib/gi18n.h>

/* A question that is closing still takes the second click of a double-click. */
static void
stop_answering (GObject *question, const char *answer, gpointer parent)
{
  g_signal_handlers_disconnect_matched (question, G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA,
                                        g_signal_lookup ("response", G_OBJECT_TYPE (question)), 0, NULL, NULL,
                                        parent);
}

#if ADW_CHECK_VERSION(1, 5, 0)
#define question_new(parent, heading, body) adw_alert_dialog_new (heading, body)
#define question_add_response adw_alert_dialog_add_response
#define question_set_appearance adw_alert_dialog_set_response_appearance
#else
#define question_new adw_message_dialog_new
#define question_add_response adw_message_dialog_add_response
#define question_set_appearance adw_message_dialog_set_response_appearance

/* A narrow question swaps its buttons for a column of others, and would focus the first of those. */
static void
focus_default (GtkWindow *question)
{
  gtk_window_set_focus (question, gtk_window_get_default_widget (question));
}
#endif

GtkWidget *
llk_question_dialog_present (GtkWindow *parent, const char *heading, const char *body,
                             const LlkReply *replies, GCallback answered)
{
  gpointer question = question_new (parent, heading, body);

  if (g_strcmp0 (replies->id, "cancel") != 0)
    question_add_response (question, "cancel", _ ("Cancel"));
  for (; replies->id != NULL; replies++)
    {
      question_add_response (question, replies->id, replies->label);
      question_set_appearance (question, replies->id, replies->appearance);
    }
  g_object_set (question, "default-response", "cancel", "close-response", "cancel", NULL);
#if ADW_CHECK_VERSION(1, 5, 0)
  adw_dialog_present (question, GTK_WIDGET (parent));
#else
  g_signal_connect (question, "notify::default-widget", G_CALLBACK (focus_default), NULL);
  llk_speech_add_window (question);
  gtk_window_present (question);
  llk_accessible_name_describe_focus (question, body);
#endif
  g_signal_connect_object (question, "response", answered, parent, G_CONNECT_SWAPPED);
  g_signal_connect (question, "response", G_CALLBACK (stop_answering), parent);
  return question;
}

void
llk_question_dialog_cancel (GtkWidget *question)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  adw_dialog_close (ADW_DIALOG (question));
#else
  gtk_window_close (GTK_WINDOW (question));
#endif
}
