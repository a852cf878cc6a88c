#pragma once

#include "core/llk-budget.h"
#include "games/link/board/llk-link-field.h"

/* The result of trying every sequence of moves from a position. Tiles are identified by their cell indexes
 * there. */
typedef struct
{
  gboolean is_complete; /* the budget lasted */
  guint8 *is_removable; /* by tile: some sequence removes it */
  GArray *longest;      /* guint16: the tiles of the longest finished sequence, in order of removal */
} LlkLinkContinuations;

LlkLinkContinuations llk_link_continuations_walk (const LlkLinkField *field, LlkBudget *budget);
void llk_link_continuations_clear (LlkLinkContinuations *ways);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LlkLinkContinuations, llk_link_continuations_clear)
