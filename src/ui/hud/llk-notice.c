#include "ui/hud/llk-notice.h"

struct _LlkNotice
{
  GtkBox parent_instance;

  GtkLabel *label;
  GtkLabel *details;
  GtkWidget *close;
  GtkWidget *offers;
  GtkButton *first;
  GtkButton *second;
};

G_DEFINE_FINAL_TYPE (LlkNotice, llk_notice, GTK_TYPE_BOX)

static void
set_offer (GtkButton *button, const LlkOffer *offer)
{
  const gboolean wanted = offer != NULL && offer->label != NULL;

  gtk_widget_set_visible (GTK_WIDGET (button), wanted);
  if (!wanted)
    return;
  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (button)), offer->label);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), offer->action);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, offer->label, -1);
}

void
llk_notice_show (LlkNotice *self, const char *text, const LlkOffer offers[LLK_MAX_OFFERS], gboolean closable)
{
  gtk_label_set_text (self->label, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  set_offer (self->first, offers);
  set_offer (self->second, offers != NULL ? &offers[1] : NULL);
  gtk_widget_set_visible (self->offers, offers != NULL);
  gtk_widget_set_visible (self->close, closable);
  gtk_widget_set_visible (GTK_WIDGET (self->details), FALSE);

  /* With no button, it lets clicks through to the board. */
  gtk_widget_set_can_target (GTK_WIDGET (self), offers != NULL || closable);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

void
llk_notice_set_details (LlkNotice *self, const char *details)
{
  gtk_label_set_text (self->details, details);
  gtk_widget_set_visible (GTK_WIDGET (self->details), TRUE);
}

static void
on_close (GtkWidget *self)
{
  gtk_widget_set_visible (self, FALSE);
}

static void
llk_notice_class_init (LlkNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/com/example/Lianliankan/ui/notice.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkNotice, label);
  gtk_widget_class_bind_template_child (widget_class, LlkNotice, details);
  gtk_widget_class_bind_template_child (widget_class, LlkNotice, close);
  gtk_widget_class_bind_template_child (widget_class, LlkNotice, offers);
  gtk_widget_class_bind_template_child (widget_class, LlkNotice, first);
  gtk_widget_class_bind_template_child (widget_class, LlkNotice, second);
  gtk_widget_class_bind_template_callback (widget_class, on_close);
  gtk_widget_class_set_css_name (widget_class, "notice");
}

static void
llk_notice_init (LlkNotice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
