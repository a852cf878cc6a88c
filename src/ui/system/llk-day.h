#pragma once

#include <glib-object.h>

/* Watches the local date, for the main thread.
 *
 * Signals:
 *   "changed"   the date is another: midnight has passed, perhaps during a suspend, or the clock or the time
 *               zone was set */
#define LLK_TYPE_DAY (llk_day_get_type ())
G_DECLARE_FINAL_TYPE (LlkDay, llk_day, LLK, DAY, GObject)

/* The one of the program, which lasts as long as that. */
LlkDay *llk_day_get (void);
