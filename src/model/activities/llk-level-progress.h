#pragma once

#include "model/play/llk-activity.h"

/* The stars that an activity with levels keeps in its progress, and the levels that they open. */

#define LLK_MAX_STARS 3

/* How many of a chapter's levels must be cleared to open the next. */
#define LLK_LEVELS_TO_OPEN 7

typedef struct
{
  guint n_stars; /* 0 until the level is cleared */
  int time_ms;   /* the least that earned them */
} LlkAward;

LlkAward llk_level_progress_get (LlkActivity *activity, int level);

/* Keeps the better of @award and what @level has. */
void llk_level_progress_add (LlkActivity *activity, int level, LlkAward award);

gboolean llk_level_progress_is_open (LlkActivity *activity, int level);
guint llk_level_progress_count_stars (LlkActivity *activity, const LlkChapter *chapter);
guint llk_level_progress_count_all_stars (LlkActivity *activity);
int llk_level_progress_count_cleared (LlkActivity *activity, const LlkChapter *chapter);

/* How many more of @chapter's levels must be cleared to open the next chapter; 0 for the last. */
int llk_level_progress_count_to_open (LlkActivity *activity, const LlkChapter *chapter);

/* The level to play after @level, which may be 0: the following one, or else the first with most to gain. */
int llk_level_progress_find_next (LlkActivity *activity, int level);

/* The open level that @activity would go on with. */
int llk_level_progress_get_current_level (LlkActivity *activity);

/* "2 of 3 stars". */
char *llk_level_progress_describe_stars (guint n_stars, guint most);
