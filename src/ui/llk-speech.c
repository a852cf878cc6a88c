#include "ui/llk-speech.h"

#define SPEECH_KEY "llk-speech"
#define DESCRIPTION_KEY "llk-description"

/* One for each window. */
typedef struct
{
  GtkWidget *root;
  GString *text;
  guint idle_id;
  GtkWidget *carrier; /* the widget whose description holds the last utterance, or NULL */
  gboolean padded;
} Speech;

static void
set_description (GtkWidget *widget, const char *text)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text != NULL ? text : "", -1);
}

void
llk_speech_describe (GtkWidget *widget, const char *description)
{
  if (g_strcmp0 (description, g_object_get_data (G_OBJECT (widget), DESCRIPTION_KEY)) == 0)
    return;
  g_object_set_data_full (G_OBJECT (widget), DESCRIPTION_KEY, g_strdup (description), g_free);
  set_description (widget, description);
}

#if GTK_CHECK_VERSION(4, 14, 0)

/* GTK drops the announcement of a widget that no reader has looked at yet, but a window is always known. */
static void
utter (Speech *self)
{
  gtk_accessible_announce (GTK_ACCESSIBLE (self->root), self->text->str,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

#else

/* An older GTK has no announcements. What Orca does speak is a change to the focused widget's description. */
static void
utter (Speech *self)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (self->root));
  const char *own = focus != NULL ? g_object_get_data (G_OBJECT (focus), DESCRIPTION_KEY) : NULL;
  const gboolean adds_own = own != NULL && !g_str_has_prefix (self->text->str, own);
  g_autofree char *text = NULL;

  if (focus == NULL)
    return;

  /* The same text twice is no change. */
  self->padded = !self->padded;
  text =
      g_strconcat (adds_own ? own : "", adds_own ? "\n" : "", self->text->str, self->padded ? " " : "", NULL);
  g_set_weak_pointer (&self->carrier, focus);
  set_description (focus, text);
}

#endif

static void
on_focus_moved (Speech *self)
{
  if (self->carrier == NULL || gtk_widget_is_focus (self->carrier))
    return;
  set_description (self->carrier, g_object_get_data (G_OBJECT (self->carrier), DESCRIPTION_KEY));
  g_clear_weak_pointer (&self->carrier);
}

static void
on_idle (gpointer data)
{
  Speech *self = data;

  self->idle_id = 0;
  if (gtk_widget_get_mapped (self->root))
    utter (self);
  g_string_truncate (self->text, 0);
}

static void
speech_free (gpointer data)
{
  Speech *self = data;

  g_clear_handle_id (&self->idle_id, g_source_remove);
  g_clear_weak_pointer (&self->carrier);
  g_string_free (self->text, TRUE);
  g_free (self);
}

static Speech *
get_speech (GtkRoot *root)
{
  Speech *self = g_object_get_data (G_OBJECT (root), SPEECH_KEY);

  if (self != NULL)
    return self;
  self = g_new (Speech, 1);
  *self = (Speech){ GTK_WIDGET (root), g_string_new (NULL) };
  g_object_set_data_full (G_OBJECT (root), SPEECH_KEY, self, speech_free);
  g_signal_connect_swapped (root, "notify::focus-widget", G_CALLBACK (on_focus_moved), self);
  return self;
}

void
llk_speech_say (GtkWidget *widget, const char *text)
{
  Speech *self;

  if (gtk_widget_get_root (widget) == NULL)
    return;
  self = get_speech (gtk_widget_get_root (widget));
  g_string_append_printf (self->text, "%s%s", self->text->len > 0 ? "\n" : "", text);
  if (self->idle_id == 0)
    self->idle_id = g_idle_add_once (on_idle, self);
}
