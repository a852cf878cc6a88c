#include "model/play/llk-stars.h"

LlkAward
llk_award_judge (const LlkMatch *match)
{
  const int level = llk_match_get_level (match);
  LlkAward award = { 1, match->time_ms };

  if (level == 0 || match->summary.status != LLK_STATUS_WON)
    return (LlkAward){ 0 };
  if (!match->assisted)
    award.n_stars = match->time_ms <= (gint64) match->log->rules->journey->get_par (level) * 1000 ? 3 : 2;
  return award;
}

void
llk_stars_add (LlkStars *stars, int level, LlkAward award)
{
  LlkAward *best = &stars->levels[level];

  if (award.n_stars > best->n_stars || (award.n_stars == best->n_stars && award.time_ms < best->time_ms))
    *best = award;
}

guint
llk_stars_count_cleared (const LlkStars *stars, int chapter)
{
  guint count = 0;

  for (int i = 0; i < LLK_CHAPTER_N_LEVELS; i++)
    count += stars->levels[llk_chapter_get_first_level (chapter) + i].n_stars > 0;
  return count;
}

guint
llk_stars_count (const LlkStars *stars, int chapter)
{
  guint count = 0;

  for (int i = 0; i < LLK_CHAPTER_N_LEVELS; i++)
    count += stars->levels[llk_chapter_get_first_level (chapter) + i].n_stars;
  return count;
}

gboolean
llk_stars_is_open (const LlkStars *stars, int level)
{
  const int chapter = llk_level_get_chapter (level);

  return llk_level_exists (level)
         && (chapter == 0 || llk_stars_count_cleared (stars, chapter - 1) >= LLK_LEVELS_TO_OPEN);
}

int
llk_stars_find_next (const LlkStars *stars, int level)
{
  int poorest = 1;

  if (level > 0 && llk_stars_is_open (stars, level + 1))
    return level + 1;
  for (int each = 2; llk_stars_is_open (stars, each); each++)
    if (stars->levels[each].n_stars < stars->levels[poorest].n_stars)
      poorest = each;
  return poorest;
}
