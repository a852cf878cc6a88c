#pragma once

#include "games/mines/board/llk-mines-board.h"

/* A cell of a 50/50 that no later move can settle, or -1. Its risk must be run anyway, and what it shows
 * is worth most now. */
int llk_mines_find_fifty_fifty (const LlkMinesPosition *position, const double *odds);
