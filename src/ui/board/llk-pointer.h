#pragma once

#include "paint/llk-view.h"

#include <gtk/gtk.h>

/* How far apart the two presses of a double-click may be, in pixels. */
#define LLK_DOUBLE_CLICK_DISTANCE 8

/* Turns a widget's mouse and touch events into LlkInput. It lives as long as the widget. */
typedef struct _LlkPointer LlkPointer;

/* Returns whether the input was wanted. */
typedef gboolean (*LlkPointerFunc) (GtkWidget *widget, const LlkInput *input);

LlkPointer *llk_pointer_new (GtkWidget *widget, LlkPointerFunc func);

/* The second half of a double-click whose first half was @press, on something else, will be ignored. */
void llk_pointer_ignore_second_click (LlkPointer *self, GdkEvent *press);
