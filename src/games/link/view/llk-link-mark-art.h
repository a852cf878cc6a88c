#pragma once

#include "games/link/board/llk-link-marks.h"
#include "paint/llk-draw.h"

/* Draws marks. Each has its own shape, so none relies on colour. @cell is the whole cell. */

void llk_link_draw_mark (cairo_t *cr, LlkLinkMark mark, LlkRect cell, gboolean has_tile);

/* What has just happened to @mark, at @t from 0 to 1: ice melts, a lock springs open, a fuse flares. */
void llk_link_draw_mark_change (cairo_t *cr, LlkLinkMark mark, LlkRect cell, double t);

/* The mark for the cell at @place. Each is rendered once and kept in @images, which is for one size and
 * scale. */
LlkStamp llk_link_mark_get_stamp (GHashTable *images, LlkLinkMark mark, gboolean has_tile, LlkRect place,
                                  double scale, double alpha);
