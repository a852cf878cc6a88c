#pragma once

#include "paint/llk-draw.h"

/* Decodes, scales and draws bitmaps. */

/* NULL if @png is damaged. */
cairo_surface_t *llk_bitmap_decode (GBytes *png);

/* The pixels of one row, as premultiplied ARGB. */
const guint32 *llk_bitmap_get_row (cairo_surface_t *bitmap, int row);

/* A new image of @bitmap, stretched to this many pixels. */
cairo_surface_t *llk_bitmap_resize (cairo_surface_t *bitmap, int width, int height);

/* Draws @bitmap as large as fits in the middle of @box. */
void llk_bitmap_draw (cairo_t *cr, cairo_surface_t *bitmap, LlkRect box);
