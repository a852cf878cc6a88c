#include "ui/llk-speech.h"

#define SPEECH_KEY "llk-speech"
#define DESCRIPTION_KEY "llk-description"

/* One for each window. */
typedef struct
{
  GtkWindow *window;
  GString *text;
  guint idle_id;
  gboolean has_woken; /* the window has become the active one since the last utterance */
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
  if (self->text->len > 0)
    gtk_accessible_announce (GTK_ACCESSIBLE (self->window), self->text->str,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

#else

/* An older GTK has no announcements. What Orca does speak is each change to the focused widget's description.
 * The text is taken back at once, or it would also be read as a part of a new focus. */
static void
utter (Speech *self)
{
  GtkWidget *focus = gtk_window_get_focus (self->window);

  if (focus == NULL)
    return;

  /* Nor does it tell Orca where the focus is in a window that becomes active. */
  if (self->has_woken && gtk_widget_get_mapped (focus))
    {
      gtk_window_set_focus (self->window, NULL);
      gtk_window_set_focus (self->window, focus);
    }
  if (self->text->len == 0)
    return;
  set_description (focus, self->text->str);
  set_description (focus, g_object_get_data (G_OBJECT (focus), DESCRIPTION_KEY));
}

#endif

static void
on_idle (gpointer data)
{
  Speech *self = data;

  self->idle_id = 0;
  if (!gtk_window_is_active (self->window) || !gtk_widget_get_mapped (GTK_WIDGET (self->window)))
    return;
  utter (self);
  self->has_woken = FALSE;
  g_string_truncate (self->text, 0);
}

static void
utter_soon (Speech *self)
{
  if (self->idle_id == 0)
    self->idle_id = g_idle_add_once (on_idle, self);
}

static void
on_active (Speech *self)
{
  self->has_woken = TRUE;
  utter_soon (self);
}

static void
speech_free (gpointer data)
{
  Speech *self = data;

  g_clear_handle_id (&self->idle_id, g_source_remove);
  g_string_free (self->text, TRUE);
  g_free (self);
}

void
llk_speech_attach (GtkWindow *window)
{
  Speech *self = g_new (Speech, 1);

  *self = (Speech){ window, g_string_new (NULL) };
  g_object_set_data_full (G_OBJECT (window), SPEECH_KEY, self, speech_free);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (on_active), self);
}

void
llk_speech_say (GtkWidget *widget, const char *text)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  Speech *self = root != NULL ? g_object_get_data (G_OBJECT (root), SPEECH_KEY) : NULL;

  if (self == NULL)
    return;

  /* Only the latest utterance waits for a window to become active. */
  if (self->idle_id == 0)
    g_string_truncate (self->text, 0);
  g_string_append_printf (self->text, "%s%s", self->text->len > 0 ? "\n" : "", text);
  utter_soon (self);
}
