#include "core/llk-random.h"

static void
test_known_outputs (void)
{
  LlkRandom random = llk_random_seeded (0);

  g_assert_cmphex (llk_random_next (&random), ==, G_GUINT64_CONSTANT (0xe220a8397b1dcdaf));
  g_assert_cmphex (llk_random_next (&random), ==, G_GUINT64_CONSTANT (0x6e789e6aa1b965f4));
  g_assert_cmphex (llk_random_next (&random), ==, G_GUINT64_CONSTANT (0x06c45d188009454f));
  random = llk_random_seeded (0);
  g_assert_cmpuint (llk_random_below (&random, 256), ==, 0xe2);
}

static void
test_shuffle_is_even (void)
{
  LlkRandom random = llk_random_seeded (1);
  int counts[3][3] = { { 0 } };

  for (int i = 0; i < 9000; i++)
    {
      int order[] = { 0, 1, 2 };

      llk_random_shuffle (&random, order, G_N_ELEMENTS (order), sizeof order[0]);
      for (int place = 0; place < 3; place++)
        counts[place][order[place]]++;
    }
  for (int i = 0; i < 9; i++)
    g_assert_cmpint (ABS (counts[i / 3][i % 3] - 3000), <, 200);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/random/known-outputs", test_known_outputs);
  g_test_add_func ("/random/shuffle-is-even", test_shuffle_is_even);
  return g_test_run ();
}
