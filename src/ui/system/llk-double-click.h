#pragma once

#include <gtk/gtk.h>

/* Keeps the second half of a double-click off what the first half has brought under the pointer. */

/* From now on, @window ignores a second click whose first was on another window or on a menu. */
void llk_double_click_guard_window (GtkWindow *window);

/* The latest click has changed what is under the pointer, so a second one is ignored too. */
void llk_double_click_ignore_second (void);
