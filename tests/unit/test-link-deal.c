#include "core/llk-error.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/deal/llk-link-deal.h"
#include "games/link/solve/llk-link-playout.h"
#include "llk-test-link.h"

static guint
count_kind (const LlkLinkField *field, guint kind)
{
  guint count = 0;

  for (int i = 0; i < field->width * field->height; i++)
    count += field->kinds[i] == kind;
  return count;
}

static void
assert_same_shape (const LlkLinkField *a, const LlkLinkField *b)
{
  for (int i = 0; i < a->width * a->height; i++)
    g_assert_true (a->kinds[i] == b->kinds[i]
                   || (llk_link_is_tile (a->kinds[i]) && llk_link_is_tile (b->kinds[i])));
}

static void
deal_level_and_check (LlkLinkField *field, guint n_kinds, const LlkLinkDifficulty *difficulty,
                      LlkRandom *random)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LlkLinkField) shape = llk_link_field_copy (field);
  g_autoptr (GArray) line = llk_link_deal (field, n_kinds, difficulty, random, NULL, &error);
  const guint fewest = llk_link_field_count_tiles (shape) / 2 / n_kinds * 2;
  guint total = 0;

  g_assert_no_error (error);
  g_assert_true (line_wins (field, line));
  assert_same_shape (field, shape);
  for (guint kind = 1; kind <= n_kinds; kind++)
    {
      const guint count = count_kind (field, kind);

      g_assert_true (count == fewest || count == fewest + 2);
      total += count;
    }
  g_assert_cmpuint (total, ==, llk_link_field_count_tiles (shape));
}

static void
deal_and_check (LlkLinkField *field, guint n_kinds, LlkRandom *random)
{
  deal_level_and_check (field, n_kinds, NULL, random);
}

static void
test_deals_are_in_band (void)
{
  LlkRandom random = llk_random_seeded (3);

  for (const LlkLinkDifficulty *difficulty = llk_link_difficulties;
       difficulty < llk_link_difficulties + LLK_LINK_N_DIFFICULTIES; difficulty++)
    {
      int n_in_band = 0;

      for (int n = 0; n < 10; n++)
        {
          g_autoptr (LlkLinkField) field =
              llk_link_shape_new (difficulty->width, difficulty->height, LLK_LINK_RULE_STILL);
          g_autoptr (LlkLinkPlayer) player = NULL;
          int n_wins = 0;

          deal_level_and_check (field, difficulty->n_kinds, difficulty, &random);
          player = llk_link_player_new (field);
          for (int i = 0; i < 500; i++)
            n_wins += llk_link_player_play (player, &random).won;
          n_in_band += n_wins >= 5 * difficulty->band.least && n_wins <= 5 * difficulty->band.most;
        }
      g_assert_cmpint (n_in_band, >=, 8);
    }
}

static void
test_budget_stops_a_deal_but_never_changes_it (void)
{
  const LlkLinkDifficulty *difficulty = llk_link_difficulty_find ("normal");
  g_autoptr (LlkLinkField) shape =
      llk_link_shape_new (difficulty->width, difficulty->height, LLK_LINK_RULE_DOWN);
  g_autoptr (LlkLinkField) expected = llk_link_field_copy (shape);
  LlkRandom first = llk_random_seeded (2);
  const gint cancelled = TRUE;
  LlkBudget budgets[] = { { G_MAXINT64, 0, &cancelled }, { 1000 }, { G_MAXINT32 } };

  deal_level_and_check (expected, difficulty->n_kinds, difficulty, &first);
  for (gsize i = 0; i < G_N_ELEMENTS (budgets); i++)
    {
      g_autoptr (LlkLinkField) field = llk_link_field_copy (shape);
      g_autoptr (GError) error = NULL;
      LlkRandom random = llk_random_seeded (2);
      const gboolean is_ample = budgets[i].nodes == G_MAXINT32;
      g_autoptr (GArray) line =
          llk_link_deal (field, difficulty->n_kinds, difficulty, &random, &budgets[i], &error);

      g_assert_cmpint (line != NULL, ==, is_ample);
      g_assert_cmpint (g_error_matches (error, LLK_GAME_ERROR, LLK_GAME_ERROR_BUDGET), ==, !is_ample);
      g_assert_true (fields_equal (field, is_ample ? expected : shape));
    }
}

