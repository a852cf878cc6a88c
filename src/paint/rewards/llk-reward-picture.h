#pragma once

#include "paint/llk-draw.h"

/* Samples of the link line and of the tile back called @id, for a dark background. A low @area gets a
 * simpler picture. */
void llk_reward_picture_draw_line (const char *id, cairo_t *cr, LlkRect area);
void llk_reward_picture_draw_back (const char *id, cairo_t *cr, LlkRect area);
