#pragma once

#include "model/match/llk-match.h"

typedef struct
{
  gboolean found;
  guint n_moves; /* how many of the player's moves lead to the position */
  gboolean sure; /* the position after it is proved lost, not merely undecided */
} LlkLastWinnable;

/* Finds the last position of a match that is proved winnable. It leaves the match there: give it a copy. */
LlkLastWinnable llk_last_winnable_find (LlkMatch *match, LlkBudget *budget);
