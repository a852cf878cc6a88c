#pragma once

#include "core/llk-budget.h"
#include "games/link/board/llk-link-field.h"

/* Every way on from a position, tried one by one. Tiles go by the indexes of their cells in that position. */
typedef struct
{
  gboolean is_complete; /* the budget lasted */
  guint8 *ever_goes;    /* by tile: some way removes it */
  GArray *longest; /* guint16: the tiles in the order of their going, on the longest way that was followed to
                      its end */
} LlkLinkContinuations;

LlkLinkContinuations llk_link_continuations_walk (const LlkLinkField *field, LlkBudget *budget);
void llk_link_continuations_clear (LlkLinkContinuations *ways);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LlkLinkContinuations, llk_link_continuations_clear)
