#include "paint/llk-grid.h"

#include <math.h>

#define MIN_RING 8.0

static double
snap (double length, double scale)
{
  return floor (length * scale) / scale;
}

static double
room_for_one (double length, int n, const LlkGridStyle *style)
{
  return fmin (style->max_cell, fmin (length / (n + 2 * style->ring), (length - 2 * MIN_RING) / n));
}

LlkGrid
llk_grid_fit (int columns, int rows, LlkRect area, double scale, const LlkGridStyle *style)
{
  const double width = room_for_one (area.width, columns, style);
  const double height = room_for_one (area.height, rows, style);
  LlkGrid grid = { .columns = columns, .rows = rows };

  grid.cell_width = fmax (1, snap (fmin (width, height * style->max_aspect), scale));
  grid.cell_height = fmax (1, snap (fmin (height, width / style->min_aspect), scale));
  grid.x = snap (area.x + (area.width - columns * grid.cell_width) / 2, scale);
  grid.y = snap (area.y + (area.height - rows * grid.cell_height) / 2, scale);
  return grid;
}

LlkPoint
llk_grid_measure (int columns, int rows, double side, const LlkGridStyle *style)
{
  const double height = ceil (side / fmin (1, style->max_aspect));

  return (LlkPoint){ ceil (columns * side + 2 * fmax (MIN_RING, style->ring * side) + 0.01),
                     ceil (rows * height + 2 * fmax (MIN_RING, style->ring * height) + 0.01) };
}

LlkPoint
llk_grid_place_at (const LlkGrid *grid, LlkPoint point)
{
  const double across = (point.x - grid->x) / grid->cell_width;
  const double down = (point.y - grid->y) / grid->cell_height;

  return grid->is_turned ? (LlkPoint){ down, across } : (LlkPoint){ across, down };
}

LlkCell
llk_grid_cell_at (const LlkGrid *grid, LlkPoint point)
{
  const LlkPoint place = llk_grid_place_at (grid, point);

  return LLK_CELL ((int) floor (place.x), (int) floor (place.y));
}
