#include "core/llk-error.h"
#include "games/mines/board/llk-mines-file.h"
#include "games/mines/deal/llk-mines-deal.h"
#include "games/mines/solve/llk-mines-odds.h"

#define MAX_COVERED 16

static LlkMinesPosition *
parse (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  LlkMinesPosition *position = llk_mines_position_parse (bytes, NULL, NULL);

  g_assert_nonnull (position);
  return position;
}

static double *
count (const LlkMinesPosition *position, GError **error)
{
  LlkBudget budget = llk_budget_of_nodes (G_MAXINT64);

  return llk_mines_count_odds (position, &budget, error);
}

static gboolean
fits (const LlkMinesPosition *position, const guint *bits, guint mines)
{
  if ((guint) __builtin_popcount (mines) != position->n_mines)
    return FALSE;
  for (int i = 0; i < position->width * position->height; i++)
    {
      int neighbors[8];
      int n = 0;

      if (position->cells[i] == LLK_MINES_COVERED)
        continue;
      for (int k = llk_mines_map_list_neighbors (position, i, neighbors); k-- > 0;)
        n += (mines & bits[neighbors[k]]) != 0;
      if (n != position->cells[i])
        return FALSE;
    }
  return TRUE;
}

/* Tries every set of covered cells. Returns how many fit, and adds to @n_mined those with a mine in each
 * cell. */
static int
enumerate (const LlkMinesPosition *position, int *n_mined)
{
  const int size = position->width * position->height;
  g_autofree guint *bits = g_new0 (guint, size);
  guint end = 1;
  int n_layouts = 0;

  for (int i = 0; i < size; i++)
    if (position->cells[i] == LLK_MINES_COVERED)
      {
        bits[i] = end;
        end *= 2;
      }
  for (guint mines = 0; mines < end; mines++)
    if (fits (position, bits, mines))
      {
        n_layouts++;
        for (int i = 0; i < size; i++)
          n_mined[i] += (mines & bits[i]) != 0;
      }
  return n_layouts;
}

static LlkMinesPosition *
sample (LlkRandom *random, int max_side, guint max_covered)
{
  const int width = 1 + (int) llk_random_below (random, max_side);
  const int height = 1 + (int) llk_random_below (random, max_side);
  const guint n_covered = 1 + llk_random_below (random, max_covered);
  LlkMinesMap *grid = llk_mines_map_new (width, height, 0, 0);
  g_autofree gboolean *covered = g_new0 (gboolean, (gsize) width * height);

  for (guint i = 0; i < n_covered; i++)
    {
      const guint at = llk_random_below (random, width * height);

      covered[at] = TRUE;
      grid->cells[at] = llk_random_below (random, 3) == 0 ? LLK_MINES_MINE : 0;
    }
  llk_mines_board_count (grid);
  for (int i = 0; i < width * height; i++)
    if (covered[i])
      grid->cells[i] = LLK_MINES_COVERED;
  return grid;
}

/* Returns whether the position is possible. */
static gboolean
check_against_enumeration (const LlkMinesPosition *position)
{
  g_autofree int *n_mined = g_new0 (int, (gsize) position->width * position->height);
  const int n_layouts = enumerate (position, n_mined);
  g_autoptr (GError) error = NULL;
  g_autofree double *odds = count (position, &error);

  if (n_layouts == 0)
    {
      g_assert_error (error, LLK_GAME_ERROR, LLK_GAME_ERROR_IMPOSSIBLE);
      return FALSE;
    }
  g_assert_no_error (error);
  for (int i = 0; i < position->width * position->height; i++)
    {
      g_assert_cmpfloat_with_epsilon (odds[i], (double) n_mined[i] / n_layouts, 1e-12);
      g_assert_cmpint (odds[i] == 0, ==, n_mined[i] == 0);
      g_assert_cmpint (odds[i] == 1, ==, n_mined[i] == n_layouts);
    }
  return TRUE;
}

static void
test_odds_match_enumeration (void)
{
  LlkRandom random = llk_random_seeded (1);
  int n_impossible = 0;

  for (int i = 0; i < 10000; i++)
    {
      g_autoptr (LlkMinesPosition) position = sample (&random, 7, MAX_COVERED);
      guint8 *cell = &position->cells[llk_random_below (&random, position->width * position->height)];

      g_assert_true (check_against_enumeration (position));
      if (*cell == LLK_MINES_COVERED)
        position->n_mines++;
      else
        *cell = (*cell + 1) % 9;
      n_impossible += !check_against_enumeration (position);
    }
  g_assert_cmpint (n_impossible, >, 1000);
}

