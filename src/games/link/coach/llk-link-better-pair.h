#pragma once

#include "core/llk-budget.h"
#include "games/link/board/llk-link-field.h"

/* Chooses the pair to link in place of @losing, and returns a winning line that starts with it. The best is a
 * tile of @losing with another partner, and the next best is another pair of that kind. If neither is proved
 * to win, the result is @known, which is any winning line of @field. */
GArray *llk_link_better_pair_find (const LlkLinkField *field, LlkLinkPair losing, GArray *known,
                                   const LlkBudget *budget);
