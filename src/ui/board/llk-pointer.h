#pragma once

#include "paint/llk-view.h"

#include <gtk/gtk.h>

/* Turns a widget's mouse and touch events into LlkInput. It lives as long as the widget. */
typedef struct _LlkPointer LlkPointer;

/* Returns whether the input was wanted. */
typedef gboolean (*LlkPointerFunc) (GtkWidget *widget, const LlkInput *input);

LlkPointer *llk_pointer_new (GtkWidget *widget, LlkPointerFunc func);
