#pragma once

#include "games/mines/play/llk-mines-rules.h"

/* Finds the numbers that prove a cell safe, to explain a hint. */

/* The simplest safe cell that one number, or two that share cells, prove; of those the nearest to @near.
 * The hint's cell is LLK_MINES_NO_CELL if there is none. */
LlkMinesHint llk_mines_find_simple_proof (const LlkMinesPosition *position, int near);

/* Open numbers that prove @cell safe without the total, the nearest first. All of them are needed, unless
 * @budget ran out. Returns NULL if no proof was found. The position must be a possible one. */
LlkNumbers *llk_mines_prove_cell (const LlkMinesPosition *position, int cell, LlkBudget *budget);

/* Stores the covered cells around @index, and returns how many there are. */
int llk_mines_list_covered (const LlkMinesPosition *position, int index, int covered[8]);

/* The square of the distance between two cells; 0 if @near is LLK_MINES_NO_CELL. */
int llk_mines_measure_distance (const LlkMinesPosition *position, int cell, int near);
