#pragma once

#include "model/match/llk-match.h"

#define LLK_MAX_STARS 3

/* How many of a chapter's levels must be cleared to open the next. */
#define LLK_LEVELS_TO_OPEN 7

typedef struct
{
  guint n_stars;  /* 0 until the level is cleared */
  gint64 time_ms; /* the least that earned them */
} LlkAward;

/* How far the player has come on a journey. */
typedef struct
{
  LlkAward levels[LLK_JOURNEY_N_LEVELS + 1]; /* from 1 */
  int newly_cleared;                         /* the level of the latest win, if that was its first; or 0 */
} LlkStars;

/* What @match has earned at its level: nothing, unless it is won. */
LlkAward llk_award_judge (const LlkMatch *match);

/* Keeps the better of @award and what @level has. */
void llk_stars_add (LlkStars *stars, int level, LlkAward award);

gboolean llk_stars_is_open (const LlkStars *stars, int level);
guint llk_stars_count_cleared (const LlkStars *stars, int chapter);
guint llk_stars_count (const LlkStars *stars, int chapter);

/* The level to play after @level, which may be 0: the following one, or else the first with most to gain. */
int llk_stars_find_next (const LlkStars *stars, int level);
