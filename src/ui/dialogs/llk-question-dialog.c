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

void
llk_question_dialog_present (GtkWindow *parent, const char *heading, const char *body,
                             const LlkReply *replies, GCallback answered)
{
  const char *cancel = g_strcmp0 (replies->id, "cancel") == 0 ? replies++->label : _ ("Cancel");
#if ADW_CHECK_VERSION(1, 5, 0)
  AdwAlertDialog *question = ADW_ALERT_DIALOG (adw_alert_dialog_new (heading, body));

  adw_alert_dialog_add_response (question, "cancel", cancel);
  for (; replies->id != NULL; replies++)
    {
      adw_alert_dialog_add_response (question, replies->id, replies->label);
      adw_alert_dialog_set_response_appearance (question, replies->id, replies->appearance);
    }
  g_object_set (question, "default-response", "cancel", "close-response", "cancel", NULL);
  adw_dialog_present (ADW_DIALOG (question), GTK_WIDGET (parent));
#else
  AdwMessageDialog *question = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));

  adw_message_dialog_add_response (question, "cancel", cancel);
  for (; replies->id != NULL; replies++)
    {
      adw_message_dialog_add_response (question, replies->id, replies->label);
      adw_message_dialog_set_response_appearance (question, replies->id, replies->appearance);
    }
  g_object_set (question, "default-response", "cancel", "close-response", "cancel", NULL);
  llk_speech_add_window (GTK_WINDOW (question));
  gtk_window_present (GTK_WINDOW (question));
  llk_accessible_name_describe_focus (GTK_WINDOW (question), body);
#endif
  g_signal_connect_object (question, "response", answered, parent, G_CONNECT_SWAPPED);
  g_signal_connect (question, "response", G_CALLBACK (stop_answering), parent);
}
