#pragma once

#include "paint/llk-draw.h"

/* The road of a map. It enters at the bottom left, winds up in rows, and leaves at a side. */

#define LLK_ROAD_N_STOPS 10

/* The box of a stop is as wide as the road's unit. These are its height, and how far below its top it meets
 * the road, in units. */
#define LLK_STOP_HEIGHT 1.3
#define LLK_STOP_FOOT 0.94

typedef struct
{
  double width;
  double unit;
  double span;    /* of a row of stops */
  double bottom;  /* where the lowest row runs */
  double pitch;   /* from one row to the next */
  double horizon; /* the ground must begin above this */
  int n_rows;
} LlkRoad;

/* Lays a road along the bottom of an area, and leaves the top free where there is room. */
LlkRoad llk_road_lay_out (double width, double height);

/* @stop counts from 0, along the road. */
LlkRect llk_road_get_stop (const LlkRoad *road, int stop);

/* @ground is the colour that the road runs through. */
void llk_road_draw (const LlkRoad *road, cairo_t *cr, LlkColor ground);
