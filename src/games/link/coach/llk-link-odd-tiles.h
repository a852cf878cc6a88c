#pragma once

#include "games/link/board/llk-link-field.h"

/* Finds the tiles that are left over by counting alone, with no search. */

typedef enum
{
  LLK_LINK_ODD_NONE,
  LLK_LINK_ODD_COUNT,     /* the board has an odd number of tiles */
  LLK_LINK_ODD_KIND,      /* it has an odd number of one kind */
  LLK_LINK_ODD_WALLED_IN, /* stones or a closed border part tiles from their partners */
} LlkLinkOddity;

/* A tile of the kind @blank may yet become any kind; LLK_LINK_EMPTY is for a board with none. Sets @is_odd,
 * which has an entry for each cell and may be NULL, for the tiles to show. */
LlkLinkOddity llk_link_find_odd_tiles (const LlkLinkField *field, LlkLinkKind blank, guint8 *is_odd);
