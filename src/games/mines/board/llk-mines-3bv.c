#include "games/mines/board/llk-mines-board.h"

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
