#pragma once

#include "games/mines/solve/llk-mines-big-count.h"
#include "games/mines/solve/llk-mines-frontier.h"

/* Counts the mine layouts that fit a position, and from them each cell's odds. */

typedef enum
{
  LLK_MINES_COUNT_DONE,
  LLK_MINES_COUNT_BAD_NUMBER,
  LLK_MINES_COUNT_BAD_TOTAL,
  LLK_MINES_COUNT_TOO_LARGE,
} LlkMinesCountStatus;

typedef struct
{
  LlkMinesCountStatus status;
  LlkMinesBigCount layouts; /* that fit the position */
  int culprit;              /* the cell of the bad number */
} LlkMinesCount;

/* Counts the layouts that fit @position. Once done, it has filled @odds as llk_mines_count_odds() describes.
 */
LlkMinesCount llk_mines_count (const LlkMinesPosition *position, LlkBudget *budget, double *odds);
