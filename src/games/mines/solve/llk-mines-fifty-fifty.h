#pragma once

#include "games/mines/board/llk-mines-board.h"

/* A cell of a 50/50 that no later move can resolve, or -1. It must be guessed anyway, and its number is most
 * useful now. */
int llk_mines_find_fifty_fifty (const LlkMinesPosition *position, const double *odds);
