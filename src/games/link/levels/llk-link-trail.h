#pragma once

#include "core/llk-budget.h"
#include "games/link/board/llk-link-field.h"

/* The Trail's levels, each made from its number alone. Any thread may call these. */

#define LLK_LINK_TRAIL_FIRST 101
#define LLK_LINK_TRAIL_LAST 1000000

/* The board of @level. @line gets its winning moves, as LlkLinkPair. Returns NULL only if @budget, which may
 * be NULL, is cancelled; its nodes do not count. */
LlkLinkField *llk_link_trail_make (int level, GArray **line, const LlkBudget *budget);

/* The title of the stretch that has @level, marked for translation. It makes no board. */
const char *llk_link_trail_get_title (int level);
