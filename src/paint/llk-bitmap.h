#pragma once

#include "paint/llk-draw.h"

/* Decodes, scales and draws bitmaps. */

/* NULL if @png is damaged. */
cairo_surface_t *llk_bitmap_decode (GBytes *png);

/* A new image of @bitmap, stretched to this many pixels. */
cairo_surface_t *llk_bitmap_resize (cairo_surface_t *bitmap, int width, int height);

/* Draws @bitmap as large as fits in the middle of @box. */
void llk_bitmap_draw (cairo_t *cr, cairo_surface_t *bitmap, LlkRect box);
