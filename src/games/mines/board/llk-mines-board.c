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

/* With @seen, only what is not wholly open there counts. */
static guint
count_3bv (const LlkMinesBoard *board, const LlkMinesPosition *seen, guint *n_openings)
{
  const int n_cells = board->width * board->height;
  g_autofree guint8 *opened = g_new0 (guint8, n_cells);
  g_autofree int *zeros = g_new (int, n_cells);
  guint openings = 0;
  guint lone = 0;

  for (int start = 0; start < n_cells; start++)
    {
      gboolean is_left = seen == NULL;
      int n_zeros = 0;
      int neighbors[8];

      if (board->cells[start] != 0 || opened[start])
        continue;

      opened[start] = TRUE;
      zeros[n_zeros++] = start;
      while (n_zeros > 0)
        {
          const int zero = zeros[--n_zeros];

          is_left = is_left || seen->cells[zero] == LLK_MINES_COVERED;
          for (int k = llk_mines_map_list_neighbors (board, zero, neighbors); k-- > 0;)
            {
              if (!opened[neighbors[k]] && board->cells[neighbors[k]] == 0)
                zeros[n_zeros++] = neighbors[k];
              opened[neighbors[k]] = TRUE;
            }
        }
      openings += is_left;
    }

  for (int i = 0; i < n_cells; i++)
    lone += !opened[i] && board->cells[i] != LLK_MINES_MINE
            && (seen == NULL || seen->cells[i] == LLK_MINES_COVERED);
  if (n_openings != NULL)
    *n_openings = openings;
  return openings + lone;
}

guint
llk_mines_board_measure_3bv (const LlkMinesBoard *board, guint *n_openings)
{
  return count_3bv (board, NULL, n_openings);
}

guint
llk_mines_board_count_3bv_left (const LlkMinesBoard *board, const LlkMinesPosition *seen)
{
  return count_3bv (board, seen, NULL);
}
