#pragma once

#include "core/llk-budget.h"
#include "core/llk-random.h"
#include "games/link/board/llk-link-field.h"

/* Places the kinds on a drawn shape, for the Journey, the Trail and the editor. */

typedef struct
{
  int wins;      /* the careless wins to aim for, in percent */
  int tolerance; /* in points, on either side */
  guint n_kinds; /* or 0 to have it chosen */
  int depth;     /* no key or fuse should be within reach before this move; 0 for any */
} LlkLinkFillTarget;

/* Gives a kind to each tile of @field for which @is_fixed, which may be NULL, is 0, so that the board can be
 * won. Returns the winning line, as LlkLinkPair. When the nodes of @budget run out, the result is the nearest
 * to @target that was found. A node is about half a microsecond's work. On failure the field is unchanged.
 *
 * Cancelling @budget is a failure. A tolerance that takes in every rate gives the first winnable filling. The
 * fixed kinds count towards n_kinds, and no kind above 42 is added. Ids are never changed. */
GArray *llk_link_fill (LlkLinkField *field, const guint8 *is_fixed, const LlkLinkFillTarget *target,
                       LlkRandom *random, LlkBudget *budget, GError **error);
