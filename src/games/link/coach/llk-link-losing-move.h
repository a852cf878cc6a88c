#pragma once

#include "core/llk-budget.h"
#include "core/llk-move.h"
#include "games/link/board/llk-link-field.h"

/* What a tile has to do with a losing move: flags, and above them the move, from 1, that takes it on the
 * longest way found. That way is given only where no tile is proved stranded. */
enum
{
  LLK_LINK_ROLE_INSTEAD = 1 << 0,   /* it is one of a pair that keeps the win */
  LLK_LINK_ROLE_STRANDED = 1 << 1,  /* it can never leave after the move */
  LLK_LINK_ROLE_LEFT_OVER = 1 << 2, /* by that way */
  LLK_LINK_ROLE_TELLING = 1 << 3,   /* one of the few stranded tiles to point at */
  LLK_LINK_ROLE_LATE = 1 << 4,      /* one of those, whose fuse is what loses the game */
  LLK_LINK_ROLE_STEP = 1 << 5,
};

/* A role for each cell of @before, where @losing loses the game and @instead does not. Marks that
 * the loss does not depend on have no say in which tiles are stranded. */
LlkNumbers *llk_link_blame (const LlkLinkField *before, LlkLinkPair losing, LlkLinkPair instead,
                            const LlkBudget *budget);

/* How many cells have the flag @role. */
guint llk_link_count_role (const LlkNumbers *roles, guint32 role);
