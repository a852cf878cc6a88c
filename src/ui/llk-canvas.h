#pragma once

#include <gtk/gtk.h>

/* An opaque picture that is drawn whole with cairo, but reaches the screen only where it has changed. */
typedef struct _LlkCanvas LlkCanvas;

LlkCanvas *llk_canvas_new (int width, int height, int scale);
void llk_canvas_free (LlkCanvas *canvas);

/* Returns a new context for the next frame, which must cover every pixel of its clip. @margin is the width at
 * each side that holds only the unchanging background; the clip leaves out what of it is there already. */
cairo_t *llk_canvas_begin (LlkCanvas *canvas, int margin);
void llk_canvas_snapshot (LlkCanvas *canvas, GtkSnapshot *snapshot);
