#pragma once

#include "core/llk-budget.h"
#include "core/llk-move.h"
#include "games/link/board/llk-link-field.h"

/* A tile's role in explaining a losing move. */
enum
{
  LLK_LINK_ROLE_INSTEAD = 1 << 0,  /* it is one of a pair that keeps the win */
  LLK_LINK_ROLE_STRANDED = 1 << 1, /* it can never leave after the move */
  LLK_LINK_ROLE_RINGED = 1 << 2,   /* it is one of the few stranded tiles to show, or its fuse is to blame */

  /* The ringed tiles may share one cause, without which the game is proved winnable after the move. */
  LLK_LINK_ROLE_BY_FUSE = 1 << 3, /* the fuses of these tiles */
  LLK_LINK_ROLE_BY_LOCKS = 1 << 4,
  LLK_LINK_ROLE_BY_ICE = 1 << 5,
  LLK_LINK_ROLE_BY_SLIDING = 1 << 6,
};

/* Returns a role for each cell of @before, where @losing loses the game and @instead does not. Marks that the
 * loss does not depend on are ignored. */
LlkNumbers *llk_link_losing_move_explain (const LlkLinkField *before, LlkLinkPair losing, LlkLinkPair instead,
                                          const LlkBudget *budget);

/* The same for a @field that is lost as it stands. */
LlkNumbers *llk_link_lost_board_explain (const LlkLinkField *field, const LlkBudget *budget);

/* How many cells have the flag @role. */
guint llk_link_count_role (const LlkNumbers *roles, guint32 role);
