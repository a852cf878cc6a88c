#include "model/map/llk-level-totals.h"

#include "model/activities/llk-level-progress.h"

LlkLevelTotals
llk_level_totals_count (LlkActivity *activity)
{
  LlkLevelTotals totals = { .n_levels = activity->rules->get_levels ()->n_levels };

  for (int level = 1; level <= totals.n_levels; level++)
    {
      const LlkAward award = llk_level_progress_get (activity, level);

      if (award.n_stars == 0)
        continue;
      totals.n_cleared++;
      totals.n_perfect += award.n_stars == LLK_MAX_STARS;
      totals.n_stars += award.n_stars;
      totals.time_ms += award.time_ms;
    }
  return totals;
}
