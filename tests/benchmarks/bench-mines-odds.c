/* Usage: bench-mines-odds [EXPERT-GAMES] */

#include "games/mines/solve/llk-mines-autoplay.h"
#include "games/mines/solve/llk-mines-odds.h"
#include "llk-bench.h"

#include <stdio.h>
#include <sys/resource.h>

#define N_GAMES 10000
#define N_TIMED_GAMES 500

static void
time_odds (const LlkMinesPosition *position, gpointer times)
{
  LlkBudget budget = llk_budget_of_nodes (G_MAXINT64);
  const double start = llk_bench_now ();
  g_autofree double *odds = llk_mines_count_odds (position, &budget, NULL);
  const double ms = llk_bench_now () - start;

  g_assert_nonnull (odds);
  g_array_append_val (times, ms);
}

static guint
play (const LlkMinesDifficulty *difficulty, guint n_games, GArray *times)
{
  LlkRandom random = llk_random_seeded (1);
  guint n_wins = 0;

  for (guint i = 0; i < n_games; i++)
    {
      g_autoptr (GError) error = NULL;
      gboolean won = FALSE;

      llk_mines_autoplay (difficulty, &random, times != NULL ? time_odds : NULL, times, &won, &error);
      g_assert_no_error (error);
      n_wins += won;
    }
  return n_wins;
}

static void
measure_wins (const LlkMinesDifficulty *difficulty, guint n_games)
{
  const double start = llk_bench_now ();
  const guint n_wins = play (difficulty, n_games, NULL);

  printf ("%-12s %u games: %.2f%% won, in %.1f s\n", difficulty->id, n_games, 100.0 * n_wins / n_games,
          (llk_bench_now () - start) / 1000);
}

static void
measure_odds (const LlkMinesDifficulty *difficulty)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

  play (difficulty, N_TIMED_GAMES, times);
  printf ("odds of %u positions: median %.3f ms, p99 %.3f ms, slowest %.3f ms\n", times->len,
          llk_bench_percentile (times, 50), llk_bench_percentile (times, 99),
          llk_bench_percentile (times, 100));
}

/* The largest board, with one cell open in every square of @gap by @gap. */
static void
measure_lattice (int gap)
{
  static const LlkMinesDifficulty level = { "largest", LLK_MINES_MAX_SIDE, LLK_MINES_MAX_SIDE, 2500 };
  LlkRandom random = llk_random_seeded (1);
  LlkBudget budget = llk_budget_of_nodes (G_MAXINT64);
  g_autoptr (LlkMinesMap) grid = llk_mines_deal (&level, LLK_CELL (0, 0), FALSE, &random, &budget, NULL);
  g_autofree double *odds = NULL;
  struct rusage usage;
  double start;

  for (int i = 0; i < LLK_MINES_MAX_CELLS; i++)
    if (grid->cells[i] == LLK_MINES_MINE || i % level.width % gap != 0 || i / level.width % gap != 0)
      grid->cells[i] = LLK_MINES_COVERED;
  start = llk_bench_now ();
  odds = llk_mines_count_odds (grid, &budget, NULL);
  getrusage (RUSAGE_SELF, &usage);
  printf ("100x100, numbers %d apart: %s in %.1f ms; peak memory of the process so far %.1f MB\n", gap,
          odds != NULL ? "counted" : "refused", llk_bench_now () - start, (double) usage.ru_maxrss / 1024);
}

int
main (int argc, char **argv)
{
  const LlkMinesDifficulty *expert = llk_mines_difficulty_find ("expert");

  measure_odds (expert);
  measure_lattice (3);
  measure_lattice (2);
  if (argc == 2)
    measure_wins (expert, (guint) g_ascii_strtoull (argv[1], NULL, 10));
  else
    for (int i = 0; i < LLK_MINES_N_DIFFICULTIES; i++)
      measure_wins (&llk_mines_difficulties[i], N_GAMES);
  return 0;
}
