#include "games/link/board/llk-link-movement.h"
#include "games/link/board/llk-link-path.h"
#include "games/link/formats/llk-link-file.h"
#include "games/link/solve/llk-link-deadlock.h"
#include "games/link/solve/llk-link-solver.h"
#include "llk-test-link.h"

#define BOARDS_PER_RULE ROUNDS (1000)

/* Tries every move, and remembers whole boards. */
static gboolean
can_be_won (const LlkLinkField *field, GHashTable *seen)
{
  g_autoptr (GArray) moves = NULL;

  if (llk_link_field_count_tiles (field) == 0)
    return TRUE;
  if (!g_hash_table_add (seen, field_to_rows (field)))
    return FALSE;
  moves = llk_link_list_moves (field);
  for (guint i = 0; i < moves->len; i++)
    {
      g_autoptr (LlkLinkField) next = llk_link_field_copy (field);

      llk_link_field_remove (next, g_array_index (moves, LlkLinkPair, i));
      if (can_be_won (next, seen))
        return TRUE;
    }
  return FALSE;
}

static LlkVerdict
search_exhaustively (const LlkLinkField *field)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  return can_be_won (field, seen) ? LLK_VERDICT_WINNABLE : LLK_VERDICT_LOST;
}

/* Also checks that a line comes with a win alone, and wins. */
static LlkVerdict
solve (const LlkLinkField *field, guint64 seed, LlkBudget budget)
{
  g_autoptr (GArray) line = NULL;
  const LlkVerdict verdict = llk_link_solve (field, seed, &budget, &line);

  g_assert_cmpint (line != NULL, ==, verdict == LLK_VERDICT_WINNABLE);
  g_assert_true (line == NULL || line_wins (field, line));
  return verdict;
}

static LlkLinkField *
deal (LlkRandom *random, int width, int height, guint n_kinds, guint n_stones, guint n_empty)
{
  LlkLinkField *field = llk_link_field_new (width, height);
  const guint n_cells = width * height;
  const guint n_tiles = (n_cells - n_stones - n_empty) & ~1U;

  for (guint i = 0; i < n_tiles; i++)
    field->kinds[i] = (LlkLinkKind) (1 + i / 2 % n_kinds);
  for (guint i = 0; i < n_stones; i++)
    field->kinds[n_tiles + i] = LLK_LINK_STONE;
  llk_random_shuffle (random, field->kinds, n_cells, sizeof *field->kinds);
  return field;
}

static LlkLinkField *
deal_small (LlkRandom *random, LlkLinkRule rule)
{
  const int width = 2 + (int) llk_random_below (random, 5);
  const int height = 3 + (int) llk_random_below (random, MIN (24 / width - 2, 5));
  const guint n_kinds = 2 + llk_random_below (random, width * height / 2);
  const guint n_stones = llk_random_below (random, 2) * llk_random_below (random, 5);
  const guint n_empty = llk_random_below (random, 3);
  LlkLinkField *field = deal (random, width, height, MAX (n_kinds, width * height / 5U), n_stones, n_empty);

  field->rule = rule;
  field->outside = llk_random_below (random, 2) != 0;
  if (llk_random_below (random, 2) == 0)
    llk_link_field_move (field);
  return field;
}

static gboolean
is_deadlocked (const LlkLinkField *field)
{
  g_autoptr (LlkLinkField) at_rest = llk_link_field_copy (field);
  g_autoptr (LlkLinkPosition) position = NULL;
  g_autofree guint64 *bans = g_new0 (guint64, llk_link_field_count_tiles (field));
  LlkLinkRuns *runs;
  gint64 work = 0;
  gboolean found;

  llk_link_field_move (at_rest);
  if (!fields_equal (field, at_rest))
    return FALSE;
  position = llk_link_position_new (field);
  runs = llk_link_runs_new (position);
  found = runs != NULL && llk_link_runs_find_deadlock (runs, position, bans, &work);
  llk_link_runs_free (runs);
  return found;
}

