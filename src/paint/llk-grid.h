#pragma once

#include "core/llk-cell.h"
#include "paint/llk-draw.h"

/* Where a board's cells lie in its area. Cells start and end on whole device pixels. */
typedef struct
{
  int columns;
  int rows;
  double x;
  double y;
  double cell_width; /* on screen, like the height */
  double cell_height;
  gboolean is_turned;  /* transposed: columns run across the area, and rows down it */
  LlkPoint least_size; /* the room that it needs: in less, it scrolls. Zeros if it never does. */
} LlkGrid;

typedef struct
{
  double min_aspect; /* a cell's width over its height */
  double max_aspect;
  double max_cell;
  double ring; /* the margin on each side, in cells */
  gboolean may_turn;
  double min_cell; /* overrides the default minimum, or 0 */
} LlkGridStyle;

/* The largest grid that fits in the middle of @area. */
LlkGrid llk_grid_fit (int columns, int rows, LlkRect area, double scale, const LlkGridStyle *style);

/* The smallest area in which the grid's cells are at least @side wide and high. */
LlkPoint llk_grid_measure (int columns, int rows, double side, const LlkGridStyle *style);

/* The column and the row at @point, with fractions. */
LlkPoint llk_grid_place_at (const LlkGrid *grid, LlkPoint point);

/* The cell under @point; it may lie beyond the grid. */
LlkCell llk_grid_cell_at (const LlkGrid *grid, LlkPoint point);

static inline LlkRect
llk_grid_rect (const LlkGrid *grid, double column, double row)
{
  return (LlkRect){ grid->x + (grid->is_turned ? row : column) * grid->cell_width,
                    grid->y + (grid->is_turned ? column : row) * grid->cell_height, grid->cell_width,
                    grid->cell_height };
}

/* The top left of a cell, where its stamp goes. */
static inline LlkPoint
llk_grid_corner (const LlkGrid *grid, double column, double row)
{
  const LlkRect rect = llk_grid_rect (grid, column, row);

  return (LlkPoint){ rect.x, rect.y };
}

static inline LlkRect
llk_grid_bounds (const LlkGrid *grid)
{
  return (LlkRect){ grid->x, grid->y, (grid->is_turned ? grid->rows : grid->columns) * grid->cell_width,
                    (grid->is_turned ? grid->columns : grid->rows) * grid->cell_height };
}

static inline gboolean
llk_grid_contains (const LlkGrid *grid, LlkCell cell)
{
  return llk_cell_is_within (cell, grid->columns, grid->rows);
}

static inline gboolean
llk_grid_equal (const LlkGrid *one, const LlkGrid *other)
{
  return one->columns == other->columns && one->rows == other->rows && one->is_turned == other->is_turned
         && llk_rect_equal (llk_grid_bounds (one), llk_grid_bounds (other));
}
