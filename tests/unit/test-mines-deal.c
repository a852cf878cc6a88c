#include "core/llk-error.h"
#include "games/mines/deal/llk-mines-deal.h"

/* The checker shares nothing with the dealer's solver. It sees a number only by opening its cell. */
typedef enum
{
  SEEN_COVERED,
  SEEN_OPEN,
  SEEN_FLAGGED,
} Seen;

typedef struct
{
  const LlkMinesBoard *board;
  Seen *seen;
} Checker;

typedef struct
{
  int cells[8];
  int n_cells;
  int n_mines;
} Clue;

static gboolean
touch (const LlkMinesBoard *board, int a, int b, int distance)
{
  return ABS (a % board->width - b % board->width) <= distance
         && ABS (a / board->width - b / board->width) <= distance;
}

static Clue
read_clue (const Checker *checker, LlkCell cell)
{
  const LlkMinesBoard *board = checker->board;
  const int index = llk_mines_map_index (board, cell);
  Clue clue = { .n_cells = 0 };
  int neighbors[8];

  if (!llk_mines_map_contains (board, cell) || checker->seen[index] != SEEN_OPEN)
    return clue;
  clue.n_mines = board->cells[index];
  for (int k = llk_mines_map_list_neighbors (board, index, neighbors); k-- > 0;)
    if (checker->seen[neighbors[k]] == SEEN_COVERED)
      clue.cells[clue.n_cells++] = neighbors[k];
    else
      clue.n_mines -= checker->seen[neighbors[k]] == SEEN_FLAGGED;
  return clue;
}

/* Acts on cells that hold from @least to @most mines, if that decides them. */
static gboolean
settle (Checker *checker, const Clue *clue, int least, int most)
{
  if (clue->n_cells == 0 || (most > 0 && least < clue->n_cells))
    return FALSE;
  for (int k = 0; k < clue->n_cells; k++)
    {
      g_assert_cmpint (checker->board->cells[clue->cells[k]] == LLK_MINES_MINE, ==, most > 0);
      checker->seen[clue->cells[k]] = most > 0 ? SEEN_FLAGGED : SEEN_OPEN;
    }
  return TRUE;
}

static gboolean
deduce_at (Checker *checker, LlkCell cell)
{
  const Clue clue = read_clue (checker, cell);

  if (clue.n_cells == 0 || settle (checker, &clue, clue.n_mines, clue.n_mines))
    return clue.n_cells > 0;
  for (int i = 0; i < 25; i++)
    {
      const LlkCell near = LLK_CELL (cell.column + i % 5 - 2, cell.row + i / 5 - 2);
      const Clue other = read_clue (checker, near);
      Clue own = { .n_cells = 0 };
      int n_shared;

      if (other.n_cells == 0)
        continue;
      for (int k = 0; k < clue.n_cells; k++)
        if (!touch (checker->board, clue.cells[k], llk_mines_map_index (checker->board, near), 1))
          own.cells[own.n_cells++] = clue.cells[k];
      n_shared = clue.n_cells - own.n_cells;
      if (settle (checker, &own, clue.n_mines - MIN (n_shared, other.n_mines),
                  clue.n_mines - MAX (0, other.n_mines - (other.n_cells - n_shared))))
        return TRUE;
    }
  return FALSE;
}

static gboolean
clears_by_logic (const LlkMinesBoard *board, LlkCell start)
{
  const int n_cells = board->width * board->height;
  g_autofree Seen *seen = g_new0 (Seen, n_cells);
  Checker checker = { board, seen };
  gboolean progress = TRUE;
  guint n_flagged = 0;
  guint n_covered = 0;

  seen[llk_mines_map_index (board, start)] = SEEN_OPEN;
  while (progress)
    {
      progress = FALSE;
      for (int i = 0; i < n_cells; i++)
        progress |= deduce_at (&checker, llk_mines_map_cell (board, i));
    }
  for (int i = 0; i < n_cells; i++)
    {
      n_flagged += seen[i] == SEEN_FLAGGED;
      n_covered += seen[i] == SEEN_COVERED;
    }
  return n_flagged == board->n_mines || n_flagged + n_covered == board->n_mines;
}

