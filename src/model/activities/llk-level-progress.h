#pragma once

#include "model/play/llk-activity.h"

/* The stars that an activity with levels keeps in its progress, and the levels that they open. The Journey's
 * levels and the Trail's are numbered in one row, and a function that takes a level or a chapter works with
 * either activity. */

#define LLK_MAX_STARS 3

/* How many of a chapter's levels must be cleared to open the next. */
#define LLK_LEVELS_TO_OPEN 7

typedef struct
{
  guint n_stars; /* 0 until the level is cleared */
  int time_ms;   /* the least that earned them */
} LlkAward;

/* A numbered level's key is its number. Adding keeps the better of @award and what there is. */
LlkAward llk_level_progress_get_by_key (LlkActivity *activity, const char *key);
void llk_level_progress_add_by_key (LlkActivity *activity, const char *key, LlkAward award);

LlkAward llk_level_progress_get (LlkActivity *activity, int level);
void llk_level_progress_add (LlkActivity *activity, int level, LlkAward award);

/* The Journey or the Trail. */
LlkActivity *llk_level_progress_get_owner (LlkActivity *activity, int level);

static inline int
llk_level_progress_get_trail_start (LlkActivity *activity)
{
  return activity->rules->get_levels ()->n_levels + 1;
}

gboolean llk_level_progress_is_open (LlkActivity *activity, int level);

/* Whether the Journey's last level is cleared. Earlier ones need not be. */
static inline gboolean
llk_level_progress_is_trail_open (LlkActivity *activity)
{
  return llk_level_progress_is_open (activity, llk_level_progress_get_trail_start (activity));
}

guint llk_level_progress_count_stars (LlkActivity *activity, const LlkChapter *chapter);
int llk_level_progress_count_cleared (LlkActivity *activity, const LlkChapter *chapter);

/* Of @activity alone. */
guint llk_level_progress_count_all_stars (LlkActivity *activity);

/* How many more of @chapter's levels must be cleared to open the next chapter; 0 for the Journey's last. */
int llk_level_progress_count_to_open (LlkActivity *activity, const LlkChapter *chapter);

/* Where @activity's stars say that the player is: in the Journey the first level with most to gain, and on
 * the Trail the one after the furthest cleared. */
int llk_level_progress_find_place (LlkActivity *activity);

/* The Trail's level that is being played, or else its place. */
int llk_level_progress_find_trail_level (LlkActivity *activity);

/* The level to play after winning @level. */
int llk_level_progress_find_next (LlkActivity *activity, int level);

/* The open level that the setting names, or 0. */
int llk_level_progress_get_chosen_level (LlkActivity *activity);

/* The level that the map points at. */
int llk_level_progress_get_current_level (LlkActivity *activity);

/* "2 of 3 stars". */
char *llk_level_progress_describe_stars (guint n_stars, guint most);
