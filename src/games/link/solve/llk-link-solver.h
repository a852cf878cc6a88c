#pragma once

#include "core/llk-rules.h"
#include "games/link/board/llk-link-field.h"
#include "games/link/solve/llk-link-transposition-table.h"

/* Decides whether @field can be cleared under its rule. The verdict is never wrong, and without a deadline it
 * depends on the field, the seed and the budget alone. For a winnable field, @line, which may be NULL,
 * receives the moves as LlkLinkPair. Uses at most 64 MB. A node of the budget is about half a microsecond's
 * work on any board. Lost positions are remembered by 128-bit fingerprints: see
 * llk-link-transposition-table.h. */
LlkVerdict llk_link_solve (const LlkLinkField *field, guint64 seed, LlkBudget *budget, GArray **line);

/* The same verdict, sooner where @lost holds what was learned of other positions of the same game. Their
 * tiles must have the same ids, and no shuffle may lie between them. */
LlkVerdict llk_link_solve_with (const LlkLinkField *field, guint64 seed, LlkBudget *budget,
                                LlkLinkTranspositionTable *lost);

/* The first kind, in reading order, with an odd number of tiles; or LLK_LINK_EMPTY. */
LlkLinkKind llk_link_find_odd_kind (const LlkLinkField *field);
