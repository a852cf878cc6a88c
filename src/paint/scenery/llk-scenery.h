#pragma once

#include "paint/llk-draw.h"

/* Fills @area with the scenery called @id, and returns whether there is one. */
gboolean llk_scenery_draw (const char *id, cairo_t *cr, LlkRect area);

/* The same, with the scenery in the distance, and open ground from @horizon down. */
void llk_scenery_draw_behind_ground (const char *id, cairo_t *cr, LlkRect area, double horizon);
LlkColor llk_scenery_get_ground_color (const char *id);
