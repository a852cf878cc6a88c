#pragma once

#include <gtk/gtk.h>

/* An opaque picture that is drawn with cairo, and reaches the screen only where it has changed. */
typedef struct _LlkCanvas LlkCanvas;

LlkCanvas *llk_canvas_new (int width, int height, int scale);
void llk_canvas_free (LlkCanvas *canvas);

/* Takes @damage, outside which the next frame is as the last. Returns a new context that is clipped to it. */
cairo_t *llk_canvas_begin (LlkCanvas *canvas, cairo_region_t *damage);
void llk_canvas_snapshot (LlkCanvas *canvas, GtkSnapshot *snapshot);
