#include "core/llk-random.h"

void
llk_random_shuffle (LlkRandom *random, void *elements, gsize n_elements, gsize element_size)
{
  guint8 *bytes = elements;

  for (gsize i = n_elements; i > 1; i--)
    {
      guint8 *last = bytes + (i - 1) * element_size;
      guint8 *other = bytes + llk_random_below (random, (guint32) i) * element_size;

      for (gsize k = 0; k < element_size; k++)
        {
          const guint8 kept = last[k];

          last[k] = other[k];
          other[k] = kept;
        }
    }
}

guint64
llk_random_fresh_seed (void)
{
  return (guint64) g_random_int () << 32 | g_random_int ();
}
