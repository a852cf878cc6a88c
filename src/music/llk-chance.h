#pragma once

#include "core/llk-random.h"

static inline double
llk_chance_between (LlkRandom *random, double low, double high)
{
  return low + (high - low) * llk_random_below (random, G_MAXUINT32) / G_MAXUINT32;
}

static inline gboolean
llk_chance_happens (LlkRandom *random, double probability)
{
  return llk_chance_between (random, 0, 1) < probability;
}
