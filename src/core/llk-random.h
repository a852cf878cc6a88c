#pragma once

#include <glib.h>

/* SplitMix64. Saved games and deal codes depend on its exact output, so it never changes. */
typedef struct
{
  guint64 state;
} LlkRandom;

static inline LlkRandom
llk_random_seeded (guint64 seed)
{
  return (LlkRandom){ seed };
}

static inline guint64
llk_random_next (LlkRandom *random)
{
  guint64 z = (random->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15));

  z = (z ^ (z >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  z = (z ^ (z >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return z ^ (z >> 31);
}

/* A number from 0 to @limit - 1: the top 32 bits, scaled. The bias is below @limit / 2^32. */
static inline guint32
llk_random_below (LlkRandom *random, guint32 limit)
{
  return (guint32) (((llk_random_next (random) >> 32) * limit) >> 32);
}

/* Fisher-Yates, from the last element down. */
void llk_random_shuffle (LlkRandom *random, void *elements, gsize n_elements, gsize element_size);

/* A seed that differs from run to run. The rules never call it. */
guint64 llk_random_fresh_seed (void);
