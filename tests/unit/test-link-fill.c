/* llk_link_fill() and llk_link_measure_par(). */

#include "core/llk-error.h"
#include "games/link/board/llk-link-marks.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/board/llk-link-path.h"
#include "games/link/deal/llk-link-rating.h"
#include "games/link/levels/llk-link-fill.h"
#include "games/link/levels/llk-link-par.h"
#include "games/link/play/llk-link-journey.h"
#include "games/link/solve/llk-link-playout.h"
#include "games/link/solve/llk-link-solver.h"
#include "llk-test-link.h"

#define NODES 1000000

static const LlkLinkFillTarget any = { .wins = 50, .tolerance = 100 };

static LlkLinkField *
heart_new (void)
{
  return field_from_rows (".AA....AA./AAAA..AAAA/AAAAAAAAAA/.AAAAAAAA./..AAAAAA../...AAAA.../....AA....",
                          NULL);
}

static GArray *
fill (LlkLinkField *field, const guint8 *is_fixed, LlkLinkFillTarget target, guint64 seed, GError **error)
{
  LlkRandom random = llk_random_seeded (seed);
  LlkBudget budget = llk_budget_of_nodes (NODES);

  return llk_link_fill (field, is_fixed, &target, &random, &budget, error);
}

static int
measure_wins (const LlkLinkField *field)
{
  LlkRandom random = llk_random_seeded (99);

  return llk_link_count_wins (field, 1000, &random) / 10;
}

/* Also asserts that every theme can show them. */
static guint
count_kinds (const LlkLinkField *field)
{
  guint64 seen = 0;

  for (int i = 0; i < field->width * field->height; i++)
    if (llk_link_is_tile (field->kinds[i]))
      {
        g_assert_cmpuint (field->kinds[i], <=, 42);
        seen |= G_GUINT64_CONSTANT (1) << field->kinds[i];
      }
  return (guint) __builtin_popcountll (seen);
}

static void
test_a_heart_reaches_each_difficulty (void)
{
  static const LlkLinkFillTarget targets[] = { { 97, 3 }, { 60, 5 }, { 30, 5 }, { 4, 3 } };

  for (gsize i = 0; i < G_N_ELEMENTS (targets); i++)
    for (LlkLinkRule rule = LLK_LINK_RULE_STILL; rule <= LLK_LINK_RULE_DOWN; rule++)
      {
        g_autoptr (LlkLinkField) field = heart_new ();
        g_autoptr (GArray) line = NULL;
        g_autoptr (GArray) openings = NULL;

        field->rule = rule;
        line = fill (field, NULL, targets[i], i, NULL);
        openings = llk_link_list_moves (field);
        g_assert_true (line_wins (field, line));
        g_assert_cmpfloat_with_epsilon (measure_wins (field), targets[i].wins, targets[i].tolerance + 3);
        g_assert_cmpuint (openings->len, >=, 3);
        g_assert_true (llk_link_looks_random (field));
      }
}

static void
test_kinds_are_as_many_as_asked (void)
{
  static const guint cases[][2] = { { 1, 1 }, { 9, 9 }, { 21, 21 }, { 500, 21 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LlkLinkField) field = heart_new ();
      g_autoptr (GArray) line = fill (field, NULL, (LlkLinkFillTarget){ 90, 20, cases[i][0] }, i, NULL);

      g_assert_true (line_wins (field, line));
      g_assert_cmpuint (count_kinds (field), ==, cases[i][1]);
    }
}

/* Each board can be won as it stands, so whatever is fixed on it can be completed. */
static void
test_fixed_kinds_are_kept (void)
{
  LlkRandom random = llk_random_seeded (1);

  for (int round = 0; round < ROUNDS (200); round++)
    {
      g_autoptr (LlkLinkField) drawn = llk_link_journey_load (1 + round * 7 % 100, NULL);
      g_autoptr (LlkLinkField) field = llk_link_field_copy (drawn);
      const guint percent = llk_random_below (&random, 5) * 25;
      const LlkLinkFillTarget target = { .wins = 50, .tolerance = round % 2 == 0 ? 100 : 45 };
      guint8 is_fixed[LLK_LINK_MAX_CELLS] = { 0 };
      g_autoptr (GError) error = NULL;
      g_autoptr (GArray) line = NULL;

      for (int i = 0; i < field->width * field->height; i++)
        is_fixed[i] = llk_random_below (&random, 100) < percent;
      line = fill (field, is_fixed, target, round, &error);
      g_assert_no_error (error);
      g_assert_true (line_wins (field, line));
      for (int i = 0; i < field->width * field->height; i++)
        if (is_fixed[i] || !llk_link_is_tile (drawn->kinds[i]))
          g_assert_cmpuint (field->kinds[i], ==, drawn->kinds[i]);
    }
}