static void
test_every_level_and_rule_wins (void)
{
  LlkRandom random = llk_random_seeded (4);

  for (int i = 0; i < LLK_LINK_N_DIFFICULTIES * LLK_LINK_N_RULES; i++)
    {
      const LlkLinkDifficulty *difficulty = &llk_link_difficulties[i % LLK_LINK_N_DIFFICULTIES];
      g_autoptr (LlkLinkField) field =
          llk_link_shape_new (difficulty->width, difficulty->height, i % LLK_LINK_N_RULES);

      g_assert_true (llk_link_difficulty_find (difficulty->id) == difficulty);
      field->outside = i % 2 == 0;
      deal_level_and_check (field, difficulty->n_kinds, difficulty, &random);
    }
}

static void
test_extreme_sizes (void)
{
  static const int sizes[][3] = { { 2, 1, 1 },   { 1, 2, 1 },  { 2, 2, 2 },
                                  { 1, 60, 30 }, { 60, 1, 2 }, { 60, 60, 1800 } };
  LlkRandom random = llk_random_seeded (5);

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (LlkLinkField) field = llk_link_shape_new (sizes[i][0], sizes[i][1], LLK_LINK_RULE_INWARD);

      deal_and_check (field, sizes[i][2], &random);
    }
}

static void
test_among_stones (void)
{
  LlkRandom random = llk_random_seeded (6);

  for (int i = 0; i < LLK_LINK_N_RULES * MAX (2, ROUNDS (6)); i++)
    {
      g_autoptr (LlkLinkField) field = field_from_rows (
          "A A A A A A A A A A", "A * * A * * A * * A", "A * A A A A A A * A", "A A A * . . * A A A",
          "A * A A A A A A * A", "A * * A * * A * * A", "A A A A A A A A A A", NULL);

      field->rule = i % LLK_LINK_N_RULES;
      field->outside = i % 2 == 0;
      deal_level_and_check (field, 7, i % 3 == 0 ? llk_link_difficulty_find ("easy") : NULL, &random);
    }
}

static void
test_neighbours_are_not_favoured (void)
{
  LlkRandom random = llk_random_seeded (7);

  for (LlkLinkRule rule = 0; rule < LLK_LINK_N_RULES; rule++)
    {
      const int n_deals = 30;
      const double by_chance = n_deals * (13 * 8 + 14 * 7) * 3.0 / 111;
      int n_equal = 0;

      for (int n = 0; n < n_deals; n++)
        {
          g_autoptr (LlkLinkField) field = llk_link_shape_new (14, 8, rule);

          deal_and_check (field, 28, &random);
          for (int i = 0; i < 14 * 8; i++)
            n_equal += (field->kinds[i] == llk_link_field_get (field, CELL (i % 14 + 1, i / 14)))
                       + (field->kinds[i] == llk_link_field_get (field, CELL (i % 14, i / 14 + 1)));
        }
      g_test_message ("%s: %.2f times chance", llk_link_rule_to_id (rule), n_equal / by_chance);
      g_assert_cmpfloat (n_equal, <, 1.3 * by_chance);
    }
}

static void
test_failures_change_nothing (void)
{
  static const struct
  {
    const char *rows;
    guint n_kinds;
    gint64 nodes;
    LlkGameError code;
  } cases[] = {
    { "A A A", 1, 100, LLK_GAME_ERROR_IMPOSSIBLE },
    { "A A A A", 3, 100, LLK_GAME_ERROR_IMPOSSIBLE },
    { "A A A A", 0, 100, LLK_GAME_ERROR_IMPOSSIBLE },
    { "A * * / * A * / * * *", 1, 100, LLK_GAME_ERROR_IMPOSSIBLE },
    { "A A A A A A", 3, 2, LLK_GAME_ERROR_BUDGET },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LlkLinkField) field = field_from_rows (cases[i].rows, NULL);
      g_autoptr (LlkLinkField) before = llk_link_field_copy (field);
      g_autoptr (GError) error = NULL;
      LlkRandom random = llk_random_seeded (i);
      LlkBudget budget = llk_budget_of_nodes (cases[i].nodes);

      g_assert_null (llk_link_deal (field, cases[i].n_kinds, NULL, &random, &budget, &error));
      g_assert_error (error, LLK_GAME_ERROR, (int) cases[i].code);
      g_assert_true (fields_equal (field, before));
    }
}

