#pragma once

#include <glib.h>

/* When the display goes away, GDK ends the process at once, with no signal and no exit handlers. @func is
 * called just before that, from within GDK, so it must not touch a widget. Call this once. */
void llk_lost_display_watch (void (*func) (gpointer data), gpointer data);
