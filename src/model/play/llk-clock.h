#pragma once

#include <glib-object.h>

/* The model's one source of the date and the time, for the main thread. Tests derive one that they set.
 *
 * Signals:
 *   "day-changed"  midnight has passed, perhaps during a suspend, or the clock or the time zone was set
 *   "woken"        the machine has woken from a suspend or from hibernation; this works in a sandbox too */
#define LLK_TYPE_CLOCK (llk_clock_get_type ())
G_DECLARE_DERIVABLE_TYPE (LlkClock, llk_clock, LLK, CLOCK, GObject)

/* Each does what GLib's function of a similar name does. */
struct _LlkClockClass
{
  GObjectClass parent_class;

  gint64 (*get_real_time) (void);
  gint64 (*get_monotonic_time) (void);
  guint (*add_timeout) (guint delay_ms, GSourceOnceFunc func, gpointer data);
};

/* The system's clock. */
LlkClock *llk_clock_new (void);

gint64 llk_clock_get_unix_time (LlkClock *self);
GDate llk_clock_get_today (LlkClock *self);

/* In microseconds. */
gint64 llk_clock_get_monotonic_time (LlkClock *self);

/* Calls @func once. Returns the id of its GSource. */
guint llk_clock_add_timeout (LlkClock *self, gint64 delay_ms, GSourceOnceFunc func, gpointer data);
