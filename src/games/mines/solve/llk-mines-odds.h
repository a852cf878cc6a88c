#pragma once

#include "core/llk-budget.h"
#include "games/mines/board/llk-mines-board.h"

/* Each cell's exact chance of holding a mine, given the numbers and the total; free it with g_free().
 * It is exactly 0 for a cell that is open or proved safe, exactly 1 for a proved mine, and for no other.
 * Fails with LLK_GAME_ERROR_IMPOSSIBLE, naming a cell, or with LLK_GAME_ERROR_BUDGET. */
double *llk_mines_count_odds (const LlkMinesPosition *position, LlkBudget *budget, GError **error);

/* The index of the covered cell that is best to open next, given the position's odds. */
int llk_mines_choose_guess (const LlkMinesPosition *position, const double *odds, LlkBudget *budget);

#define LLK_MINES_ENDGAME_MAX_LAYOUTS 1000

/* The guess that wins in the most layouts under perfect play, or -1 if there is too much to search. */
int llk_mines_search_endgame (const LlkMinesPosition *position, const double *odds, LlkBudget *budget);

/* A cell of a 50/50 that no later move can resolve, or -1. It must be guessed anyway, and its number is most
 * useful now. */
int llk_mines_find_fifty_fifty (const LlkMinesPosition *position, const double *odds);
