#pragma once

#include "core/llk-budget.h"
#include "core/llk-random.h"
#include "games/link/board/llk-link-field.h"

/* Plays out a board on which some tiles are wild: they have no kind yet, and link with any tile. */

/* No board has a tile of this kind. */
#define LLK_LINK_WILD ((LlkLinkKind) (LLK_LINK_MAX_CELLS + 1))

/* Returns the winning line, as LlkLinkPair, or NULL if this playout is lost. @urgency has an element for each
 * cell, 0 at first. Tiles that start in more urgent cells go first, and a loss raises the urgency of those
 * that caused it, so that the next playout does better. */
GArray *llk_link_play_wild (const LlkLinkField *field, guint *urgency, LlkRandom *random, LlkBudget *budget);
