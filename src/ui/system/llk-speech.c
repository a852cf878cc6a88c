#include "ui/system/llk-speech.h"

#include "ui/system/llk-accessible-name.h"

#define SPEECH_KEY "llk-speech"

/* GTK connects to the accessibility bus only when its first window is shown, and has no signal for when it is
 * done. Until then it sends events but cannot answer queries. An older Orca drops those events, so they are
 * sent again later. A current Orca treats the window as dead, so an unmapped decoy window is shown first. */
#define TELL_AGAIN_MS 600
#define DECOY_LEAD_MS 20

/* A current Orca drops an announcement that comes within 100 ms of the one before, from any window. */
#define GAP_MS (GTK_CHECK_VERSION (4, 14, 0) ? 150 : 0)

static gint64 spoken_at;

/* One for each window. */
typedef struct
{
  GtkWindow *window;
  GString *text;
  guint idle_id;
  guint joining_id;
  gboolean lost_focus; /* Orca may not know where it is */
  GtkWidget *status;
} Speech;

#if GTK_CHECK_VERSION(4, 14, 0)

/* GTK drops the announcement of a widget that no reader has looked at yet, but a window is always known. */
static void
speak (Speech *self)
{
  gtk_accessible_announce (GTK_ACCESSIBLE (self->window), self->text->str,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

#else

/* An older GTK has no announcements. What Orca does speak is each change to the focused widget's description.
 * The old description is restored at once, or it would also be read as a part of a new focus. */
static void
speak (Speech *self)
{
  GtkWidget *focus = gtk_window_get_focus (self->window);
  g_autofree char *own = focus != NULL ? g_strdup (llk_accessible_name_get_description (focus)) : NULL;

  llk_accessible_name_describe_focus (self->window, self->text->str);
  llk_accessible_name_describe_focus (self->window, own);
}

#endif

/* Tells Orca where the focus is, which it may have missed while the window was not the active one. */
static void
focus_again (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkViewport *viewport;
  gboolean scrolls;

  if (focus == NULL || !gtk_widget_get_mapped (focus))
    return;
  /* The page stays where it is scrolled to. */
  viewport = GTK_VIEWPORT (gtk_widget_get_ancestor (focus, GTK_TYPE_VIEWPORT));
  scrolls = viewport != NULL && gtk_viewport_get_scroll_to_focus (viewport);
  if (scrolls)
    gtk_viewport_set_scroll_to_focus (viewport, FALSE);
  gtk_window_set_focus (window, NULL);
  gtk_window_set_focus (window, focus);
  if (scrolls)
    gtk_viewport_set_scroll_to_focus (viewport, TRUE);
}

static void
on_idle (gpointer data)
{
  Speech *self = data;

  self->idle_id = 0;
  if (self->joining_id != 0 || !gtk_window_is_active (self->window)
      || !gtk_widget_get_mapped (GTK_WIDGET (self->window)))
    return;
  if (self->lost_focus)
    focus_again (self->window);
  if (self->text->len > 0)
    {
      speak (self);
      spoken_at = g_get_monotonic_time ();
    }
  self->lost_focus = FALSE;
  g_string_truncate (self->text, 0);
}

static void
speak_soon (Speech *self)
{
  const gint64 wait_ms = GAP_MS - (g_get_monotonic_time () - spoken_at) / 1000;

  if (self->idle_id == 0)
    self->idle_id =
        wait_ms > 0 ? g_timeout_add_once ((guint) wait_ms, on_idle, self) : g_idle_add_once (on_idle, self);
}

static void
on_active (Speech *self)
{
  self->lost_focus |= llk_accessible_name_is_old_gtk ();
  speak_soon (self);
}

static void
on_joined (gpointer data)
{
  Speech *self = data;

  self->joining_id = 0;
  self->lost_focus = TRUE;
  speak_soon (self);
}

static void
on_map (Speech *self)
{
  if (!GTK_CHECK_VERSION (4, 14, 0) && !gtk_window_get_modal (self->window) && self->joining_id == 0)
    self->joining_id = g_timeout_add_once (TELL_AGAIN_MS, on_joined, self);
}

/* A board has many cells, and all of them are named. */
static void
on_focus_moved (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (focus != NULL
      && (gtk_window_get_modal (window)
          || gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (focus)) != GTK_ACCESSIBLE_ROLE_GRID_CELL))
    llk_accessible_name_hide_class_names (GTK_WIDGET (window));
}

static void
speech_free (gpointer data)
{
  Speech *self = data;

  g_clear_handle_id (&self->idle_id, g_source_remove);
  g_clear_handle_id (&self->joining_id, g_source_remove);
  g_string_free (self->text, TRUE);
  g_free (self);
}

void
llk_speech_add_window (GtkWindow *window)
{
  Speech *self = g_new (Speech, 1);

  *self = (Speech){ window, g_string_new (NULL) };
  g_object_set_data_full (G_OBJECT (window), SPEECH_KEY, self, speech_free);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (on_active), self);
  g_signal_connect_swapped (window, "map", G_CALLBACK (on_map), self);
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), NULL);

  /* GTK 4.8 forgets the role of a window's class if an entry in it changes before it is shown. */
  if (gtk_window_get_modal (window))
    g_object_set (window, "accessible-role", GTK_ACCESSIBLE_ROLE_DIALOG, NULL);
}

void
llk_speech_set_status (GtkWindow *window, GtkWidget *status)
{
  Speech *self = g_object_get_data (G_OBJECT (window), SPEECH_KEY);

  self->status = status;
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
  if (self->status != NULL)
    llk_accessible_name_set (self->status, self->text->str);
  speak_soon (self);
}

static void
never_map (GtkWidget *decoy)
{
}

static void
decoy_class_init (gpointer klass, gpointer data)
{
  GTK_WIDGET_CLASS (klass)->map = never_map;
}

static gboolean
present (gpointer window)
{
  if (gtk_window_get_application (window) != NULL)
    gtk_window_present (window);
  return G_SOURCE_REMOVE;
}

/* GTK has just begun to connect. */
static void
on_joining (gpointer window)
{
  g_timeout_add_full (G_PRIORITY_LOW, DECOY_LEAD_MS, present, window, g_object_unref);
}

void
llk_speech_present (GtkWindow *window)
{
  static GType decoy_type;
  GtkWidget *decoy;

  if (!GTK_CHECK_VERSION (4, 14, 0) || decoy_type != 0)
    {
      gtk_window_present (window);
      return;
    }
  decoy_type = g_type_register_static_simple (GTK_TYPE_WINDOW, "LlkDecoy", sizeof (GtkWindowClass),
                                              decoy_class_init, sizeof (GtkWindow), NULL, 0);
  decoy = g_object_new (decoy_type, "decorated", FALSE, NULL);
  gtk_widget_set_visible (decoy, TRUE);
  gtk_window_destroy (GTK_WINDOW (decoy));
  g_idle_add_once (on_joining, g_object_ref (window));
}
