#include "ui/hud/llk-speaker.h"

#include "ui/system/llk-speech.h"

#define LEAST_MS 2500
#define MS_A_BYTE 60
#define OFFER_MS 8000

struct _LlkSpeaker
{
  GtkWidget parent_instance;

  GtkWidget *remark;
  GtkLabel *text;
  GtkButton *offer;
  GtkWidget *spoken;
  guint timeout_id;
};

G_DEFINE_FINAL_TYPE (LlkSpeaker, llk_speaker, GTK_TYPE_WIDGET)

void
llk_speaker_announce (LlkSpeaker *self, const char *text)
{
  /* No reader speaks this, but it lets the last words be looked up again. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->spoken), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  llk_speech_say (GTK_WIDGET (self), text);
}

void
llk_speaker_hush (LlkSpeaker *self)
{
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  gtk_widget_set_visible (self->remark, FALSE);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

static void
on_timeout (gpointer data)
{
  LlkSpeaker *self = data;

  self->timeout_id = 0;
  llk_speaker_hush (self);
}

void
llk_speaker_hold (LlkSpeaker *self, const char *text)
{
  llk_speaker_hush (self);
  llk_speaker_announce (self, text);
  gtk_label_set_text (self->text, text);
  gtk_widget_set_visible (GTK_WIDGET (self->offer), FALSE);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  gtk_widget_set_visible (self->remark, TRUE);
}

void
llk_speaker_release (LlkSpeaker *self)
{
  if (self->timeout_id == 0)
    llk_speaker_hush (self);
}

void
llk_speaker_remark (LlkSpeaker *self, const char *text, const LlkOffer *offer)
{
  llk_speaker_hold (self, text);
  self->timeout_id = g_timeout_add_once (offer != NULL ? OFFER_MS : MAX (LEAST_MS, MS_A_BYTE * strlen (text)),
                                         on_timeout, self);
  if (offer == NULL)
    return;
  gtk_button_set_label (self->offer, offer->label);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->offer), offer->action);
  gtk_widget_set_visible (GTK_WIDGET (self->offer), TRUE);
  gtk_widget_set_can_target (GTK_WIDGET (self), TRUE);
}

gboolean
llk_speaker_has_offer (LlkSpeaker *self)
{
  return gtk_widget_get_can_target (GTK_WIDGET (self));
}

static void
llk_speaker_dispose (GObject *object)
{
  g_clear_handle_id (&LLK_SPEAKER (object)->timeout_id, g_source_remove);
  gtk_widget_dispose_template (GTK_WIDGET (object), LLK_TYPE_SPEAKER);
  G_OBJECT_CLASS (llk_speaker_parent_class)->dispose (object);
}

static void
llk_speaker_class_init (LlkSpeakerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = llk_speaker_dispose;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, "/com/example/Lianliankan/ui/speaker.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkSpeaker, remark);
  gtk_widget_class_bind_template_child (widget_class, LlkSpeaker, text);
  gtk_widget_class_bind_template_child (widget_class, LlkSpeaker, offer);
  gtk_widget_class_bind_template_child (widget_class, LlkSpeaker, spoken);
}

static void
llk_speaker_init (LlkSpeaker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
