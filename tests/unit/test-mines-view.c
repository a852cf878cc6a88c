#include "games/mines/view/llk-mines-view.h"
#include "llk-test-view.h"

#define LEFT LLK_BUTTON_PRIMARY
#define MIDDLE LLK_BUTTON_MIDDLE
#define RIGHT LLK_BUTTON_SECONDARY
#define CORNERS "*...\n....\n...*\n"

static void
on_rejected (LlkBoard *board, const GError *error)
{
  g_error ("The view sent a move that was refused: %s", error->message);
}

static Stage *
stage_from_text (const char *text)
{
  Stage *stage = stage_new (&llk_mines_game, match_from_text (&llk_mines_rules, text));

  g_signal_connect (stage->board, "rejected", G_CALLBACK (on_rejected), NULL);
  return stage;
}

static const LlkMinesState *
get_state (const Stage *stage)
{
  return (const LlkMinesState *) llk_board_get_match (stage->board)->state;
}

static void
point (Stage *stage, LlkInputType type, LlkButton button, int column, int row)
{
  stage_send (
      stage,
      (LlkInput){ .type = type, .button = button, .point = stage_point (stage, column, row), .quick = TRUE });
}

static void
click (Stage *stage, LlkButton button, int column, int row)
{
  point (stage, LLK_INPUT_PRESS, button, column, row);
  point (stage, LLK_INPUT_RELEASE, button, column, row);
}

static void
turn_on (Stage *stage, const char *key)
{
  g_autoptr (LlkOptions) style = llk_options_new ();

  llk_options_set (style, key, "true");
  stage->view->klass->restyle (stage->view, style);
}

static void
answer_question (Stage *stage)
{
  const LlkQuestion question = stage->view->klass->get_question (stage->view);
  LlkBudget budget = { .nodes = 1000000 };
  g_auto (LlkAnswer) answer = llk_mines_rules.think (&get_state (stage)->parent, question, &budget);

  stage->view->klass->answered (stage->view, question, &answer);
}

/* Rows with a space between: p is pressed, x a wrong flag and ! the fatal mine. */
static void
assert_board (const Stage *stage, const char *expected)
{
  const LlkMinesView *view = (const LlkMinesView *) stage->view;
  const LlkMinesPosition *seen = view->state->seen;
  g_autoptr (GString) rows = g_string_new (NULL);

  for (int i = 0; i < seen->width * seen->height; i++)
    {
      const LlkMinesFace face = llk_mines_get_face (view->state, i);

      if (i > 0 && i % seen->width == 0)
        g_string_append_c (rows, ' ');
      if (llk_mines_view_is_pressed (view, llk_mines_view_find_pointed (view), i))
        g_string_append_c (rows, 'p');
      else
        g_string_append_c (rows, face == LLK_MINES_FACE_OPEN ? "012345678"[seen->cells[i]] : " #?Fx*!"[face]);
    }
  g_assert_cmpstr (rows->str, ==, expected);
}

static const char *
describe (const Stage *stage, int column, int row)
{
  const LlkCellInfo info = llk_mines_view_describe_cell (stage->view, LLK_CELL (column - 1, row - 1));

  g_free (info.face);
  return info.description;
}

static void
assert_caption (const Stage *stage, LlkScene scene, const char *part)
{
  g_auto (LlkCaption) caption = llk_mines_view_describe_scene (stage->view, scene);

  g_assert_nonnull (strstr (caption.body != NULL ? caption.body : caption.title, part));
}

static int
count_mines_left (const Stage *stage)
{
  LlkFigure figures[LLK_MAX_FIGURES];

  llk_mines_view_get_figures (stage->view, figures);
  return figures[0].value;
}

static void
test_a_drag_acts_where_it_ends (void)
{
  g_autoptr (Stage) stage = stage_from_text (CORNERS);

  point (stage, LLK_INPUT_PRESS, LEFT, 1, 1);
  assert_board (stage, "p### #### ####");
  point (stage, LLK_INPUT_MOTION, LEFT, 2, 1);
  assert_board (stage, "#p## #### ####");
  point (stage, LLK_INPUT_RELEASE, LEFT, 2, 1);
  assert_board (stage, "#1## #### ####");

  point (stage, LLK_INPUT_PRESS, LEFT, 1, 1);
  point (stage, LLK_INPUT_RELEASE, LEFT, 0, 1);
  point (stage, LLK_INPUT_PRESS, LEFT, 1, 1);
  point (stage, LLK_INPUT_CANCEL, LEFT, 1, 1);
  point (stage, LLK_INPUT_RELEASE, LEFT, 1, 1);
  assert_board (stage, "#1## #### ####");
}

static void
test_marks_cycle_and_count_below_zero (void)
{
  g_autoptr (Stage) stage = stage_from_text (CORNERS);

  click (stage, RIGHT, 1, 1);
  click (stage, LEFT, 1, 1);
  point (stage, LLK_INPUT_PRESS, LEFT, 2, 1);
  point (stage, LLK_INPUT_LONG_PRESS, LEFT, 2, 1);
  point (stage, LLK_INPUT_PRESS, RIGHT, 3, 1);
  assert_board (stage, "FFF# #### ####");
  g_assert_cmpint (count_mines_left (stage), ==, -1);
  point (stage, LLK_INPUT_RELEASE, RIGHT, 3, 1);
  click (stage, RIGHT, 3, 1);
  turn_on (stage, "question-marks");
  click (stage, RIGHT, 2, 1);
  assert_board (stage, "F?## #### ####");
}

