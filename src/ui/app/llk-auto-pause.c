#include "ui/app/llk-window-setup.h"

#define AWAY_MS 250
#define AWAY_TIMEOUT_KEY "llk-away-timeout"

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
}

static void
on_surface_state (LlkWindow *self, GParamSpec *pspec, GdkToplevel *toplevel)
{
  GdkToplevelState unseen = GDK_TOPLEVEL_STATE_MINIMIZED;

#if GTK_CHECK_VERSION(4, 12, 0)
  unseen |= GDK_TOPLEVEL_STATE_SUSPENDED;
#endif
  if ((gdk_toplevel_get_state (toplevel) & unseen) != 0)
    pause_game (self);
}

static void
on_realize (LlkWindow *self)
{
  g_signal_connect_object (gtk_native_get_surface (GTK_NATIVE (self)), "notify::state",
                           G_CALLBACK (on_surface_state), self, G_CONNECT_SWAPPED);
}

static void
on_away (gpointer window)
{
  g_object_steal_data (window, AWAY_TIMEOUT_KEY);
  if (gtk_window_get_application (window) != NULL)
    llk_screen_leave (llk_window_get_screen (window), LLK_AWAY_BRIEFLY);
}

static void
remove_timeout (gpointer id)
{
  g_source_remove (GPOINTER_TO_UINT (id));
}

static void
note_presence (GObject *window)
{
  g_object_set_data (window, AWAY_TIMEOUT_KEY, NULL);
}

/* On X11 a closing menu takes the keyboard from its window for a moment, which must not pause the game that
 * it has just started. */
static void
on_active (LlkWindow *self)
{
  if (gtk_window_is_active (GTK_WINDOW (self)))
    note_presence (G_OBJECT (self));
  else
    g_object_set_data_full (G_OBJECT (self), AWAY_TIMEOUT_KEY,
                            GUINT_TO_POINTER (g_timeout_add_once (AWAY_MS, on_away, self)), remove_timeout);
}

void
llk_auto_pause_start (LlkWindow *self)
{
  const GPtrArray *managers = llk_window_get_managers (self);

  /* A player who starts a game from a dialog is there, though the window has yet to get the keyboard back. */
  for (guint i = 0; i < managers->len; i++)
    g_signal_connect_object (managers->pdata[i], "chosen", G_CALLBACK (note_presence), self,
                             G_CONNECT_SWAPPED);
  g_signal_connect (self, "realize", G_CALLBACK (on_realize), NULL);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (on_active), NULL);
  g_signal_connect_object (gtk_window_get_application (GTK_WINDOW (self)), "notify::screensaver-active",
                           G_CALLBACK (on_screensaver), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_window_get_application (GTK_WINDOW (self)), "query-end",
                           G_CALLBACK (pause_game), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (llk_window_get_clock (self), "woken", G_CALLBACK (pause_game), self,
                           G_CONNECT_SWAPPED);
  for (guint i = 0; i < G_N_ELEMENTS (warnings); i++)
    g_bus_get (warnings[i].bus, NULL, on_bus, GUINT_TO_POINTER (i));
}
