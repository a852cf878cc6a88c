#pragma once

#include "model/play/llk-activity.h"

/* What the player has achieved in all the Journey's levels. */
typedef struct
{
  int n_levels;
  int n_cleared;
  int n_perfect; /* levels with every star */
  guint n_stars;
  gint64 time_ms; /* the sum of the cleared levels' best times */
} LlkLevelTotals;

LlkLevelTotals llk_level_totals_count (LlkActivity *activity);