static void
test_every_way_to_chord (void)
{
  static const LlkButton ways[][2] = { { LEFT, LEFT }, { MIDDLE, MIDDLE }, { LEFT, RIGHT }, { RIGHT, LEFT } };

  for (guint i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      g_autoptr (Stage) stage = stage_from_text (CORNERS);

      click (stage, LEFT, 2, 1);
      click (stage, ways[i][0], 2, 1);
      assert_board (stage, "#1## #### ####");
      click (stage, RIGHT, 1, 1);
      point (stage, LLK_INPUT_PRESS, ways[i][0], 2, 1);
      point (stage, LLK_INPUT_PRESS, ways[i][1], 2, 1);
      assert_board (stage, "F1p# ppp# ####");
      point (stage, LLK_INPUT_RELEASE, ways[i][1], 2, 1);
      point (stage, LLK_INPUT_RELEASE, ways[i][0], 4, 3);
      assert_board (stage, "F100 1111 ####");
    }
}

static void
test_a_chord_on_the_last_cell_and_a_mine_loses (void)
{
  g_autoptr (Stage) stage = stage_from_text ("*.\n..\n");

  click (stage, LEFT, 2, 2);
  click (stage, RIGHT, 2, 1);
  click (stage, LEFT, 2, 2);
  assert_board (stage, "!x #1");
  answer_question (stage);
  assert_caption (stage, LLK_SCENE_LOST, "had to guess");
  click (stage, RIGHT, 2, 1);
  stage_key (stage, LLK_MINES_CONTROL_OPEN);
}

static void
test_a_win_by_keys_flags_the_rest (void)
{
  g_autoptr (Stage) stage = stage_from_text (".*.\n");

  stage_key (stage, LLK_READING_LEFT);
  stage_key (stage, LLK_MINES_CONTROL_OPEN);
  g_assert_cmpstr (stage->said, ==, "Opened: 1.");
  for (int i = 0; i < 3; i++)
    stage_key (stage, LLK_READING_RIGHT);
  stage_key (stage, LLK_MINES_CONTROL_FLAG);
  stage_key (stage, LLK_MINES_CONTROL_FLAG);
  stage_key (stage, LLK_MINES_CONTROL_OPEN);
  assert_board (stage, "1F1");
  g_assert_cmpint (count_mines_left (stage), ==, 0);
  assert_caption (stage, LLK_SCENE_WON, "3BV 2");
}

static void
test_a_hint_and_a_review_show_the_safe_cell (void)
{
  g_autoptr (Stage) stage = stage_from_text ("*..*\n....\n....\n");
  LlkBudget budget = { .nodes = 1000000 };
  g_auto (LlkAnswer) answer = { 0 };
  LlkCell cursor;

  click (stage, LEFT, 1, 3);
  answer = llk_mines_rules.think (&get_state (stage)->parent, LLK_QUESTION_HINT, &budget);
  llk_board_play (stage->board, &answer.hint);
  stage->view->klass->get_grid (stage->view, &cursor);
  g_assert_cmpstr (describe (stage, cursor.column + 1, cursor.row + 1), ==, "Hint");
  assert_caption (stage, LLK_SCENE_PLAYING, "The marked cell is safe. ");

  click (stage, LEFT, 1, 1);
  answer_question (stage);
  g_assert_cmpstr (describe (stage, cursor.column + 1, cursor.row + 1), ==, "Provably safe");
  g_assert_cmpstr (describe (stage, 1, 1), ==, "Exploded");
  assert_caption (stage, LLK_SCENE_LOST, "provably safe");
  llk_board_undo (stage->board);
  g_assert_null (describe (stage, 1, 1));
}

static void
test_odds_are_never_stale (void)
{
  g_autoptr (Stage) stage = stage_from_text ("*.\n..\n");

  click (stage, LEFT, 2, 2);
  g_assert_cmpint (stage->view->klass->get_question (stage->view), ==, LLK_QUESTION_NONE);
  turn_on (stage, "odds");
  answer_question (stage);
  click (stage, RIGHT, 1, 2);
  g_assert_cmpstr (describe (stage, 1, 1), ==, "33% chance of a mine");
  click (stage, LEFT, 2, 1);
  g_assert_null (describe (stage, 1, 1));
  stage->view->klass->answered (stage->view, LLK_QUESTION_ODDS, &(LlkAnswer){ 0 });
  g_assert_nonnull (strstr (stage->said, "too large"));
}

