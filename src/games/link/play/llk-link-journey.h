#pragma once

#include "core/llk-journey.h"
#include "games/link/board/llk-link-field.h"

extern const LlkJourney llk_link_journey;

/* The board of @level, which must exist. @line, which may be NULL, gets its winning moves, as LlkLinkPair. */
LlkLinkField *llk_link_journey_load (int level, GArray **line);

/* Each chapter but the last brings its idea in its first level. */
static inline gboolean
llk_link_journey_has_lesson (int level)
{
  return level % LLK_CHAPTER_N_LEVELS == 1 && llk_level_get_chapter (level) < LLK_JOURNEY_N_CHAPTERS - 1;
}
