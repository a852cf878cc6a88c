#include "ui/hud/llk-message-bar.h"

#include "ui/system/llk-speech.h"

#define LEAST_MS 2500
#define MS_PER_BYTE 60
#define OFFER_MS 8000

/* Its children are the notices, the newest last. */
struct _LlkMessageBar
{
  GtkWidget parent_instance;
  GtkWidget *notices[LLK_N_SLOTS];
  GtkWidget *shown;
  gboolean has_offer;
  guint timeout_id;
};

G_DEFINE_FINAL_TYPE (LlkMessageBar, llk_message_bar, GTK_TYPE_WIDGET)

static GParamSpec *has_message_property;

void
llk_message_bar_announce (LlkMessageBar *self, const char *text)
{
  llk_speech_say (GTK_WIDGET (self), text);
}

static void
move_focus_out (GtkWidget *notice)
{
  if (gtk_widget_get_focus_child (notice) != NULL)
    gtk_widget_activate_action (notice, "window.focus-game", NULL);
}

static void
update_shown (LlkMessageBar *self)
{
  GtkWidget *last = gtk_widget_get_last_child (GTK_WIDGET (self));

  self->shown = self->notices[LLK_SLOT_REMARK];
  if (self->shown == NULL)
    self->shown = last;
  for (int i = 0; i < LLK_N_SLOTS; i++)
    if (self->notices[i] != NULL)
      {
        if (self->notices[i] != self->shown)
          move_focus_out (self->notices[i]);
        gtk_widget_set_visible (self->notices[i], self->notices[i] == self->shown);
      }
  g_object_notify_by_pspec (G_OBJECT (self), has_message_property);
}

static void
on_timeout (gpointer data)
{
  LlkMessageBar *self = data;

  self->timeout_id = 0;
  llk_message_bar_post (self, LLK_SLOT_REMARK, NULL);
}

static void
on_closed (LlkMessageBar *self, GtkWidget *notice)
{
  for (LlkSlot slot = 0; slot < LLK_N_SLOTS; slot++)
    if (self->notices[slot] == notice)
      llk_message_bar_post (self, slot, NULL);
}

gboolean
llk_message_bar_post (LlkMessageBar *self, LlkSlot slot, const LlkMessage *message)
{
  GtkWidget *old = self->notices[slot];

  if (slot == LLK_SLOT_REMARK)
    {
      self->has_offer = message != NULL && message->offers[0].label != NULL;
      g_clear_handle_id (&self->timeout_id, g_source_remove);
      if (message != NULL)
        self->timeout_id = g_timeout_add_once (
            self->has_offer ? OFFER_MS : MAX (LEAST_MS, MS_PER_BYTE * strlen (message->text)), on_timeout,
            self);
    }
  if (old == NULL && message == NULL)
    return FALSE;
  if (old != NULL && message != NULL && llk_notice_shows (LLK_NOTICE (old), message))
    return FALSE;
  if (old != NULL)
    move_focus_out (old);
  g_clear_pointer (&self->notices[slot], gtk_widget_unparent);
  if (message != NULL)
    {
      self->notices[slot] = GTK_WIDGET (llk_notice_new (message));
      if (slot == LLK_SLOT_REMARK)
        gtk_widget_add_css_class (self->notices[slot], "remark");
      g_signal_connect_swapped (self->notices[slot], "closed", G_CALLBACK (on_closed), self);
      gtk_widget_set_parent (self->notices[slot], GTK_WIDGET (self));
    }
  update_shown (self);
  return message != NULL;
}

void
llk_message_bar_tell (LlkMessageBar *self, LlkSlot slot, const char *text)
{
  if (slot >= LLK_SLOT_PROBLEM)
    llk_message_bar_post (self, LLK_SLOT_REMARK, NULL);
  /* Emptying the slot first makes a repeated message the newest again. */
  llk_message_bar_post (self, slot, NULL);
  llk_message_bar_post (self, slot,
                        &(LlkMessage){ text, .style = slot >= LLK_SLOT_PROBLEM ? "problem" : NULL,
                                       .is_closable = slot >= LLK_SLOT_POSITION });
  llk_message_bar_announce (self, text);
}

gboolean
llk_message_bar_has_message (LlkMessageBar *self)
{
  return self->shown != NULL;
}

gboolean
llk_message_bar_holds (LlkMessageBar *self, LlkSlot slot)
{
  return self->notices[slot] != NULL;
}

gboolean
llk_message_bar_needs_whole_bar (LlkMessageBar *self)
{
  return self->shown != NULL && self->shown == self->notices[LLK_SLOT_LESSON];
}

gboolean
llk_message_bar_close (LlkMessageBar *self)
{
  for (LlkSlot slot = 0; slot <= LLK_SLOT_PROBLEM; slot++)
    if (self->shown != NULL && self->shown == self->notices[slot]
        && llk_notice_is_closable (LLK_NOTICE (self->shown)))
      {
        llk_message_bar_post (self, slot, NULL);
        return TRUE;
      }
  return FALSE;
}

const char *
llk_message_bar_get_way_on (LlkMessageBar *self)
{
  GtkWidget *notice = self->notices[LLK_SLOT_POSITION];

  return notice != NULL ? llk_notice_get_main_action (LLK_NOTICE (notice)) : NULL;
}

gboolean
llk_message_bar_has_offer (LlkMessageBar *self)
{
  return self->has_offer;
}

static void
llk_message_bar_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  const LlkMessageBar *self = LLK_MESSAGE_BAR (widget);

  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_HORIZONTAL && self->shown != NULL)
    gtk_widget_measure (self->shown, orientation, G_MAXSHORT, NULL, natural, NULL, NULL);
}

static void
llk_message_bar_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LlkMessageBar *self = LLK_MESSAGE_BAR (widget);
  int least = 0;
  int wanted = 0;

  if (self->shown == NULL)
    return;
  gtk_widget_measure (self->shown, GTK_ORIENTATION_HORIZONTAL, -1, &least, &wanted, NULL, NULL);
  wanted = MAX (least, MIN (wanted, width));
  gtk_widget_size_allocate (self->shown, &(GtkAllocation){ (width - wanted) / 2, 0, wanted, height }, -1);
}

static void
llk_message_bar_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, llk_message_bar_has_message (LLK_MESSAGE_BAR (object)));
}

static void
llk_message_bar_dispose (GObject *object)
{
  LlkMessageBar *self = LLK_MESSAGE_BAR (object);

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  for (int i = 0; i < LLK_N_SLOTS; i++)
    g_clear_pointer (&self->notices[i], gtk_widget_unparent);
  G_OBJECT_CLASS (llk_message_bar_parent_class)->dispose (object);
}

static void
llk_message_bar_class_init (LlkMessageBarClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = llk_message_bar_dispose;
  G_OBJECT_CLASS (klass)->get_property = llk_message_bar_get_property;
  GTK_WIDGET_CLASS (klass)->measure = llk_message_bar_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = llk_message_bar_size_allocate;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "messagebar");
  has_message_property =
      g_param_spec_boolean ("has-message", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, has_message_property);
}

static void
llk_message_bar_init (LlkMessageBar *self)
{
}