/* The solver says whether a small board can be won when its tiles are all alike. */
static void
test_marked_shapes_are_filled_if_they_can_be (void)
{
  LlkRandom random = llk_random_seeded (2);
  int n_filled = 0;

  for (int round = 0; round < ROUNDS (390); round++)
    {
      g_autoptr (LlkLinkField) field = deal_marked (&random, (LlkLinkRule) (round % LLK_LINK_N_RULES));
      LlkBudget budget = llk_budget_of_nodes (NODES);
      g_autoptr (GArray) line = NULL;

      for (int i = 0; i < field->width * field->height; i++)
        if (llk_link_is_tile (field->kinds[i]))
          field->kinds[i] = 1;
      if (llk_link_field_count_tiles (field) == 0
          || llk_link_solve (field, 0, &budget, NULL) != LLK_VERDICT_WINNABLE)
        continue;
      line = fill (field, NULL, any, round, NULL);
      g_assert_nonnull (line);
      g_assert_true (line_wins (field, line));
      n_filled++;
    }
  g_assert_cmpint (n_filled, >, ROUNDS (390) / 5);
}

static void
test_free_kinds_are_ignored (void)
{
  g_autoptr (LlkLinkField) one = heart_new ();
  g_autoptr (LlkLinkField) other = heart_new ();
  g_autoptr (GArray) line = NULL;
  g_autoptr (GArray) other_line = NULL;

  other->kinds[1] = 700;
  line = fill (one, NULL, (LlkLinkFillTarget){ 50, 10 }, 1, NULL);
  other_line = fill (other, NULL, (LlkLinkFillTarget){ 50, 10 }, 1, NULL);
  g_assert_true (fields_equal (one, other));
  g_assert_true (line_wins (one, line));
  g_assert_true (line_wins (other, other_line));
}

static void
test_a_key_is_buried (void)
{
  for (int seed = 0; seed < 8; seed++)
    {
      g_autoptr (LlkLinkField) field = heart_new ();
      const LlkCell key = { 1, 0 };
      g_autoptr (GArray) line = NULL;
      g_autoptr (GArray) openings = NULL;

      llk_link_field_add_mark (field, key, LLK_LINK_KEY);
      line = fill (field, NULL, (LlkLinkFillTarget){ .wins = 80, .tolerance = 30, .depth = 2 }, seed, NULL);
      openings = llk_link_list_moves (field);
      g_assert_true (line_wins (field, line));
      for (guint i = 0; i < openings->len; i++)
        g_assert_false (llk_link_pair_holds (g_array_index (openings, LlkLinkPair, i), key));
    }
}

static void
assert_refused (LlkLinkField *field, const guint8 *is_fixed, const char *message)
{
  g_autoptr (LlkLinkField) before = llk_link_field_copy (field);
  g_autoptr (GError) error = NULL;
  LlkRandom random = llk_random_seeded (1);
  LlkBudget endless = llk_budget_of_nodes (G_MAXINT64);

  g_assert_null (llk_link_fill (field, is_fixed, &any, &random, &endless, &error));
  g_assert_cmpstr (error->message, ==, message);
  g_assert_true (fields_equal (field, before));
}

static void
test_refusals_say_why (void)
{
  static const guint8 first_four[8] = { 1, 1, 1, 1 };
  static const char *const refusals[][2] = {
    { "..*.", "The board has no tiles" },
    { "AAA.", "A board needs an even number of tiles, but this one has 3" },
    { "ABCDAA", "Too few tiles are left to give every chosen picture a partner" },
    { "A*A.", "Stones wall in an odd number of tiles" },
    { "AB/BA", "No arrangement of the tiles was found that can be cleared" },
    { "ABCDAAAA", "No arrangement of the tiles was found that can be cleared" },
  };
  g_autoptr (LlkLinkField) burnt = heart_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++)
    {
      g_autoptr (LlkLinkField) field = field_from_rows (refusals[i][0], NULL);

      field->outside = FALSE;
      if (field->width == 8)
        llk_link_field_add_mark (field, CELL (0, 0), llk_link_fuse_of (2));
      assert_refused (field, first_four, refusals[i][1]);
    }
  llk_link_field_add_mark (burnt, CELL (1, 0), llk_link_fuse_of (0));
  assert_refused (burnt, NULL, "A fuse has burnt down");
}