static void
test_huge_counts_keep_proofs_exact (void)
{
  static const LlkMinesDifficulty level = { "largest", 100, 100, 5000 };
  LlkRandom random = llk_random_seeded (2);
  LlkBudget budget = llk_budget_of_nodes (G_MAXINT64);
  g_autoptr (LlkMinesBoard) board = llk_mines_deal (&level, LLK_CELL (0, 0), FALSE, &random, &budget, NULL);
  g_autoptr (LlkMinesPosition) position = llk_mines_map_new (100, 100, 5000, LLK_MINES_COVERED);
  g_autofree double *odds = NULL;
  double sum = 0;

  for (int i = 0; i < LLK_MINES_MAX_CELLS; i++)
    if (board->cells[i] != LLK_MINES_MINE && i / 100 % 4 == 0)
      position->cells[i] = board->cells[i];
  odds = count (position, NULL);
  g_assert_nonnull (odds);
  for (int i = 0; i < LLK_MINES_MAX_CELLS; i++)
    {
      g_assert_cmpfloat (odds[i], !=, board->cells[i] != LLK_MINES_MINE);
      sum += odds[i];
    }
  g_assert_cmpfloat_with_epsilon (sum, 5000, 1e-6);
}

static void
test_cancelling_stops_the_count (void)
{
  g_autoptr (LlkMinesPosition) position = parse ("mines: 2\n1##\n###\n");
  const gint cancelled = TRUE;
  LlkBudget budget = { .nodes = G_MAXINT64, .cancelled = &cancelled };
  g_autoptr (GError) error = NULL;
  g_autofree double *odds = llk_mines_count_odds (position, &budget, &error);

  g_assert_null (odds);
  g_assert_error (error, LLK_GAME_ERROR, LLK_GAME_ERROR_BUDGET);
}

static int count_wins (LlkMinesPosition *position);

static int
count_wins_after (LlkMinesPosition *position, int index)
{
  int n_wins = 0;

  for (guint8 n = 0; n <= 8; n++)
    {
      position->cells[index] = n;
      n_wins += count_wins (position);
    }
  position->cells[index] = LLK_MINES_COVERED;
  return n_wins;
}

/* Perfect play, by trying every order of clicks. */
static int
count_wins (LlkMinesPosition *position)
{
  g_autofree int *n_mined = g_new0 (int, (gsize) position->width * position->height);
  const int n_layouts = enumerate (position, n_mined);
  int best = 0;

  if (n_layouts <= 1)
    return n_layouts;
  for (int i = 0; i < position->width * position->height; i++)
    if (position->cells[i] == LLK_MINES_COVERED && n_layouts - n_mined[i] > best)
      {
        const int n_wins = count_wins_after (position, i);

        best = MAX (best, n_wins);
      }
  return best;
}

static void
test_small_guesses_are_perfect (void)
{
  LlkRandom random = llk_random_seeded (3);
  int n_searched = 0;
  int n_tosses = 0;

  for (int i = 0; i < 3000; i++)
    {
      g_autoptr (LlkMinesPosition) position = sample (&random, 4, 10);
      g_autofree double *odds = count (position, NULL);
      LlkBudget budget = llk_budget_of_nodes (G_MAXINT64);
      const int guess = llk_mines_choose_guess (position, odds, &budget);
      const int toss = llk_mines_find_fifty_fifty (position, odds);
      const int best = count_wins (position);

      g_assert_cmpint (position->cells[guess], ==, LLK_MINES_COVERED);
      if (odds[guess] == 0 || odds[guess] == 1)
        continue;
      n_searched++;
      n_tosses += toss >= 0;
      g_assert_cmpint (count_wins_after (position, guess), ==, best);
      if (toss >= 0)
        g_assert_cmpint (count_wins_after (position, toss), ==, best);
    }
  g_assert_cmpint (n_searched, >, 100);
  g_assert_cmpint (n_tosses, >, 10);
}

static void
test_no_budget_still_gives_the_safest_cell (void)
{
  g_autoptr (LlkMinesPosition) position = parse ("mines: 2\n1###\n####\n####\n");
  g_autofree double *odds = count (position, NULL);
  LlkBudget budget = llk_budget_of_nodes (0);

  g_assert_cmpfloat_with_epsilon (odds[llk_mines_choose_guess (position, odds, &budget)], 1.0 / 8, 1e-12);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mines-odds/odds-match-enumeration", test_odds_match_enumeration);
  g_test_add_func ("/mines-odds/huge-counts-keep-proofs-exact", test_huge_counts_keep_proofs_exact);
  g_test_add_func ("/mines-odds/cancelling-stops-the-count", test_cancelling_stops_the_count);
  g_test_add_func ("/mines-odds/small-guesses-are-perfect", test_small_guesses_are_perfect);
  g_test_add_func ("/mines-odds/no-budget-still-gives-the-safest-cell",
                   test_no_budget_still_gives_the_safest_cell);
  return g_test_run ();
}
