#pragma once

#include <glib-object.h>

/* Watches the local date and the machine's sleep, for the main thread.
 *
 * Signals:
 *   "day-changed"  midnight has passed, perhaps during a suspend, or the clock or the time zone was set
 *   "woken"        the machine has woken from a suspend or from hibernation; this works in a sandbox too */
#define LLK_TYPE_CLOCK (llk_clock_get_type ())
G_DECLARE_FINAL_TYPE (LlkClock, llk_clock, LLK, CLOCK, GObject)

/* The one of the program, which lasts as long as that. */
LlkClock *llk_clock_get (void);