static LlkMinesBoard *
deal (const LlkMinesDifficulty *difficulty, LlkCell start, gboolean no_guess, LlkRandom *random)
{
  g_autoptr (GError) error = NULL;
  LlkMinesBoard *board = llk_mines_deal (difficulty, start, no_guess, random, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (board->n_mines, ==, difficulty->n_mines);
  g_assert_cmpint (board->cells[llk_mines_map_index (board, start)], <, no_guess ? 1 : LLK_MINES_MINE);
  return board;
}

static void
assert_no_guess (const LlkMinesDifficulty *difficulty, LlkCell start, LlkRandom *random)
{
  g_autoptr (LlkMinesBoard) board = deal (difficulty, start, TRUE, random);

  g_assert_true (clears_by_logic (board, start));
}

static void
assert_refused (const LlkMinesDifficulty *difficulty, LlkCell start, gboolean no_guess, LlkBudget *budget,
                LlkGameError code)
{
  g_autoptr (GError) error = NULL;
  LlkRandom random = llk_random_seeded (1);

  g_assert_null (llk_mines_deal (difficulty, start, no_guess, &random, budget, &error));
  g_assert_error (error, LLK_GAME_ERROR, (int) code);
}

static void
test_checker_fails_most_classic_boards (void)
{
  LlkRandom random = llk_random_seeded (1);
  int n_cleared = 0;

  for (int i = 0; i < 100; i++)
    {
      g_autoptr (LlkMinesBoard) board =
          deal (llk_mines_difficulty_find ("expert"), LLK_CELL (0, 0), FALSE, &random);

      n_cleared += clears_by_logic (board, LLK_CELL (0, 0));
    }
  g_assert_cmpint (n_cleared, <, 15);
}

static void
test_levels_need_no_guess_from_any_start (void)
{
  LlkRandom random = llk_random_seeded (2);

  for (const LlkMinesDifficulty *difficulty = llk_mines_difficulties;
       difficulty < llk_mines_difficulties + LLK_MINES_N_DIFFICULTIES; difficulty++)
    for (int i = 0; i < difficulty->width * difficulty->height; i++)
      assert_no_guess (difficulty, LLK_CELL (i % difficulty->width, i / difficulty->width), &random);
}

static void
test_custom_boards_need_no_guess (void)
{
  LlkRandom random = llk_random_seeded (3);

  for (int i = 0; i < 600; i++)
    {
      LlkMinesDifficulty level = { "custom" };
      LlkCell start;

      level.width = 3 + (int) llk_random_below (&random, 30);
      level.height = 3 + (int) llk_random_below (&random, 30);
      level.n_mines = (level.width * level.height - 9) * llk_random_below (&random, 36) / 100;
      start.column = (int) llk_random_below (&random, level.width);
      start.row = (int) llk_random_below (&random, level.height);
      assert_no_guess (&level, start, &random);
    }
}

static void
test_extreme_boards_need_no_guess (void)
{
  static const LlkMinesDifficulty levels[] = {
    { "", 1, 1, 0 },     { "", 3, 1, 1 },        { "", 1, 100, 1 },
    { "", 100, 3, 45 },  { "", 9, 9, 77 },       { "", 30, 16, 170 },
    { "", 100, 100, 1 }, { "", 100, 100, 3500 }, { "", 100, 100, 9996 },
  };
  LlkRandom random = llk_random_seeded (4);

  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    assert_no_guess (&levels[i], LLK_CELL (0, 0), &random);
}

static void
test_no_guess_boards_look_uniform (void)
{
  const LlkMinesDifficulty *difficulty = llk_mines_difficulty_find ("expert");
  LlkRandom random = llk_random_seeded (5);
  double mines_by_strip[5] = { 0 };
  double bv[2] = { 0 };

  for (int i = 0; i < 1000; i++)
    {
      g_autoptr (LlkMinesBoard) board = deal (difficulty, LLK_CELL (0, 0), i % 2, &random);

      bv[i % 2] += llk_mines_board_measure_3bv (board, NULL);
      for (int k = 0; k < 30 * 16 && i % 2; k++)
        mines_by_strip[k % 30 / 6] += board->cells[k] == LLK_MINES_MINE;
    }
  g_assert_cmpfloat_with_epsilon (bv[TRUE] / bv[FALSE], 1, 0.1);
  for (int strip = 0; strip < 5; strip++)
    g_assert_cmpfloat_with_epsilon (mines_by_strip[strip] / (500 * 99 / 5.0), 1, 0.08);
}

static void
test_classic_is_uniform (void)
{
  const LlkMinesDifficulty level = { "", 3, 3, 3 };
  LlkRandom random = llk_random_seeded (6);
  int counts[1 << 9] = { 0 };
  int n_layouts = 0;
  double chi_square = 0;

  for (int i = 0; i < 56 * 500; i++)
    {
      g_autoptr (LlkMinesBoard) board = deal (&level, LLK_CELL (1, 0), FALSE, &random);
      guint layout = 0;

      for (int k = 0; k < 9; k++)
        layout = 2 * layout + (board->cells[k] == LLK_MINES_MINE);
      counts[layout]++;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    if (counts[i] > 0)
      {
        n_layouts++;
        chi_square += (counts[i] - 500) * (counts[i] - 500) / 500.0;
      }
  /* Three of eight cells can be chosen in 56 ways; a fair deal passes 999 times in 1000. */
  g_assert_cmpint (n_layouts, ==, 56);
  g_assert_cmpfloat (chi_square, <, 93.2);
}

static void
test_refusals (void)
{
  const gint cancelled = TRUE;
  LlkBudget budget = { .nodes = G_MAXINT64, .cancelled = &cancelled };

  assert_refused (&(LlkMinesDifficulty){ "", 9, 9, 81 }, LLK_CELL (4, 4), FALSE, NULL,
                  LLK_GAME_ERROR_IMPOSSIBLE);
  assert_refused (&(LlkMinesDifficulty){ "", 9, 9, 73 }, LLK_CELL (4, 4), TRUE, NULL,
                  LLK_GAME_ERROR_IMPOSSIBLE);
  assert_refused (&(LlkMinesDifficulty){ "", 9, 9, 10 }, LLK_CELL (9, 4), FALSE, NULL,
                  LLK_GAME_ERROR_IMPOSSIBLE);
  assert_refused (&(LlkMinesDifficulty){ "", 30, 16, 170 }, LLK_CELL (4, 4), TRUE, &budget,
                  LLK_GAME_ERROR_BUDGET);
  /* The one mine is in either cell of the last column, and nothing tells which. */
  assert_refused (&(LlkMinesDifficulty){ "", 3, 2, 1 }, LLK_CELL (0, 0), TRUE, NULL, LLK_GAME_ERROR_BUDGET);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mines-deal/checker-fails-most-classic-boards", test_checker_fails_most_classic_boards);
  g_test_add_func ("/mines-deal/levels-need-no-guess-from-any-start",
                   test_levels_need_no_guess_from_any_start);
  g_test_add_func ("/mines-deal/custom-boards-need-no-guess", test_custom_boards_need_no_guess);
  g_test_add_func ("/mines-deal/extreme-boards-need-no-guess", test_extreme_boards_need_no_guess);
  g_test_add_func ("/mines-deal/no-guess-boards-look-uniform", test_no_guess_boards_look_uniform);
  g_test_add_func ("/mines-deal/classic-is-uniform", test_classic_is_uniform);
  g_test_add_func ("/mines-deal/refusals", test_refusals);
  return g_test_run ();
}
