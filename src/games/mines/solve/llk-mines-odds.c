#include "games/mines/solve/llk-mines-odds.h"

#include "core/llk-error.h"
#include "games/mines/solve/llk-mines-count.h"

#include <glib/gi18n.h>

double *
llk_mines_count_odds (const LlkMinesPosition *position, LlkBudget *budget, GError **error)
{
  g_autofree double *odds = g_new (double, (gsize) position->width * position->height);
  const LlkMinesCount count = llk_mines_count (position, budget, odds);
  const LlkCell culprit = llk_mines_map_cell (position, count.culprit);

  if (count.status == LLK_MINES_COUNT_DONE)
    return g_steal_pointer (&odds);
  if (count.status == LLK_MINES_COUNT_BAD_NUMBER)
    llk_impossible (error, _ ("No layout of mines fits the %d in row %d, column %d"),
                    position->cells[count.culprit], culprit.row + 1, culprit.column + 1);
  else if (count.status == LLK_MINES_COUNT_BAD_TOTAL)
    llk_impossible (error,
                    ngettext ("No layout fits a total of %u mine", "No layout fits a total of %u mines",
                              position->n_mines),
                    position->n_mines);
  else
    g_set_error_literal (error, LLK_GAME_ERROR, LLK_GAME_ERROR_BUDGET,
                         _ ("This position is too large to count"));
  return NULL;
}
