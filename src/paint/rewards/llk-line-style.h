#pragma once

#include "paint/llk-draw.h"

/* The ways to draw the line of a link, and the sparks at its ends. */
typedef struct _LlkLineStyle LlkLineStyle;

/* No style paints further from the line's middle than this many of its widths. */
#define LLK_LINE_REACH 2

typedef struct
{
  const LlkPoint *points; /* each segment is level or upright */
  guint n_points;
  double width;
  double heat; /* from 0 to 1; a combo's line is bolder */
} LlkLine;

/* The default for NULL, and for any unknown @id. */
const LlkLineStyle *llk_line_style_find (const char *id);

void llk_line_style_draw (const LlkLineStyle *style, cairo_t *cr, const LlkLine *line);

/* The @index-th of the sparks that fly from a linked tile. */
void llk_line_style_draw_spark (const LlkLineStyle *style, cairo_t *cr, int index, LlkPoint center,
                                double radius, double angle);
