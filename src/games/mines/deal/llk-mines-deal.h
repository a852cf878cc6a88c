#pragma once

#include "core/llk-budget.h"
#include "core/llk-random.h"
#include "games/mines/board/llk-mines-board.h"

/* Difficulties, and the laying of mines. */

typedef struct
{
  const char *id;
  int width;
  int height;
  guint n_mines;
} LlkMinesDifficulty;

#define LLK_MINES_N_DIFFICULTIES 3

extern const LlkMinesDifficulty llk_mines_difficulties[LLK_MINES_N_DIFFICULTIES];

/* Returns NULL for `custom` and for unknown ids. */
const LlkMinesDifficulty *llk_mines_difficulty_find (const char *id);

/* Lays mines so that @start is free. With @no_guess its neighbours are free too, and the whole board follows
 * by logic. Fails with LLK_GAME_ERROR_IMPOSSIBLE if the mines do not fit, or with LLK_GAME_ERROR_BUDGET.
 * The work has its own bound in nodes; @budget, which may be NULL, is for cancelling. */
LlkMinesBoard *llk_mines_deal (const LlkMinesDifficulty *difficulty, LlkCell start, gboolean no_guess,
                               LlkRandom *random, LlkBudget *budget, GError **error);
