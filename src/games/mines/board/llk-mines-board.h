#pragma once

#include "core/llk-cell.h"

/* The grid of a Mines game, both as it is and as the player sees it. */

#define LLK_MINES_MAX_SIDE 100
#define LLK_MINES_MAX_CELLS (LLK_MINES_MAX_SIDE * LLK_MINES_MAX_SIDE)

/* Besides these, a cell holds the number of mines around it, from 0 to 8. */
#define LLK_MINES_MINE 9     /* on a board */
#define LLK_MINES_COVERED 10 /* in a position */

typedef struct
{
  int width;
  int height;
  guint n_mines;
  guint8 *cells; /* row by row */
} LlkMinesMap;

/* The real board: every cell is a number or a mine. */
typedef LlkMinesMap LlkMinesBoard;

/* What a player knows: the total, and every cell as a number or as covered. Flags prove nothing, and are left
 * out. */
typedef LlkMinesMap LlkMinesPosition;

LlkMinesMap *llk_mines_map_new (int width, int height, guint n_mines, guint8 fill);
LlkMinesMap *llk_mines_map_copy (const LlkMinesMap *grid);
void llk_mines_map_free (LlkMinesMap *grid);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkMinesMap, llk_mines_map_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkMinesBoard, llk_mines_map_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkMinesPosition, llk_mines_map_free)

/* Stores the indexes of the cells around @index, and returns how many there are. */
int llk_mines_map_list_neighbors (const LlkMinesMap *grid, int index, int neighbors[8]);

/* Once the mines are in place, sets every other cell's number, and the total. */
void llk_mines_board_count (LlkMinesBoard *board);

/* The fewest clicks that clear the board. @n_openings may be NULL. */
guint llk_mines_board_measure_3bv (const LlkMinesBoard *board, guint *n_openings);

/* How many of those clicks are still to make in @seen. */
guint llk_mines_board_count_3bv_left (const LlkMinesBoard *board, const LlkMinesPosition *seen);

static inline gboolean
llk_mines_map_contains (const LlkMinesMap *grid, LlkCell cell)
{
  return llk_cell_is_within (cell, grid->width, grid->height);
}

static inline int
llk_mines_map_index (const LlkMinesMap *grid, LlkCell cell)
{
  return cell.row * grid->width + cell.column;
}

static inline LlkCell
llk_mines_map_cell (const LlkMinesMap *grid, int index)
{
  return LLK_CELL (index % grid->width, index / grid->width);
}
