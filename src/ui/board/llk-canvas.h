#pragma once

#include "paint/llk-display-list.h"

#include <gtk/gtk.h>

/* Shows a widget's display lists over an opaque backdrop, on whole device pixels, and repaints only where one
 * differs from the one before. */
typedef struct _LlkCanvas LlkCanvas;

/* @place is where the widget lies on its surface. @backdrop, which it takes, has the surface's scale and is
 * two units wider and taller than the widget. */
LlkCanvas *llk_canvas_new (cairo_surface_t *backdrop, LlkRect place);
void llk_canvas_free (LlkCanvas *canvas);

/* Takes @display_list. */
void llk_canvas_show (LlkCanvas *canvas, LlkDisplayList *display_list, GtkSnapshot *snapshot);