static void
shuffle_and_check (LlkLinkField *field, guint n_kinds, LlkRandom *random)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LlkLinkField) before = llk_link_field_copy (field);
  g_autoptr (GArray) line = llk_link_shuffle (field, random, NULL, &error);

  g_assert_no_error (error);
  g_assert_true (line_wins (field, line));
  for (guint kind = 1; kind <= n_kinds; kind++)
    g_assert_cmpuint (count_kind (field, kind), ==, count_kind (before, kind));
  for (int i = 0; i < field->width * field->height; i++)
    {
      g_assert_cmpuint (field->ids[i], ==, before->ids[i]);
      g_assert_true ((field->kinds[i] == LLK_LINK_STONE) == (before->kinds[i] == LLK_LINK_STONE));
    }
}

static void
test_shuffle_keeps_the_cells (void)
{
  LlkRandom random = llk_random_seeded (8);

  for (int i = 0; i < LLK_LINK_N_RULES * 10; i++)
    {
      g_autoptr (LlkLinkField) field = llk_link_shape_new (12, 7, i % LLK_LINK_N_RULES);
      g_autoptr (GArray) line = llk_link_deal (field, 21, NULL, &random, NULL, NULL);
      g_autoptr (LlkLinkField) before = NULL;

      for (int move = 0; move < i % 43; move++)
        g_assert_true (llk_link_field_play (field, g_array_index (line, LlkLinkPair, move), NULL));
      before = llk_link_field_copy (field);
      shuffle_and_check (field, 21, &random);
      assert_same_shape (field, before);
    }
}

static void
test_shuffle_differs_when_it_can (void)
{
  LlkRandom random = llk_random_seeded (10);
  g_autoptr (LlkLinkField) field = field_from_rows ("A A / B B", NULL);
  g_autoptr (LlkLinkField) alike = field_from_rows ("A A / A A", NULL);

  for (int i = 0; i < 100; i++)
    {
      g_autoptr (LlkLinkField) before = llk_link_field_copy (field);

      shuffle_and_check (field, 2, &random);
      g_assert_false (fields_equal (field, before));
    }
  shuffle_and_check (alike, 1, &random);
}

static void
test_shuffle_moves_tiles_when_it_must (void)
{
  static const char *const boards[] = { "A * A .", "A . * * / * . . * / * * . A",
                                        "A * B * . / * * * * . / B * A * ./ * * * * ." };
  LlkRandom random = llk_random_seeded (9);

  for (gsize i = 0; i < G_N_ELEMENTS (boards) * LLK_LINK_N_RULES; i++)
    {
      g_autoptr (LlkLinkField) field = field_from_rows (boards[i % G_N_ELEMENTS (boards)], NULL);

      field->outside = FALSE;
      field->rule = i % LLK_LINK_N_RULES;
      shuffle_and_check (field, 2, &random);
    }
}

static void
test_shuffle_says_when_it_cannot (void)
{
  static const char *const boards[] = { "A * A", "A A A B" };

  for (gsize i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      g_autoptr (LlkLinkField) field = field_from_rows (boards[i], NULL);
      g_autoptr (LlkLinkField) before = NULL;
      g_autoptr (GError) error = NULL;
      LlkRandom random = llk_random_seeded (i);

      field->outside = FALSE;
      before = llk_link_field_copy (field);
      g_assert_null (llk_link_shuffle (field, &random, NULL, &error));
      g_assert_error (error, LLK_GAME_ERROR, LLK_GAME_ERROR_IMPOSSIBLE);
      g_assert_true (fields_equal (field, before));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/link/deal/every-level-and-rule-wins", test_every_level_and_rule_wins);
  g_test_add_func ("/link/deal/in-band", test_deals_are_in_band);
  g_test_add_func ("/link/deal/budget-stops-but-never-changes",
                   test_budget_stops_a_deal_but_never_changes_it);
  g_test_add_func ("/link/shuffle/differs-when-it-can", test_shuffle_differs_when_it_can);
  g_test_add_func ("/link/deal/extreme-sizes", test_extreme_sizes);
  g_test_add_func ("/link/deal/among-stones", test_among_stones);
  g_test_add_func ("/link/deal/neighbours-are-not-favoured", test_neighbours_are_not_favoured);
  g_test_add_func ("/link/deal/failures-change-nothing", test_failures_change_nothing);
  g_test_add_func ("/link/shuffle/keeps-the-cells", test_shuffle_keeps_the_cells);
  g_test_add_func ("/link/shuffle/moves-tiles-when-it-must", test_shuffle_moves_tiles_when_it_must);
  g_test_add_func ("/link/shuffle/says-when-it-cannot", test_shuffle_says_when_it_cannot);
  return g_test_run ();
}
