#include "games/mines/deal/llk-mines-deal.h"
#include "llk-bench.h"

#include <sys/resource.h>

#define N_BOARDS 500
#define N_LARGE_BOARDS 20
#define N_REGIONS 5 /* each way */

typedef struct
{
  double ms;
  double bv;
  double touching; /* pairs of mines that are neighbours */
  double regions[N_REGIONS * N_REGIONS];
} Totals;

static void
add_board (Totals *totals, const LlkMinesBoard *board)
{
  totals->bv += llk_mines_board_measure_3bv (board, NULL);
  for (int i = 0; i < board->width * board->height; i++)
    {
      const LlkCell cell = llk_mines_map_cell (board, i);
      int neighbors[8];

      if (board->cells[i] != LLK_MINES_MINE)
        continue;
      totals->regions[cell.row * N_REGIONS / board->height * N_REGIONS
                      + cell.column * N_REGIONS / board->width]++;
      for (int k = llk_mines_map_list_neighbors (board, i, neighbors); k-- > 0;)
        totals->touching += board->cells[neighbors[k]] == LLK_MINES_MINE;
    }
}

/* Both sorts of board get the same first clicks, which are spread over the board. */
static Totals
measure (const LlkMinesDifficulty *difficulty, gboolean no_guess, int n_boards)
{
  LlkRandom random = llk_random_seeded (1);
  LlkRandom clicks = llk_random_seeded (2);
  Totals totals = { 0 };

  for (int i = 0; i < n_boards; i++)
    {
      const int click = (int) llk_random_below (&clicks, difficulty->width * difficulty->height);
      const double start = llk_bench_now ();
      g_autoptr (LlkMinesBoard) board =
          llk_mines_deal (difficulty, LLK_CELL (click % difficulty->width, click / difficulty->width),
                          no_guess, &random, NULL, NULL);

      totals.ms += llk_bench_now () - start;
      g_assert_nonnull (board);
      add_board (&totals, board);
    }
  return totals;
}

static double
get_children_ms (void)
{
  struct rusage usage;

  getrusage (RUSAGE_CHILDREN, &usage);
  return (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3
         + (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

static void
compare_with_peer (const LlkMinesDifficulty *difficulty, double own_ms)
{
  g_autofree char *in_path = g_find_program_in_path ("sgt-mines");
  g_autofree char *game =
      g_strdup_printf ("%dx%dn%u#1", difficulty->width, difficulty->height, difficulty->n_mines);
  const char *argv[] = { in_path != NULL ? in_path : "/usr/games/sgt-mines", "--generate",
                         G_STRINGIFY (N_BOARDS), game, NULL };
  const double start = get_children_ms ();
  double ms;
  int status;

  if (!g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL, NULL, &status,
                     NULL)
      || status != 0)
    {
      g_print ("  comparison skipped: sgt-mines is not installed, or did not run\n");
      return;
    }
  ms = get_children_ms () - start;
  g_print ("  sgt-mines: %.2f ms a board, %.0f times as long\n", ms / N_BOARDS, ms / own_ms);
}

static double
report (const LlkMinesDifficulty *difficulty, int n_boards)
{
  const Totals fair = measure (difficulty, TRUE, n_boards);
  const Totals uniform = measure (difficulty, FALSE, n_boards);
  double least = G_MAXDOUBLE;
  double most = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (fair.regions); i++)
    {
      least = MIN (least, fair.regions[i] / uniform.regions[i]);
      most = MAX (most, fair.regions[i] / uniform.regions[i]);
    }
  g_print (
      "%dx%d, %u mines: %.3f ms a board; 3BV %.1f (uniform %.1f); against uniform, touching mines %.2f, density by region %.2f to %.2f\n",
      difficulty->width, difficulty->height, difficulty->n_mines, fair.ms / n_boards, fair.bv / n_boards,
      uniform.bv / n_boards, fair.touching / uniform.touching, least, most);
  return fair.ms;
}

static void
report_giving_up (const LlkMinesDifficulty *difficulty)
{
  LlkRandom random = llk_random_seeded (1);
  const double start = llk_bench_now ();
  g_autoptr (LlkMinesBoard) board = llk_mines_deal (difficulty, LLK_CELL (0, 0), TRUE, &random, NULL, NULL);

  g_print ("%dx%d, %u mines: %s after %.0f ms\n", difficulty->width, difficulty->height, difficulty->n_mines,
           board != NULL ? "dealt" : "gave up", llk_bench_now () - start);
}

int
main (void)
{
  static const LlkMinesDifficulty compared[] = { { "", 30, 16, 99 }, { "", 30, 16, 170 } };
  static const LlkMinesDifficulty large[] = { { "", 100, 100, 2000 }, { "", 100, 100, 3500 } };
  static const LlkMinesDifficulty dense[] = { { "", 30, 16, 300 }, { "", 100, 100, 6000 } };

  for (gsize i = 0; i < G_N_ELEMENTS (compared); i++)
    compare_with_peer (&compared[i], report (&compared[i], N_BOARDS));
  for (gsize i = 0; i < G_N_ELEMENTS (large); i++)
    report (&large[i], N_LARGE_BOARDS);
  for (gsize i = 0; i < G_N_ELEMENTS (dense); i++)
    report_giving_up (&dense[i]);
  return 0;
}
