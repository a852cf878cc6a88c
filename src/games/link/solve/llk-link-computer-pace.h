#pragma once

#include "core/llk-random.h"
#include "games/link/board/llk-link-field.h"

/* How long a computer player takes over a move. It looks at tiles at random until one has a partner that
 * links, so it is slower where there is less to find. */

typedef enum
{
  LLK_LINK_SKILL_GENTLE,
  LLK_LINK_SKILL_STEADY,
  LLK_LINK_SKILL_SHARP,
  LLK_LINK_SKILL_MASTER,
  LLK_LINK_N_SKILLS,
} LlkLinkSkill;

/* How many tiles it looks at before it finds a pair. @field must have one. */
guint llk_link_pace_count_looks (const LlkLinkField *field, LlkRandom *random);

/* In milliseconds. */
gint64 llk_link_pace_time_move (const LlkLinkField *field, LlkLinkSkill skill, LlkRandom *random);
