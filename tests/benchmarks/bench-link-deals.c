#include "games/link/board/llk-link-movement.h"
#include "games/link/deal/llk-link-deal.h"
#include "games/link/solve/llk-link-playout.h"
#include "llk-bench.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define DEALS_UNDER_STILL 200
#define DEALS_UNDER_MOVEMENT 25
#define PLAYOUTS_UNDER_STILL 1000
#define PLAYOUTS_UNDER_MOVEMENT 400
#define GROWTH_DEALS 20

static double
rate (const LlkLinkField *field, guint n_playouts, LlkRandom *random)
{
  g_autoptr (LlkLinkPlayer) player = llk_link_player_new (field);
  guint n_wins = 0;

  for (guint i = 0; i < n_playouts; i++)
    n_wins += llk_link_player_play (player, random).won;
  return 100.0 * n_wins / n_playouts;
}

/* How often equal tiles of a full field are neighbours, as a multiple of chance. */
static double
measure_neighbours (const LlkLinkField *field)
{
  const int n_cells = field->width * field->height;
  int n_couples = 0;
  int n_equal = 0;

  for (int i = 0; i < n_cells; i++)
    for (int k = i + 1; k < n_cells; k++)
      if (field->kinds[i] == field->kinds[k])
        {
          n_couples++;
          n_equal += k == i + field->width || (k == i + 1 && k % field->width != 0);
        }
  return n_equal * (n_cells * (n_cells - 1) / 2.0) / n_couples / (2 * n_cells - field->width - field->height);
}

static LlkLinkField *
time_deal (const LlkLinkDifficulty *difficulty, gboolean banded, LlkLinkRule rule, LlkRandom *random,
           GArray *times)
{
  LlkLinkField *field = llk_link_shape_new (difficulty->width, difficulty->height, rule);
  const double start = llk_bench_now ();
  g_autoptr (GArray) line =
      llk_link_deal (field, difficulty->n_kinds, banded ? difficulty : NULL, random, NULL, NULL);
  const double ms = llk_bench_now () - start;
  g_autoptr (LlkLinkField) rest = llk_link_field_copy (field);

  g_assert_nonnull (line);
  for (guint i = 0; i < line->len; i++)
    g_assert_true (llk_link_field_play (rest, g_array_index (line, LlkLinkPair, i), NULL));
  g_assert_cmpuint (llk_link_field_count_tiles (rest), ==, 0);
  g_array_append_val (times, ms);
  return field;
}

static void
measure_level (const LlkLinkDifficulty *difficulty, LlkLinkRule rule, GArray *all_times)
{
  const gboolean still = rule == LLK_LINK_RULE_STILL;
  const guint n_deals = still ? DEALS_UNDER_STILL : DEALS_UNDER_MOVEMENT;
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) rates = g_array_new (FALSE, FALSE, sizeof (double));
  LlkRandom random = llk_random_seeded (1);
  LlkRandom fresh = llk_random_seeded (2);
  double neighbours = 0;
  guint n_in_band = 0;

  for (guint i = 0; i < n_deals; i++)
    {
      g_autoptr (LlkLinkField) field = time_deal (difficulty, TRUE, rule, &random, times);
      const double wins = rate (field, still ? PLAYOUTS_UNDER_STILL : PLAYOUTS_UNDER_MOVEMENT, &fresh);

      g_array_append_val (rates, wins);
      n_in_band += wins >= difficulty->band.least && wins <= difficulty->band.most;
      neighbours += measure_neighbours (field);
    }
  g_array_append_vals (all_times, times->data, DEALS_UNDER_MOVEMENT);
  g_print ("%-10s %-8s %6.1f%% %10.0f%% %10.2f %9.1f %7.1f\n", llk_link_rule_to_id (rule), difficulty->id,
           100.0 * n_in_band / n_deals, llk_bench_percentile (rates, 50), neighbours / n_deals,
           llk_bench_percentile (times, 50), llk_bench_percentile (times, 99));
}

static long
get_peak_kilobytes (void)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  return usage.ru_maxrss;
}

/* Runs in a process of its own, so that the peak of memory is this board's. */
static void
measure_growth (int width, int height, guint n_kinds, LlkLinkRule rule)
{
  const LlkLinkDifficulty size = { "custom", width, height, n_kinds };
  const pid_t child = fork ();
  int status = 0;

  if (child == 0)
    {
      GArray *times = g_array_new (FALSE, FALSE, sizeof (double));
      LlkRandom random = llk_random_seeded (3);

      for (int i = 0; i < GROWTH_DEALS; i++)
        llk_link_field_free (time_deal (&size, FALSE, rule, &random, times));
      g_print ("%dx%d, %u kinds, %s: median %.2f ms, slowest %.2f ms, peak of the process %ld kB\n", width,
               height, n_kinds, llk_link_rule_to_id (rule), llk_bench_percentile (times, 50),
               llk_bench_percentile (times, 100), get_peak_kilobytes ());
      _exit (0);
    }
  g_assert_true (child > 0 && waitpid (child, &status, 0) == child && status == 0);
}

int
main (void)
{
  static const LlkLinkRule growth_rules[] = { LLK_LINK_RULE_STILL, LLK_LINK_RULE_INWARD };
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

  for (gsize i = 0; i < G_N_ELEMENTS (growth_rules); i++)
    {
      measure_growth (14, 8, 28, growth_rules[i]);
      measure_growth (40, 28, 28, growth_rules[i]);
      measure_growth (40, 28, 280, growth_rules[i]);
    }

  g_print ("rule       level    in band median wins neighbours median ms  99%% ms\n");
  for (LlkLinkRule rule = 0; rule < LLK_LINK_N_RULES; rule++)
    for (int i = 0; i < LLK_LINK_N_DIFFICULTIES; i++)
      measure_level (&llk_link_difficulties[i], rule, times);
  g_print ("all levels and rules: median %.1f ms, 99th percentile %.1f ms, slowest %.1f ms\n",
           llk_bench_percentile (times, 50), llk_bench_percentile (times, 99),
           llk_bench_percentile (times, 100));
  return 0;
}
