#pragma once

#include "model/activities/llk-level-progress.h"
#include "model/play/llk-pack-loader.h"

/* What one page of the map shows: a chapter of the Journey, a stretch of the Trail, or ten levels of a pack.
 * Its texts are translated. */

typedef enum
{
  LLK_STOP_CLOSED, /* not yet earned, or still being proved */
  LLK_STOP_OPEN,
  LLK_STOP_UNPROVED, /* a level of a pack that is not offered */
} LlkStopState;

typedef struct
{
  LlkStopState state;
  LlkAward award;
  char *name;
  char *description;
} LlkMapStop;

typedef struct
{
  char *heading;
  char *state;    /* one line: what opens this page or the next, or else its stars */
  char *problems; /* a line for each level that is not offered, or NULL */
  const char *scenery;
  gboolean offers_scenery; /* as a background */
  gboolean has_later;
  gboolean is_checking; /* it is being read, or a level on it is being proved */
  int next_level;       /* the one to play, which may be on another page; or 0 while there is none */
  int first_level;
  int n_levels;
  LlkMapStop stops[LLK_CHAPTER_MAX_LEVELS];
} LlkMapPage;

/* Each makes the page that has @level, or for 0 the page of the next level to play. */
LlkMapPage llk_map_page_make (LlkActivity *journey, int level);
LlkMapPage llk_map_page_make_for_pack (LlkActivity *journey, LlkPackLoader *pack, int level);

void llk_map_page_clear (LlkMapPage *page);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LlkMapPage, llk_map_page_clear)

/* Plays @level of @pack, or with NULL that of the Journey or the Trail. An unfinished game of it goes on. */
void llk_map_page_play (LlkActivity *journey, LlkPackLoader *pack, int level);
