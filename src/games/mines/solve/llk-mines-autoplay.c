#include "games/mines/solve/llk-mines-autoplay.h"

#include "games/mines/solve/llk-mines-odds.h"

/* In nodes, so that a seed gives one result on every machine. */
#define NODES_PER_TURN 20000000

/* Lists every safe cell, or else one guess, from the position alone. Returns 0 on failure. */
static int
choose_cells (const LlkMinesPosition *position, int *cells, GError **error)
{
  LlkBudget budget = llk_budget_of_nodes (NODES_PER_TURN);
  g_autofree double *odds = llk_mines_count_odds (position, &budget, error);
  int n = 0;

  if (odds == NULL)
    return 0;
  for (int i = 0; i < position->width * position->height; i++)
    if (position->cells[i] == LLK_MINES_COVERED && odds[i] == 0)
      cells[n++] = i;
  if (n == 0)
    cells[n++] = llk_mines_choose_guess (position, odds, &budget);
  return n;
}

/* Opens the first @n of @cells, which has room for the whole board, and floods from zeros.
 * Returns how many cells opened, or -1 for a mine. */
static int
open_cells (const LlkMinesBoard *board, LlkMinesPosition *position, int *cells, int n)
{
  for (int i = 0; i < n; i++)
    {
      if (board->cells[cells[i]] == LLK_MINES_MINE)
        return -1;
      position->cells[cells[i]] = board->cells[cells[i]];
    }
  for (int i = 0; i < n; i++)
    {
      int neighbors[8];

      if (board->cells[cells[i]] != 0)
        continue;
      for (int k = llk_mines_map_list_neighbors (board, cells[i], neighbors); k-- > 0;)
        if (position->cells[neighbors[k]] == LLK_MINES_COVERED)
          {
            position->cells[neighbors[k]] = board->cells[neighbors[k]];
            cells[n++] = neighbors[k];
          }
    }
  return n;
}

gboolean
llk_mines_autoplay (const LlkMinesDifficulty *difficulty, LlkRandom *random, LlkMinesWatchFunc watch,
                    gpointer data, gboolean *won, GError **error)
{
  LlkBudget budget = llk_budget_of_nodes (G_MAXINT64);
  g_autoptr (LlkMinesBoard) board =
      llk_mines_deal (difficulty, LLK_CELL (0, 0), FALSE, random, &budget, error);
  g_autoptr (LlkMinesPosition) position =
      llk_mines_map_new (difficulty->width, difficulty->height, difficulty->n_mines, LLK_MINES_COVERED);
  g_autofree int *cells = g_new0 (int, (gsize) difficulty->width * difficulty->height);
  int n_left = difficulty->width * difficulty->height - (int) difficulty->n_mines;

  if (board == NULL)
    return FALSE;
  for (int n = 1; n > 0; n = choose_cells (position, cells, error))
    {
      const int n_opened = open_cells (board, position, cells, n);

      *won = n_opened == n_left;
      if (n_opened < 0 || *won)
        return TRUE;
      n_left -= n_opened;
      if (watch != NULL)
        watch (position, data);
    }
  return FALSE;
}
