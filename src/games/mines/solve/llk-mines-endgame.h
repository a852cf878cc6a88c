#pragma once

#include "core/llk-budget.h"
#include "games/mines/board/llk-mines-board.h"

#define LLK_MINES_ENDGAME_MAX_LAYOUTS 1000

/* The guess that wins in the most layouts under perfect play, or -1 if there is too much to search. */
int llk_mines_search_endgame (const LlkMinesPosition *position, const double *odds, LlkBudget *budget);
