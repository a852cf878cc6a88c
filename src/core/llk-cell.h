#pragma once

#include <glib.h>

/* A place on a board, from 0 at the top left. Files and messages count from 1. */
typedef struct
{
  int column;
  int row;
} LlkCell;

#define LLK_CELL(column, row) ((LlkCell){ (column), (row) })

static inline gboolean
llk_cell_equal (LlkCell a, LlkCell b)
{
  return a.column == b.column && a.row == b.row;
}

static inline gboolean
llk_cell_is_within (LlkCell cell, int width, int height)
{
  return cell.column >= 0 && cell.column < width && cell.row >= 0 && cell.row < height;
}

static inline LlkCell
llk_cell_add (LlkCell cell, LlkCell offset)
{
  return LLK_CELL (cell.column + offset.column, cell.row + offset.row);
}

/* In steps along rows and columns. */
static inline int
llk_cell_distance (LlkCell a, LlkCell b)
{
  return ABS (a.column - b.column) + ABS (a.row - b.row);
}
