#pragma once

#include "core/llk-level-pack.h"
#include "paint/llk-draw.h"

/* The layout of a whole pack of levels in one picture. The chapters lie side by side in rows, and one road
 * winds through them all, from the bottom left to the top. */

#define LLK_PANORAMA_MAX_ROWS 5

typedef struct
{
  LlkRect area;
  int n_chapters;
  int n_rows;
  int row_lengths[LLK_PANORAMA_MAX_ROWS]; /* in chapters, from the bottom */
  double unit;                            /* the room for one level */
} LlkPanorama;

/* Takes the number of rows that gives a level the most room. */
LlkPanorama llk_panorama_lay_out (LlkRect area, int n_chapters);

/* Where the scenery of @chapter lies, which counts from 0. */
LlkRect llk_panorama_get_panel (const LlkPanorama *panorama, int chapter);

/* The point of the road at @along, from 0 to 1, through @chapter. */
LlkPoint llk_panorama_locate (const LlkPanorama *panorama, int chapter, double along);

/* Adds to the path the road between two places. A place is a chapter plus a fraction of it. */
void llk_panorama_add_road (const LlkPanorama *panorama, cairo_t *cr, double from, double to);

/* Fills the area with the chapters' sceneries, each fading into its neighbours. */
void llk_panorama_draw_sceneries (const LlkPanorama *panorama, cairo_t *cr, const LlkChapter *chapters);
