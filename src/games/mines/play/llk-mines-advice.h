#pragma once

#include "games/mines/play/llk-mines-rules.h"

#define LLK_MINES_CERTAIN 1000000

/* Answers from the open numbers and the total alone.
 *
 * LLK_QUESTION_ODDS: a number for each cell, its chance of a mine in millionths; 0 and a million are proved.
 * LLK_QUESTION_REVIEW: the indexes of the covered cells that are provably safe.
 * For both, the numbers are NULL if the position is too large to count. */
LlkAnswer llk_mines_think (const LlkState *state, LlkQuestion question, LlkBudget *budget);

/* The coach reports a guess that was made while a cell was provably safe, and lists those cells. */
extern const LlkCoach llk_mines_coach;
