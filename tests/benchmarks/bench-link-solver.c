/* Usage: bench-link-solver [RULE COUNT BUDGET-MS fresh|mid-game] */

#include "core/llk-random.h"
#include "games/link/solve/llk-link-position.h"
#include "games/link/solve/llk-link-solver.h"
#include "llk-bench.h"

#include <stdio.h>
#include <sys/resource.h>

#define WIDTH 18
#define HEIGHT 8
#define N_KINDS 36
#define N_CELLS (WIDTH * HEIGHT)
#define QUICK_MS 50
#define LONG_NODES 3000000

static LlkLinkField *
deal (LlkRandom *random, int width, int height, LlkLinkRule rule)
{
  LlkLinkField *field = llk_link_field_new (width, height);

  field->rule = rule;
  for (int i = 0; i < width * height; i++)
    field->kinds[i] = (LlkLinkKind) (1 + i / 2 % N_KINDS);
  llk_random_shuffle (random, field->kinds, (gsize) width * height, sizeof *field->kinds);
  return field;
}

static guint
list_couples (const LlkLinkPosition *position, GArray *couples)
{
  const LlkLinkPlace *places = position->places;

  for (guint second = 0; second < position->n_numbers; second++)
    for (guint first = 0; first < second; first++)
      if (position->kind_ends[first] > second && places[first].x != 0 && places[second].x != 0
          && llk_link_position_links (position, places[first], places[second]))
        g_array_append_vals (couples, &(LlkLinkCouple){ first, second }, 1);
  return couples->len;
}

/* A uniform deal, played carelessly for a uniform number of moves. One that gets stuck is drawn again. */
static LlkLinkField *
sample (LlkRandom *random, LlkLinkRule rule, gboolean fresh)
{
  g_autoptr (GArray) couples = g_array_new (FALSE, FALSE, sizeof (LlkLinkCouple));

  for (;;)
    {
      g_autoptr (LlkLinkField) field = deal (random, WIDTH, HEIGHT, rule);
      g_autoptr (LlkLinkPosition) position = llk_link_position_new (field);
      guint n_moves = fresh ? 0 : llk_random_below (random, N_CELLS / 2);

      for (; list_couples (position, couples) > 0; n_moves--)
        {
          LlkLinkCouple couple;

          if (n_moves == 0)
            return llk_link_field_copy (&position->field);
          couple = g_array_index (couples, LlkLinkCouple, llk_random_below (random, couples->len));
          llk_link_position_remove (position, couple.first, couple.second);
          g_array_set_size (couples, 0);
        }
    }
}

static void
measure (LlkLinkRule rule, guint count, gint64 budget_ms, gboolean fresh)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  LlkRandom random = llk_random_seeded (rule);
  guint verdicts[LLK_VERDICT_LOST + 1] = { 0 };
  guint n_quick = 0;
  double total_ms = 0;
  double n_nodes = 0;

  for (guint i = 0; i < count; i++)
    {
      g_autoptr (LlkLinkField) field = sample (&random, rule, fresh);
      LlkBudget budget = llk_budget_of_ms (budget_ms);
      const double start = llk_bench_now ();
      const LlkVerdict verdict = llk_link_solve (field, i, &budget, NULL);
      const double ms = llk_bench_now () - start;

      g_array_append_val (times, ms);
      verdicts[verdict]++;
      n_quick += verdict != LLK_VERDICT_UNKNOWN && ms <= QUICK_MS;
      if (verdict == LLK_VERDICT_UNKNOWN)
        continue;
      total_ms += ms;
      n_nodes += (double) (G_MAXINT64 - budget.nodes);
    }
  printf (
      "%-10s %5u %-8s decided: %6.2f%% in %d ms, %6.2f%% in %d ms; lost %4.1f%%; median %.2f ms, p99 %.1f ms; %.2f us a node\n",
      llk_link_rule_to_id (rule), count, fresh ? "fresh" : "mid-game", 100.0 * n_quick / count, QUICK_MS,
      100.0 * (count - verdicts[LLK_VERDICT_UNKNOWN]) / count, (int) budget_ms,
      100.0 * verdicts[LLK_VERDICT_LOST] / count, llk_bench_percentile (times, 50),
      llk_bench_percentile (times, 99), 1000 * total_ms / MAX (n_nodes, 1));
}

/* A long search that is not expected to end. */
static void
measure_memory (int width, int height)
{
  LlkRandom random = llk_random_seeded (0);
  g_autoptr (LlkLinkField) field = deal (&random, width, height, LLK_LINK_RULE_INWARD);
  LlkBudget budget = llk_budget_of_nodes (LONG_NODES);
  const double start = llk_bench_now ();
  struct rusage usage;

  llk_link_solve (field, 0, &budget, NULL);
  getrusage (RUSAGE_SELF, &usage);
  printf ("inward %dx%d: %.2f us a node; peak memory of the process so far %.1f MB\n", width, height,
          1000 * (llk_bench_now () - start) / (double) (LONG_NODES - budget.nodes),
          (double) usage.ru_maxrss / 1024);
}

int
main (int argc, char **argv)
{
  LlkLinkRule rule;

  if (argc == 5 && llk_link_rule_from_id (argv[1], &rule))
    {
      measure (rule, (guint) g_ascii_strtoull (argv[2], NULL, 10), g_ascii_strtoll (argv[3], NULL, 10),
               g_str_equal (argv[4], "fresh"));
      return 0;
    }
  measure (LLK_LINK_RULE_STILL, 10000, 1000, FALSE);
  measure (LLK_LINK_RULE_DOWN, 10000, 1000, FALSE);
  for (rule = 0; rule < LLK_LINK_N_RULES; rule++)
    measure (rule, 50, 100, TRUE);
  measure_memory (LLK_LINK_MAX_SIDE, LLK_LINK_MAX_SIDE);
  measure_memory (24, 12);
  return 0;
}
