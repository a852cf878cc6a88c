#pragma once

#include "paint/llk-draw.h"

/* The surface that the games are played on, as an opaque image. Every table is dark enough for white text. */
cairo_surface_t *llk_table_render (int width, int height, double scale, gboolean dark);
