#pragma once

#include "paint/llk-draw.h"

/* Fills @area with the scenery called @id, and returns whether there is one. */
gboolean llk_scenery_draw (const char *id, cairo_t *cr, LlkRect area);
