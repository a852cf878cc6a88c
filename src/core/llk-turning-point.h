#pragma once

#include "core/llk-rules.h"

/* Where a game turned from winnable to lost. The positions between these two are undecided. */
typedef struct
{
  int last_winnable; /* or -1 */
  int first_lost;    /* or the number of positions */
} LlkTurningPoint;

/* Each of @states follows from the one before by an ordinary move, which never makes a lost game winnable. */
LlkTurningPoint llk_turning_point_find (const GPtrArray *states, LlkBudget *budget);

/* Whether one move is proved to have lost the game: the one from the last winnable position. */
static inline gboolean
llk_turning_point_is_proved (LlkTurningPoint turn, const GPtrArray *states)
{
  return turn.last_winnable >= 0 && turn.first_lost == turn.last_winnable + 1
         && turn.first_lost < (int) states->len;
}
