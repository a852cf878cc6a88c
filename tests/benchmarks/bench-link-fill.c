/* How near llk_link_fill() comes to its target on a heart of 70 tiles, and what the largest board costs. */

#include "games/link/board/llk-link-movement.h"
#include "games/link/deal/llk-link-deal.h"
#include "games/link/levels/llk-link-fill.h"
#include "games/link/levels/llk-link-par.h"
#include "games/link/solve/llk-link-playout.h"
#include "llk-bench.h"

#define N_FILLS 20
#define N_RATINGS 2000
#define NODES 1000000

static const char *const heart[] = {
  ".XXX....XXX.", "XXXXX..XXXXX", "XXXXXXXXXXXX", "XXXXXXXXXXXX", ".XXXXXXXXXX.",
  "..XXXXXXXX..", "...XXXXXX...", "....XXXX....", ".....XX.....",
};

static LlkLinkField *
heart_new (LlkLinkRule rule)
{
  LlkLinkField *field = llk_link_field_new ((int) strlen (heart[0]), G_N_ELEMENTS (heart));

  field->rule = rule;
  for (int i = 0; i < field->width * field->height; i++)
    field->kinds[i] = heart[i / field->width][i % field->width] == 'X';
  return field;
}

static void
measure_heart (LlkLinkRule rule, LlkLinkFillTarget target)
{
  g_autoptr (GArray) rates = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

  for (int seed = 0; seed < N_FILLS; seed++)
    {
      LlkRandom random = llk_random_seeded (seed);
      LlkBudget budget = llk_budget_of_nodes (NODES);
      g_autoptr (LlkLinkField) field = heart_new (rule);
      const double start = llk_bench_now ();
      g_autoptr (GArray) line = llk_link_fill (field, NULL, &target, &random, &budget, NULL);
      const double ms = llk_bench_now () - start;
      const double rate = 100.0 * llk_link_count_wins (field, N_RATINGS, &random) / N_RATINGS;

      g_assert_nonnull (line);
      g_array_append_val (rates, rate);
      g_array_append_val (times, ms);
    }
  g_print (" %.0f to %.0f%%, %.0f ms |", llk_bench_percentile (rates, 1), llk_bench_percentile (rates, 100),
           llk_bench_percentile (times, 50));
}

static void
measure_largest (LlkLinkRule rule)
{
  const LlkLinkFillTarget any = { .wins = 50, .tolerance = 100 };
  LlkRandom random = llk_random_seeded (1);
  LlkBudget budget = llk_budget_of_nodes (NODES);
  g_autoptr (LlkLinkField) field = llk_link_shape_new (LLK_LINK_MAX_SIDE, LLK_LINK_MAX_SIDE, rule);
  const double start = llk_bench_now ();
  g_autoptr (GArray) line = llk_link_fill (field, NULL, &any, &random, &budget, NULL);
  const double filled = llk_bench_now ();

  g_assert_nonnull (line);
  llk_link_measure_par (field, line);
  g_print (" %.0f and %.0f ms |\n", filled - start, llk_bench_now () - filled);
}

int
main (void)
{
  static const LlkLinkRule rules[] = { LLK_LINK_RULE_STILL, LLK_LINK_RULE_DOWN, LLK_LINK_RULE_INWARD };
  static const LlkLinkFillTarget targets[] = { { 97, 3 }, { 30, 5 }, { 4, 3 } };

  g_print (
      "| rule | 97 +- 3%% | 30 +- 5%% | 4 +- 3%% | 60x60: any filling, and its par |\n|---|---|---|---|---|\n");
  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_print ("| `%s` |", llk_link_rule_to_id (rules[i]));
      for (gsize j = 0; j < G_N_ELEMENTS (targets); j++)
        measure_heart (rules[i], targets[j]);
      measure_largest (rules[i]);
    }
  return 0;
}