static void
test_only_certainty_reads_0_or_100 (void)
{
  static const guint32 millionths[] = { 0, 1, 999999, 1000000 };
  static const int percents[] = { 0, 1, 99, 100 };
  g_autoptr (Stage) stage = stage_from_text ("*.\n..\n");
  g_auto (LlkAnswer) answer = { .numbers = llk_numbers_new () };

  click (stage, LEFT, 2, 2);
  turn_on (stage, "odds");
  g_array_append_vals (answer.numbers, millionths, 4);
  stage->view->klass->answered (stage->view, LLK_QUESTION_ODDS, &answer);
  for (int i = 0; i < 4; i++)
    g_assert_cmpint (llk_mines_view_get_percent ((LlkMinesView *) stage->view, i), ==, percents[i]);
}

static void
test_the_ripple_comes_to_rest (void)
{
  g_autoptr (Stage) stage = stage_from_text (CORNERS);

  click (stage, LEFT, 4, 1);
  g_assert_cmpint (stage_draw (stage, 10), !=, LLK_NEVER);
  g_assert_cmpint (stage_draw (stage, 500), ==, LLK_NEVER);
  stage->view->look.pace = 0;
  click (stage, LEFT, 1, 3);
  g_assert_cmpint (stage_draw (stage, 0), ==, LLK_NEVER);
}

static void
test_the_largest_board_scrolls (void)
{
  g_autoptr (Stage) stage =
      stage_new (&llk_mines_game,
                 match_from_seed (&llk_mines_rules,
                                  "difficulty=custom custom-width=100 custom-height=100 custom-mines=1", 1));
  const LlkPoint least = stage->view->klass->get_least_size (stage->view);

  g_assert_cmpfloat (least.x, >=, 2200);
  stage->view->look.scroll = (LlkPoint){ least.x - 600, least.y - 400 };
  g_assert_true (llk_rect_contains ((LlkRect){ 550, 350, 50, 50 }, stage_point (stage, 100, 100)));
  click (stage, LEFT, 100, 100);
  board_settle (stage->board);
  g_assert_cmpint (get_state (stage)->seen->cells[9999], ==, 0);
  g_assert_cmpint (stage_draw (stage, 500), ==, LLK_NEVER);
}

static void
test_the_mine_limit_follows_the_size (void)
{
  LlkCustomValue values[] = { { .value = 5 }, { .value = 4 }, { .value = 99 } };

  g_assert_null (llk_mines_game.custom->adjust (values, -1));
  g_assert_cmpint (values[2].max, ==, 19);
  g_assert_cmpint (values[2].value, ==, 19);
}

static void
test_the_neighbors_are_read_and_the_next_number_found (void)
{
  g_autoptr (Stage) stage = stage_from_text (".....\n.....\n...*.\n.....\n....*\n");
  const LlkMinesView *view = (const LlkMinesView *) stage->view;

  stage_key (stage, LLK_MINES_CONTROL_OPEN);
  stage_key (stage, LLK_READING_DOWN);
  stage_key (stage, LLK_READING_JUMP_RIGHT);
  g_assert_true (llk_cell_equal (view->cursor, LLK_CELL (2, 1)));
  click (stage, RIGHT, 4, 3);
  g_assert_cmpstr (stage->sound, ==, "flag");

  stage_key (stage, LLK_MINES_CONTROL_NEXT);
  g_assert_true (llk_cell_equal (view->cursor, LLK_CELL (3, 3)));
  stage_key (stage, LLK_MINES_CONTROL_AROUND);
  g_assert_cmpstr (
      stage->said, ==,
      "Flagged: above.\nCovered: above right, right, below right.\n1: above left, left, below.\nEmpty: below left.");
  click (stage, RIGHT, 4, 3);
  g_assert_cmpstr (stage->sound, ==, "unflag");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mines-view/a-drag-acts-where-it-ends", test_a_drag_acts_where_it_ends);
  g_test_add_func ("/mines-view/marks-cycle-and-count-below-zero", test_marks_cycle_and_count_below_zero);
  g_test_add_func ("/mines-view/every-way-to-chord", test_every_way_to_chord);
  g_test_add_func ("/mines-view/a-chord-on-the-last-cell-and-a-mine-loses",
                   test_a_chord_on_the_last_cell_and_a_mine_loses);
  g_test_add_func ("/mines-view/a-win-by-keys-flags-the-rest", test_a_win_by_keys_flags_the_rest);
  g_test_add_func ("/mines-view/a-hint-and-a-review-show-the-safe-cell",
                   test_a_hint_and_a_review_show_the_safe_cell);
  g_test_add_func ("/mines-view/odds-are-never-stale", test_odds_are_never_stale);
  g_test_add_func ("/mines-view/only-certainty-reads-0-or-100", test_only_certainty_reads_0_or_100);
  g_test_add_func ("/mines-view/the-ripple-comes-to-rest", test_the_ripple_comes_to_rest);
  g_test_add_func ("/mines-view/the-largest-board-scrolls", test_the_largest_board_scrolls);
  g_test_add_func ("/mines-view/the-mine-limit-follows-the-size", test_the_mine_limit_follows_the_size);
  g_test_add_func ("/mines-view/the-neighbors-are-read-and-the-next-number-found",
                   test_the_neighbors_are_read_and_the_next_number_found);
  return g_test_run ();
}
