#include "games/mines/board/llk-mines-board.h"

LlkMinesMap *
llk_mines_map_new (int width, int height, guint n_mines, guint8 fill)
{
  const gsize n_cells = (gsize) width * height;
  LlkMinesMap *grid = g_new (LlkMinesMap, 1);

  *grid = (LlkMinesMap){ width, height, n_mines, memset (g_malloc (n_cells), fill, n_cells) };
  return grid;
}

LlkMinesMap *
llk_mines_map_copy (const LlkMinesMap *grid)
{
  LlkMinesMap *copy = g_memdup2 (grid, sizeof *grid);

  copy->cells = g_memdup2 (grid->cells, (gsize) grid->width * grid->height);
  return copy;
}

void
llk_mines_map_free (LlkMinesMap *grid)
{
  g_free (grid->cells);
  g_free (grid);
}

int
llk_mines_map_list_neighbors (const LlkMinesMap *grid, int index, int neighbors[8])
{
  const LlkCell cell = llk_mines_map_cell (grid, index);
  int n = 0;

  for (int row = MAX (0, cell.row - 1); row <= MIN (grid->height - 1, cell.row + 1); row++)
    for (int column = MAX (0, cell.column - 1); column <= MIN (grid->width - 1, cell.column + 1); column++)
      if (row != cell.row || column != cell.column)
        neighbors[n++] = row * grid->width + column;
  return n;
}

void
llk_mines_board_count (LlkMinesBoard *board)
{
  const int n_cells = board->width * board->height;
  int neighbors[8];

  board->n_mines = 0;
  for (int i = 0; i < n_cells; i++)
    if (board->cells[i] != LLK_MINES_MINE)
      board->cells[i] = 0;

  for (int i = 0; i < n_cells; i++)
    if (board->cells[i] == LLK_MINES_MINE)
      {
        board->n_mines++;
        for (int k = llk_mines_map_list_neighbors (board, i, neighbors); k-- > 0;)
          board->cells[neighbors[k]] += board->cells[neighbors[k]] != LLK_MINES_MINE;
      }
}