static void
test_the_budget_is_kept (void)
{
  const LlkLinkFillTarget unreachable = { .wins = 10, .tolerance = 1, .n_kinds = 1 };
  const gint cancelled = TRUE;
  g_autoptr (LlkLinkField) field = heart_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) first = NULL;
  g_autoptr (GArray) nearest = NULL;
  LlkRandom random = llk_random_seeded (1);
  LlkBudget budget = { .nodes = NODES, .cancelled = &cancelled };

  g_assert_null (llk_link_fill (field, NULL, &any, &random, &budget, &error));
  g_assert_error (error, LLK_GAME_ERROR, LLK_GAME_ERROR_BUDGET);

  budget = llk_budget_of_nodes (NODES);
  first = llk_link_fill (field, NULL, &any, &random, &budget, NULL);
  g_assert_true (line_wins (field, first));
  g_assert_cmpint (NODES - budget.nodes, <, 100);

  budget = llk_budget_of_nodes (20000);
  nearest = llk_link_fill (field, NULL, &unreachable, &random, &budget, NULL);
  g_assert_true (line_wins (field, nearest));
  g_assert_cmpint (budget.nodes, <, 0);
  g_assert_cmpint (budget.nodes, >, -1000);
}

static void
test_the_largest_board (void)
{
  g_autoptr (LlkLinkField) field =
      llk_link_shape_new (LLK_LINK_MAX_SIDE, LLK_LINK_MAX_SIDE, LLK_LINK_RULE_INWARD);
  g_autoptr (GArray) line = NULL;
  int par;

  for (int i = 3; i < LLK_LINK_MAX_SIDE; i += 2)
    llk_link_field_add_mark (field, CELL (i, i * 7 % LLK_LINK_MAX_SIDE), LLK_LINK_ICE);
  llk_link_field_add_mark (field, CELL (30, 30), llk_link_fuse_of (5));
  line = fill (field, NULL, any, 1, NULL);
  g_assert_true (line_wins (field, line));
  g_assert_cmpuint (count_kinds (field), ==, 42);

  /* The steady player takes from 1.6 to 12 s a pair. */
  par = llk_link_measure_par (field, line);
  g_assert_cmpint (par, >, 1800 * 16 / 10);
  g_assert_cmpint (par, <, 1800 * 12);
}

static void
test_par_agrees_with_the_journey (void)
{
  int total = 0;
  int released_total = 0;

  for (int level = 2; level <= 100; level += 2)
    {
      g_autoptr (GArray) line = NULL;
      g_autoptr (LlkLinkField) field = llk_link_journey_load (level, &line);
      const int released = llk_link_journey_get_level (level)->par_seconds;
      const int par = llk_link_measure_par (field, line);

      g_assert_cmpint (par % 5, ==, 0);
      g_assert_cmpint (ABS (par - released), <=, 5 + released / 8);
      total += par;
      released_total += released;
    }
  g_assert_cmpint (ABS (total - released_total), <=, released_total / 50);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fill/a-heart-reaches-each-difficulty", test_a_heart_reaches_each_difficulty);
  g_test_add_func ("/fill/kinds-are-as-many-as-asked", test_kinds_are_as_many_as_asked);
  g_test_add_func ("/fill/fixed-kinds-are-kept", test_fixed_kinds_are_kept);
  g_test_add_func ("/fill/marked-shapes-are-filled", test_marked_shapes_are_filled_if_they_can_be);
  g_test_add_func ("/fill/free-kinds-are-ignored", test_free_kinds_are_ignored);
  g_test_add_func ("/fill/a-key-is-buried", test_a_key_is_buried);
  g_test_add_func ("/fill/refusals-say-why", test_refusals_say_why);
  g_test_add_func ("/fill/the-budget-is-kept", test_the_budget_is_kept);
  g_test_add_func ("/fill/the-largest-board", test_the_largest_board);
  g_test_add_func ("/par/agrees-with-the-journey", test_par_agrees_with_the_journey);
  return g_test_run ();
}
