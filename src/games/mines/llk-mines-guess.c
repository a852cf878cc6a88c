#include "games/mines/llk-mines-odds.h"

int
llk_mines_choose_guess (const LlkMinesPosition *position, const double *odds, G_GNUC_UNUSED LlkBudget *budget)
{
  int best = -1;

  for (int i = 0; i < position->width * position->height; i++)
    if (position->cells[i] == LLK_MINES_COVERED && (best < 0 || odds[i] < odds[best]))
      best = i;
  return best;
}
