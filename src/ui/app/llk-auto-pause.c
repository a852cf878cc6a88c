#include "ui/app/llk-window-setup.h"

/* How long the window may lack the keyboard before a timed game pauses. On X11 a closing menu takes it for a
 * moment, and a closing dialog can take longer to give it back. */
#define AWAY_MS 250
#define NEW_GAME_AWAY_MS 1500

#define PRESENCE_KEY "llk-presence"

typedef struct
{
  LlkWindow *window;
  gboolean is_away; /* the window has had the keyboard, and lost it */
  gboolean is_locked;
  gboolean is_minimized;
  guint timeout_id;
} Presence;

/* The signals that say that the screen is being locked, or the machine put to sleep. */
static const struct
{
  GBusType bus;
  const char *interface;
  const char *signal;
} warnings[] = {
  { G_BUS_TYPE_SESSION, "org.freedesktop.ScreenSaver", "ActiveChanged" },
  { G_BUS_TYPE_SESSION, "org.gnome.ScreenSaver", "ActiveChanged" },
  { G_BUS_TYPE_SESSION, "org.cinnamon.ScreenSaver", "ActiveChanged" },
  { G_BUS_TYPE_SESSION, "org.mate.ScreenSaver", "ActiveChanged" },
  { G_BUS_TYPE_SESSION, "org.xfce.ScreenSaver", "ActiveChanged" },
  { G_BUS_TYPE_SYSTEM, "org.freedesktop.login1.Manager", "PrepareForSleep" },
};

static void
pause_game (LlkWindow *self)
{
  llk_screen_leave (llk_window_get_screen (self), LLK_AWAY_GONE);
}

static Presence *
get_presence (LlkWindow *self)
{
  return g_object_get_data (G_OBJECT (self), PRESENCE_KEY);
}

static void
set_locked (LlkWindow *self, gboolean is_locked)
{
  get_presence (self)->is_locked = is_locked;
  llk_music_control_set_hidden (self, is_locked || get_presence (self)->is_minimized);
}

static void
on_warning (GDBusConnection *bus, const char *sender, const char *path, const char *interface,
            const char *signal, GVariant *parameters, gpointer application)
{
  GtkWindow *window = gtk_application_get_active_window (application);
  gboolean away = FALSE;

  if (g_variant_is_of_type (parameters, G_VARIANT_TYPE ("(b)")))
    g_variant_get (parameters, "(b)", &away);
  if (away && window != NULL)
    pause_game (LLK_WINDOW (window));
  if (window != NULL && g_str_equal (signal, "ActiveChanged"))
    set_locked (LLK_WINDOW (window), away);
}

static void
on_bus (GObject *source, GAsyncResult *result, gpointer data)
{
  GDBusConnection *bus = g_bus_get_finish (result, NULL);
  GApplication *application = g_application_get_default ();
  const guint i = GPOINTER_TO_UINT (data);

  /* A machine may have no such bus, and a sandbox hides the system's. */
  if (bus == NULL)
    return;
  g_dbus_connection_set_exit_on_close (bus, warnings[i].bus == G_BUS_TYPE_SESSION);
  g_dbus_connection_signal_subscribe (bus, NULL, warnings[i].interface, warnings[i].signal, NULL, NULL,
                                      G_DBUS_SIGNAL_FLAGS_NONE, on_warning, application, NULL);
  g_object_set_data_full (G_OBJECT (application), warnings[i].interface, bus, g_object_unref);
}

/* GTK hears of the lock from the portal, also in a sandbox. */
static void
on_screensaver (LlkWindow *self, GParamSpec *pspec, GObject *application)
{
  gboolean active = FALSE;

  g_object_get (application, "screensaver-active", &active, NULL);
  if (active)
    pause_game (self);
  set_locked (self, active);
}

static void
on_surface_state (LlkWindow *self, GParamSpec *pspec, GdkToplevel *toplevel)
{
  Presence *presence = get_presence (self);
  GdkToplevelState unseen = GDK_TOPLEVEL_STATE_MINIMIZED;

#if GTK_CHECK_VERSION(4, 12, 0)
  unseen |= GDK_TOPLEVEL_STATE_SUSPENDED;
#endif
  presence->is_minimized = (gdk_toplevel_get_state (toplevel) & unseen) != 0;
  if (presence->is_minimized)
    pause_game (self);
  llk_music_control_set_hidden (self, presence->is_locked || presence->is_minimized);
}

static void
on_realize (LlkWindow *self)
{
  g_signal_connect_object (gtk_native_get_surface (GTK_NATIVE (self)), "notify::state",
                           G_CALLBACK (on_surface_state), self, G_CONNECT_SWAPPED);
}

static void
on_away (gpointer data)
{
  Presence *presence = data;

  presence->timeout_id = 0;
  if (gtk_window_get_application (GTK_WINDOW (presence->window)) != NULL)
    llk_screen_leave (llk_window_get_screen (presence->window), LLK_AWAY_BRIEFLY);
}

static void
restart_timeout (Presence *presence, guint ms)
{
  g_clear_handle_id (&presence->timeout_id, g_source_remove);
  if (presence->is_away)
    presence->timeout_id = g_timeout_add_once (ms, on_away, presence);
}

static void
on_active (GtkWindow *window, GParamSpec *pspec, Presence *presence)
{
  presence->is_away = !gtk_window_is_active (window);
  restart_timeout (presence, AWAY_MS);
}

/* It may come from a dialog that is closing, or from outside while the player is elsewhere. */
static void
on_new_game (LlkWindow *self)
{
  restart_timeout (get_presence (self), NEW_GAME_AWAY_MS);
}

static void
presence_free (gpointer presence)
{
  g_clear_handle_id (&((Presence *) presence)->timeout_id, g_source_remove);
  g_free (presence);
}

void
llk_auto_pause_start (LlkWindow *self)
{
  const GPtrArray *managers = llk_window_get_managers (self);
  Presence *presence = g_memdup2 (&(Presence){ self }, sizeof (Presence));

  g_object_set_data_full (G_OBJECT (self), PRESENCE_KEY, presence, presence_free);
  for (guint i = 0; i < managers->len; i++)
    g_signal_connect_object (managers->pdata[i], "chosen", G_CALLBACK (on_new_game), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "match-shown", G_CALLBACK (on_new_game), NULL);
  g_signal_connect (self, "realize", G_CALLBACK (on_realize), NULL);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (on_active), presence);
  g_signal_connect_object (gtk_window_get_application (GTK_WINDOW (self)), "notify::screensaver-active",
                           G_CALLBACK (on_screensaver), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_window_get_application (GTK_WINDOW (self)), "query-end",
                           G_CALLBACK (pause_game), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (llk_window_get_clock (self), "woken", G_CALLBACK (pause_game), self,
                           G_CONNECT_SWAPPED);
  for (guint i = 0; i < G_N_ELEMENTS (warnings); i++)
    g_bus_get (warnings[i].bus, NULL, on_bus, GUINT_TO_POINTER (i));
}
