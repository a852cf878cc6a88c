#pragma once

#include "paint/llk-draw.h"

/* Icons that all games share. Each extends about @radius from @center. */

/* One that is not full is an outline. */
void llk_emblem_heart (cairo_t *cr, LlkPoint center, double radius, gboolean is_full);
void llk_emblem_star (cairo_t *cr, LlkPoint center, double radius, gboolean is_full);

/* The round seal on a day that was won: solid for one that was won on time, and otherwise hollow. */
void llk_emblem_seal (cairo_t *cr, LlkPoint center, double radius, gboolean is_solid);

/* The chequered flag of a race, on its pole. */
void llk_emblem_flag (cairo_t *cr, LlkPoint center, double radius);
