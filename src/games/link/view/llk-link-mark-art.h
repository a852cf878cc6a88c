#pragma once

#include "games/link/board/llk-link-marks.h"
#include "paint/llk-draw.h"

/* Draws marks. Each has its own shape, so none relies on colour. @cell is the whole cell. */

void llk_link_draw_mark (cairo_t *cr, LlkLinkMark mark, LlkRect cell, gboolean has_tile);

/* What has just happened to @mark, at @t from 0 to 1: ice melts, a lock springs open, a fuse flares. */
void llk_link_draw_mark_change (cairo_t *cr, LlkLinkMark mark, LlkRect cell, double t);

/* The marks at one size, each rendered when it is first drawn. */
typedef struct _LlkLinkMarkImages LlkLinkMarkImages;

LlkLinkMarkImages *llk_link_mark_images_new (double cell_width, double cell_height, double scale);
void llk_link_mark_images_free (LlkLinkMarkImages *images);

LlkStamp llk_link_mark_images_get (LlkLinkMarkImages *images, LlkLinkMark mark, gboolean has_tile,
                                   LlkPoint corner, double alpha);
