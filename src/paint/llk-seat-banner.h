#pragma once

#include "paint/llk-draw.h"

/* What a scoreboard says of one board, in letters that grow with the room that they have. */
typedef struct
{
  const char *name;
  gboolean is_computer;
  LlkColor color;
  const char *figure; /* the pairs left, or the time of its finish */
  double progress;    /* from 0 to 1 */
  gboolean leads;
  const char *stamp; /* a few words to lay over the board, or NULL */
} LlkSeatBanner;

/* The avatar, the name and the figure in a row, over a bar of progress. The leader's is filled with its
 * colour, and has a star. */
void llk_seat_banner_draw (const LlkSeatBanner *banner, cairo_t *cr, LlkRect area);

/* Dims @area, and shows the stamp in its middle. */
void llk_seat_banner_draw_stamp (const LlkSeatBanner *banner, cairo_t *cr, LlkRect area);
