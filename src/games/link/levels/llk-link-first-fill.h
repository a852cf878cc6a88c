#pragma once

#include "games/link/levels/llk-link-wild-playout.h"

/* Gives kinds to the wild tiles of a @shape, with no regard to difficulty. The kinds of its other tiles count
 * towards @n_kinds, and new kinds take the lowest numbers that are free. */

/* The pictures that every built-in theme has. A kind that is added is never higher. */
#define LLK_LINK_FILL_MAX_KINDS 42

/* A shuffled board with an even count of every kind, which may not be winnable. @shape must have passed
 * llk_link_fill_first(). */
LlkLinkField *llk_link_fill_shuffled (const LlkLinkField *shape, guint n_kinds, LlkRandom *random);

/* The first board that is found to be winnable. @line gets its winning moves, as LlkLinkPair. The search ends
 * by itself, however large the budget. */
LlkLinkField *llk_link_fill_first (const LlkLinkField *shape, guint n_kinds, GArray **line, LlkRandom *random,
                                   LlkBudget *budget, GError **error);
