#pragma once

#include "paint/llk-draw.h"

/* The surface that the games are played on, as an opaque image. Every table is dark enough for white text.
 * @id is a value of the "table" setting; any other gives the felt, and NULL plain black. For the main thread
 * only. */
cairo_surface_t *llk_table_image_render (const char *id, int width, int height, double scale, gboolean dark);
