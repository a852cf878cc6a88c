#pragma once

#include "core/llk-budget.h"
#include "core/llk-move.h"
#include "games/link/board/llk-link-field.h"

/* A tile's role in explaining a losing move. Above the flags is the number, from 1, of the move that removes
 * it in the longest sequence found. That sequence is given only if no tile is proved stranded. */
enum
{
  LLK_LINK_ROLE_INSTEAD = 1 << 0,   /* it is one of a pair that keeps the win */
  LLK_LINK_ROLE_STRANDED = 1 << 1,  /* it can never leave after the move */
  LLK_LINK_ROLE_LEFT_OVER = 1 << 2, /* the longest sequence leaves it */
  LLK_LINK_ROLE_RINGED = 1 << 3,    /* one of the few stranded tiles to highlight */
  LLK_LINK_ROLE_LATE = 1 << 4,      /* highlighted, and its fuse loses the game */
  LLK_LINK_ROLE_STEP = 1 << 5,
};

/* Returns a role for each cell of @before, where @losing loses the game and @instead does not. Marks that the
 * loss does not depend on are ignored. */
LlkNumbers *llk_link_losing_move_explain (const LlkLinkField *before, LlkLinkPair losing, LlkLinkPair instead,
                                          const LlkBudget *budget);

/* How many cells have the flag @role. */
guint llk_link_count_role (const LlkNumbers *roles, guint32 role);
