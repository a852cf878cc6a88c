#include "ui/llk-speaker.h"

struct _LlkSpeaker
{
  AdwBin parent_instance;

  GtkLabel *remark;
  GtkLabel *spoken;
  guint timeout_id;
};

G_DEFINE_FINAL_TYPE (LlkSpeaker, llk_speaker, ADW_TYPE_BIN)

void
llk_speaker_announce (LlkSpeaker *self, const char *text)
{
  /* Before GTK 4.14, a status that changes is the only way to be heard. */
  gtk_label_set_text (self->spoken, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->spoken), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
#if GTK_CHECK_VERSION(4, 14, 0)
  gtk_accessible_announce (GTK_ACCESSIBLE (self), text, GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#endif
}

void
llk_speaker_hush (LlkSpeaker *self)
{
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self->remark), FALSE);
}

static void
on_timeout (gpointer data)
{
  LlkSpeaker *self = data;

  self->timeout_id = 0;
  llk_speaker_hush (self);
}

void
llk_speaker_remark (LlkSpeaker *self, const char *text)
{
  llk_speaker_hush (self);
  llk_speaker_announce (self, text);
  gtk_label_set_text (self->remark, text);
  gtk_widget_set_visible (GTK_WIDGET (self->remark), TRUE);
  self->timeout_id = g_timeout_add_once (MAX (2500, 60 * strlen (text)), on_timeout, self);
}

static void
llk_speaker_dispose (GObject *object)
{
  g_clear_handle_id (&LLK_SPEAKER (object)->timeout_id, g_source_remove);
  G_OBJECT_CLASS (llk_speaker_parent_class)->dispose (object);
}

static void
llk_speaker_class_init (LlkSpeakerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = llk_speaker_dispose;
}

static void
llk_speaker_init (LlkSpeaker *self)
{
  GtkWidget *overlay = gtk_overlay_new ();

  self->remark = g_object_new (GTK_TYPE_LABEL, "css-name", "remark", "halign", GTK_ALIGN_CENTER, "valign",
                               GTK_ALIGN_START, "visible", FALSE, "wrap", TRUE, "wrap-mode",
                               PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL);
  self->spoken =
      g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_STATUS, "opacity", 0.0,
                    "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, "single-line-mode", TRUE, NULL);
  gtk_overlay_set_child (GTK_OVERLAY (overlay), GTK_WIDGET (self->remark));
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), GTK_WIDGET (self->spoken));
  adw_bin_set_child (ADW_BIN (self), overlay);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}
