#pragma once

#include "core/llk-level-pack.h"
#include "games/link/board/llk-link-field.h"

/* The levels of data/journey/levels.txt. Any thread may call this. */
const LlkLevelPack *llk_link_journey_get (void);

/* The board of @level, which must exist. @line, which may be NULL, gets its winning moves, as LlkLinkPair. */
LlkLinkField *llk_link_journey_load (int level, GArray **line);

/* Whether @level, which may be 0, opens a chapter that teaches something. */
gboolean llk_link_journey_has_lesson (int level);

/* The chapter of a level of the Journey, or the stretch of one of the Trail. */
LlkChapter llk_link_journey_get_chapter (int level);

/* The id of a scenery. Numbers that follow each other get different ones. */
const char *llk_link_journey_pick_scenery (guint number);

/* For a level that exists. */
static inline const LlkLevel *
llk_link_journey_get_level (int level)
{
  return llk_level_pack_get (llk_link_journey_get (), level);
}