static void
test_agrees_with_exhaustive_search (gconstpointer data)
{
  const LlkLinkRule rule = GPOINTER_TO_UINT (data);
  LlkRandom random = llk_random_seeded (rule);
  guint n_won = 0;
  guint n_unknown = 0;
  guint n_deadlocked = 0;

  for (guint i = 0; i < BOARDS_PER_RULE; i++)
    {
      g_autoptr (LlkLinkField) field = deal_small (&random, rule);
      const LlkVerdict truth = search_exhaustively (field);
      const LlkVerdict hasty = solve (field, i, llk_budget_of_nodes (i % 40));

      g_assert_cmpint (solve (field, i, llk_budget_of_nodes (G_MAXINT64)), ==, truth);
      g_assert_true (hasty == truth || hasty == LLK_VERDICT_UNKNOWN);
      /* The solver seldom needs this check on boards so small. */
      if (is_deadlocked (field))
        {
          g_assert_cmpint (truth, ==, LLK_VERDICT_LOST);
          n_deadlocked++;
        }
      n_won += truth == LLK_VERDICT_WINNABLE;
      n_unknown += hasty == LLK_VERDICT_UNKNOWN;
    }
  g_assert_cmpuint (n_won, >, BOARDS_PER_RULE / 10);
  g_assert_cmpuint (BOARDS_PER_RULE - n_won, >, BOARDS_PER_RULE / 10);
  g_assert_cmpuint (n_unknown, >, 0);
  g_assert_true (n_deadlocked > 0 || rule == LLK_LINK_RULE_INWARD || rule == LLK_LINK_RULE_OUTWARD);
}

/* Too large for exhaustive search; but a line that wins shows that no position along it is lost. */
static void
test_no_position_on_a_winning_line_is_lost (void)
{
  LlkRandom random = llk_random_seeded (1);
  guint n_checked = 0;

  for (guint i = 0; i < 10 * LLK_LINK_N_RULES; i++)
    {
      g_autoptr (LlkLinkField) field = deal (&random, 10, 7, 18, i % 3, 0);
      g_autoptr (GArray) line = NULL;
      LlkBudget budget = llk_budget_of_nodes (50000);

      field->rule = i % LLK_LINK_N_RULES;
      if (llk_link_solve (field, i, &budget, &line) != LLK_VERDICT_WINNABLE)
        continue;
      for (guint move = 0; move < line->len; move++, n_checked++)
        {
          g_assert_true (llk_link_field_play (field, g_array_index (line, LlkLinkPair, move), NULL));
          g_assert_false (is_deadlocked (field));
          g_assert_cmpint (solve (field, move, llk_budget_of_nodes (5000)), !=, LLK_VERDICT_LOST);
        }
    }
  g_assert_cmpuint (n_checked, >, 1000);
}

static void
test_largest_boards (void)
{
  LlkRandom random = llk_random_seeded (2);
  g_autoptr (LlkLinkField) field = deal (&random, LLK_LINK_MAX_SIDE, LLK_LINK_MAX_SIDE, 2, 0, 0);

  g_assert_cmpint (solve (field, 0, llk_budget_of_nodes (G_MAXINT64)), ==, LLK_VERDICT_WINNABLE);
  field->rule = LLK_LINK_RULE_INWARD;
  g_assert_cmpint (solve (field, 0, llk_budget_of_nodes (G_MAXINT64)), ==, LLK_VERDICT_WINNABLE);
}

static void
test_odd_count_is_lost_at_once (void)
{
  g_autoptr (LlkLinkField) field = field_from_rows ("A A B * C C C", NULL);

  g_assert_cmpuint (llk_link_find_odd_kind (field), ==, 2);
  g_assert_cmpint (solve (field, 0, llk_budget_of_nodes (0)), ==, LLK_VERDICT_LOST);
}

