#include "ui/system/llk-double-click.h"

#include <math.h>

/* How far apart the two presses of a double-click may be, in pixels. */
#define MAX_DISTANCE 8

typedef struct
{
  gconstpointer surface; /* only for comparing */
  double x;
  double y;
} Place;

/* Wayland has no coordinates that span surfaces. So on another surface than that of the first click, the
 * pointer counts as unmoved if it is still where it entered. */
static struct
{
  guint32 time;
  Place pressed;
  Place entered; /* since that press */
  gboolean has_moved;
  gboolean ignores_second;
  gboolean is_ignored; /* the press itself */
} last;

static gboolean
is_near (Place one, Place other)
{
  return one.surface == other.surface && hypot (one.x - other.x, one.y - other.y) <= MAX_DISTANCE;
}

static gboolean
is_press (GdkEvent *event)
{
  return gdk_event_get_event_type (event) == GDK_BUTTON_PRESS
         || gdk_event_get_event_type (event) == GDK_TOUCH_BEGIN;
}

static void
note_press (GdkEvent *event, Place place)
{
  const gboolean is_elsewhere = place.surface != last.pressed.surface;
  const gboolean is_unmoved = !last.has_moved && is_near (place, is_elsewhere ? last.entered : last.pressed);
  int limit_ms = 0;

  g_object_get (gtk_settings_get_default (), "gtk-double-click-time", &limit_ms, NULL);
  last.is_ignored = is_unmoved && (is_elsewhere || last.ignores_second)
                    && gdk_event_get_time (event) - last.time < (guint32) limit_ms;
  last.time = gdk_event_get_time (event);
  last.pressed = place;
  last.entered = (Place){ NULL };
  last.has_moved = FALSE;
  last.ignores_second = last.is_ignored; /* for a third click */
}

/* Sees the events of every surface, menus included, before any widget does. */
static gboolean
on_surface_event (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GdkEvent *event = g_value_get_pointer (&values[1]);
  Place place = { g_value_get_object (&values[0]) };

  if (!gdk_event_get_position (event, &place.x, &place.y))
    return TRUE;
  if (is_press (event))
    note_press (event, place);
  else if (place.surface == last.pressed.surface)
    last.has_moved |= !is_near (place, last.pressed);
  else if (place.surface != last.entered.surface)
    last.entered = place;
  return TRUE;
}

static gboolean
on_window_event (GtkEventControllerLegacy *controller, GdkEvent *event)
{
  return is_press (event) && last.is_ignored;
}

void
llk_double_click_guard_window (GtkWindow *window)
{
  static gulong hook_id;
  g_autoptr (GTypeClass) surfaces = g_type_class_ref (GDK_TYPE_SURFACE);
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  if (hook_id == 0)
    hook_id = g_signal_add_emission_hook (g_signal_lookup ("event", GDK_TYPE_SURFACE), 0, on_surface_event,
                                          NULL, NULL);
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect (controller, "event", G_CALLBACK (on_window_event), NULL);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}

void
llk_double_click_ignore_second (void)
{
  last.ignores_second = TRUE;
}
