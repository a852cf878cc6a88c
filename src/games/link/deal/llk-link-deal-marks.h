#pragma once

/* Deals boards that have marks. */

#include "core/llk-budget.h"
#include "core/llk-random.h"
#include "games/link/board/llk-link-field.h"

/* llk_link_construct() for a marked field: the solver wins it as if all its tiles were alike. With @may_move,
 * only tiles with no mark go to other cells, and only to cells with none. */
GArray *llk_link_construct_marked (LlkLinkField *field, const GArray *pair_kinds, gboolean may_move,
                                   LlkRandom *random, LlkBudget *budget, GError **error);

/* Puts marks with the given @flags on an unmarked shape, where they leave it a deal that can be won. A shape
 * that is too small or too tight gets fewer, or none. */
void llk_link_scatter_marks (LlkLinkField *shape, LlkLinkMark flags, LlkRandom *random,
                             const LlkBudget *budget);