static void
test_stops_when_told (void)
{
  g_autoptr (LlkLinkField) field = field_from_rows ("A A B B", NULL);
  const gint cancelled = TRUE;

  g_assert_cmpint (solve (field, 0, (LlkBudget){ .nodes = G_MAXINT64, .cancelled = &cancelled }), ==,
                   LLK_VERDICT_UNKNOWN);
  g_assert_cmpint (solve (field, 0, llk_budget_of_ms (0)), ==, LLK_VERDICT_UNKNOWN);
  g_assert_cmpint (solve (field, 0, llk_budget_of_nodes (0)), ==, LLK_VERDICT_UNKNOWN);
  g_assert_cmpint (solve (field, 0, llk_budget_of_nodes (1000)), ==, LLK_VERDICT_WINNABLE);
}

static gpointer
solve_until_cancelled (gpointer cancelled)
{
  LlkRandom random = llk_random_seeded (3);
  g_autoptr (LlkLinkField) field = deal (&random, LLK_LINK_MAX_SIDE, LLK_LINK_MAX_SIDE, 100, 0, 0);

  field->rule = LLK_LINK_RULE_INWARD;
  return GINT_TO_POINTER (solve (field, 0, (LlkBudget){ .nodes = G_MAXINT64, .cancelled = cancelled }));
}

static void
test_is_cancelled_from_another_thread (void)
{
  gint cancelled = FALSE;
  GThread *thread = g_thread_new ("solver", solve_until_cancelled, &cancelled);

  g_thread_yield ();
  g_atomic_int_set (&cancelled, TRUE);
  g_assert_cmpint (GPOINTER_TO_INT (g_thread_join (thread)), ==, LLK_VERDICT_UNKNOWN);
}

static void
test_published_cases (void)
{
  const char *folder = g_getenv ("LIANLIANKAN_TEST_DATA");
  g_autofree char *path = NULL;
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;
  g_autoptr (GString) board = g_string_new (NULL);
  guint n_cases = 0;

  if (folder == NULL || *folder == '\0')
    {
      g_test_skip ("LIANLIANKAN_TEST_DATA is not set");
      return;
    }
  path = g_build_filename (folder, "link", "cases.txt", NULL);
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  lines = g_strsplit (text, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    if (g_str_has_prefix (*line, "case:"))
      g_string_truncate (board, 0);
    else if (g_ascii_isdigit (**line) || g_str_has_prefix (*line, "outside:"))
      g_string_append_printf (board, "%s\n", *line);
    else if (g_str_has_prefix (*line, "winnable "))
      {
        g_autoptr (GBytes) bytes = g_bytes_new (board->str, board->len);
        g_autoptr (LlkLinkFile) file = llk_link_file_parse (bytes, NULL);

        g_assert_nonnull (file);
        g_assert_cmpint (solve (file->field, 0, llk_budget_of_nodes (G_MAXINT64)), ==,
                         g_str_equal (*line, "winnable yes") ? LLK_VERDICT_WINNABLE : LLK_VERDICT_LOST);
        n_cases++;
      }
  g_assert_cmpuint (n_cases, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (LlkLinkRule rule = 0; rule < LLK_LINK_N_RULES; rule++)
    {
      g_autofree char *path =
          g_strconcat ("/link/solver/agrees-with-exhaustive-search/", llk_link_rule_to_id (rule), NULL);

      g_test_add_data_func (path, GUINT_TO_POINTER (rule), test_agrees_with_exhaustive_search);
    }
  g_test_add_func ("/link/solver/no-position-on-a-winning-line-is-lost",
                   test_no_position_on_a_winning_line_is_lost);
  g_test_add_func ("/link/solver/largest-boards", test_largest_boards);
  g_test_add_func ("/link/solver/odd-count-is-lost-at-once", test_odd_count_is_lost_at_once);
  g_test_add_func ("/link/solver/stops-when-told", test_stops_when_told);
  g_test_add_func ("/link/solver/is-cancelled-from-another-thread", test_is_cancelled_from_another_thread);
  g_test_add_func ("/link/solver/published-cases", test_published_cases);
  return g_test_run ();
}
