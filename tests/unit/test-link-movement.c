#include "core/llk-error.h"
#include "games/link/board/llk-link-movement.h"
#include "llk-test-link.h"

static void
test_each_rule (void)
{
  static const char *const start = "A...B/..C../.D*.E/...../F..G.";
  static const char *const results[LLK_LINK_N_RULES][2] = {
    { "still", "A...B/..C../.D*.E/...../F..G." },      { "down", "...../..C../..*../A...B/FD.GE" },
    { "up", "ADCGB/F...E/..*../...../....." },         { "left", "AB.../C..../D.*E./...../FG..." },
    { "right", "...AB/....C/.D*.E/...../...FG" },      { "apart-v", "A.C.B/...../..*../...../FD.GE" },
    { "apart-h", "A...B/....C/D.*.E/...../F...G" },    { "together-v", "...../A.C.B/FD*GE/...../....." },
    { "together-h", ".AB../..C../.D*E./...../.FG.." }, { "shear-h", "AB.../C..../.D*.E/...../...FG" },
    { "shear-v", "..CGB/....E/..*../A..../FD..." },    { "outward", "A..CB/...../..*../...../FD.GE" },
    { "inward", "...../.ACB./FD*GE/...../....." },
  };

  for (LlkLinkRule rule = 0; rule < LLK_LINK_N_RULES; rule++)
    {
      g_autoptr (LlkLinkField) field = field_from_rows (start, NULL);
      g_autofree char *moved = NULL;

      g_assert_true (llk_link_rule_from_id (results[rule][0], &field->rule));
      g_assert_cmpstr (llk_link_rule_to_id (rule), ==, results[rule][0]);
      llk_link_field_move (field);
      moved = field_to_rows (field);
      g_assert_cmpstr (moved, ==, results[rule][1]);
    }
}

/* The reference: which way the tile in @cell is pulled along one axis, as -1, 0 or 1. */
static int
pull (const LlkLinkField *field, LlkCell cell, gboolean vertical)
{
  const int to_edge_v = cell.row < field->height / 2 ? -1 : 1;
  const int to_edge_h = cell.column < field->width / 2 ? -1 : 1;
  const LlkCell pulls[LLK_LINK_N_RULES] = {
    { 0, 0 },
    { 0, 1 },
    { 0, -1 },
    { -1, 0 },
    { 1, 0 },
    { 0, to_edge_v },
    { to_edge_h, 0 },
    { 0, -to_edge_v },
    { -to_edge_h, 0 },
    { to_edge_v, 0 },
    { 0, -to_edge_h },
    { to_edge_h, to_edge_v },
    { -to_edge_h, -to_edge_v },
  };

  return vertical ? pulls[field->rule].row : pulls[field->rule].column;
}

static void
slide_step_by_step (LlkLinkField *field, gboolean vertical)
{
  for (int round = 0; round < field->width * field->height; round++)
    for (int i = 0; i < field->width * field->height; i++)
      {
        const LlkCell cell = llk_link_field_cell (field, i);
        const int way = pull (field, cell, vertical);
        const LlkCell next = { cell.column + (vertical ? 0 : way), cell.row + (vertical ? way : 0) };

        if (llk_link_is_tile (field->kinds[i]) && llk_link_field_contains (field, next)
            && llk_link_field_get (field, next) == LLK_LINK_EMPTY && pull (field, next, vertical) == way)
          {
            field->kinds[llk_link_field_index (field, next)] = field->kinds[i];
            field->kinds[i] = LLK_LINK_EMPTY;
          }
      }
}

static void
test_agrees_with_reference (void)
{
  LlkRandom random = llk_random_seeded (3);

  for (int n = 0; n < 2000; n++)
    {
      g_autoptr (LlkLinkField) start = random_field (&random, 7, 1000);
      g_autoptr (LlkLinkField) moved = llk_link_field_copy (start);
      g_autoptr (LlkLinkField) expected = llk_link_field_copy (start);

      llk_link_field_move (moved);
      slide_step_by_step (expected, TRUE);
      slide_step_by_step (expected, FALSE);
      g_assert_true (fields_equal (moved, expected));
      for (int i = 0; i < start->width * start->height; i++)
        g_assert_cmpuint (moved->kinds[i], ==, start->kinds[moved->ids[i]]);
    }
}

static void
test_illegal_moves_change_nothing (void)
{
  const LlkLinkPair illegal[] = { PAIR (0, 0, 0, 0),  PAIR (0, 0, 1, 0), PAIR (0, 0, 1, 1), PAIR (0, 0, 9, 0),
                                  PAIR (-1, 0, 0, 0), PAIR (2, 0, 2, 1), PAIR (3, 0, 3, 1) };
  g_autoptr (LlkLinkField) field = field_from_rows ("A B * .", "B A * .", NULL);
  g_autoptr (LlkLinkField) before = llk_link_field_copy (field);

  for (gsize i = 0; i < G_N_ELEMENTS (illegal); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (llk_link_field_play (field, illegal[i], &error));
      g_assert_error (error, LLK_GAME_ERROR, LLK_GAME_ERROR_ILLEGAL);
      g_assert_true (fields_equal (field, before));
    }
}

static void
test_line_must_clear_the_field (void)
{
  g_autoptr (LlkLinkField) field = field_from_rows ("A A", "B B", NULL);
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (LlkLinkPair));

  g_array_append_vals (line, &PAIR (0, 1, 1, 1), 1);
  g_assert_false (line_wins (field, line));
  g_array_append_vals (line, &PAIR (0, 1, 1, 1), 1);
  g_assert_false (line_wins (field, line));
  field->rule = LLK_LINK_RULE_DOWN;
  g_assert_true (line_wins (field, line));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/link/movement/each-rule", test_each_rule);
  g_test_add_func ("/link/movement/agrees-with-reference", test_agrees_with_reference);
  g_test_add_func ("/link/movement/illegal-moves-change-nothing", test_illegal_moves_change_nothing);
  g_test_add_func ("/link/movement/line-must-clear-the-field", test_line_must_clear_the_field);
  return g_test_run ();
}
