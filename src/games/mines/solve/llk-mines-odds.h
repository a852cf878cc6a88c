#pragma once

#include "core/llk-budget.h"
#include "games/mines/board/llk-mines-board.h"

/* Each cell's exact chance of holding a mine, given the numbers and the total; free it with g_free().
 * It is exactly 0 for a cell that is open or proved safe, exactly 1 for a proved mine, and for no other.
 * Fails with LLK_GAME_ERROR_IMPOSSIBLE, naming a cell, or with LLK_GAME_ERROR_BUDGET. */
double *llk_mines_count_odds (const LlkMinesPosition *position, LlkBudget *budget, GError **error);

/* The index of the covered cell that is best to open next, given the position's odds. */
int llk_mines_choose_guess (const LlkMinesPosition *position, const double *odds, LlkBudget *budget);
