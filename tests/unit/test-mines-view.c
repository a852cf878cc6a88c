#include "core/llk-text.h"
#include "games/mines/view/llk-mines-view.h"
#include "llk-test-view.h"
#include "paint/llk-speaking-cursor.h"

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
choose (Stage *stage, const char *key, const char *value)
{
  g_autoptr (LlkOptions) style = llk_options_new ();

  llk_options_set (style, key, value);
  stage->view->klass->restyle (stage->view, style);
}

static void
answer_question (Stage *stage)
{
  const LlkQuestion question = stage->view->klass->questions->get (stage->view);
  LlkBudget budget = { .nodes = 1000000 };
  g_auto (LlkAnswer) answer = llk_mines_rules.solver->think (&get_state (stage)->parent, question, &budget);

  stage->view->klass->questions->answered (stage->view, question, &answer);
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
  g_autofree char *text = LLK_JOIN ("\n", caption.title, caption.body, caption.details);

  g_assert_nonnull (strstr (text, part));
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
  choose (stage, "question-marks", "true");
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

  stage_key (stage, LLK_READER_LEFT);
  stage_key (stage, LLK_MINES_CONTROL_OPEN);
  g_assert_cmpstr (stage->said, ==, "Opened: 1.");
  for (int i = 0; i < 3; i++)
    stage_key (stage, LLK_READER_RIGHT);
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
  answer = llk_mines_rules.solver->think (&get_state (stage)->parent, LLK_QUESTION_HINT, &budget);
  llk_board_play (stage->board, &answer.hint);
  cursor = stage->view->cursor;
  g_assert_cmpstr (describe (stage, cursor.column + 1, cursor.row + 1), ==, "Hint");
  assert_caption (stage, LLK_SCENE_PLAYING, "The marked cell is safe. ");

  click (stage, LEFT, 1, 1);
  answer_question (stage);
  g_assert_cmpstr (describe (stage, cursor.column + 1, cursor.row + 1), ==, "Certainly safe");
  g_assert_cmpstr (describe (stage, 1, 1), ==, "Exploded");
  assert_caption (stage, LLK_SCENE_LOST, "certainly safe");
  llk_board_undo (stage->board);
  g_assert_null (describe (stage, 1, 1));
}

static void
test_odds_are_never_stale (void)
{
  g_autoptr (Stage) stage = stage_from_text ("*.\n..\n");

  click (stage, LEFT, 2, 2);
  g_assert_cmpint (stage->view->klass->questions->get (stage->view), ==, LLK_QUESTION_NONE);
  choose (stage, "odds", "true");
  answer_question (stage);
  click (stage, RIGHT, 1, 2);
  g_assert_cmpstr (describe (stage, 1, 1), ==, "33% chance of a mine");
  click (stage, LEFT, 2, 1);
  g_assert_null (describe (stage, 1, 1));
  stage->view->klass->questions->answered (stage->view, LLK_QUESTION_ODDS, &(LlkAnswer){ 0 });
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
  choose (stage, "odds", "true");
  g_array_append_vals (answer.numbers, millionths, 4);
  stage->view->klass->questions->answered (stage->view, LLK_QUESTION_ODDS, &answer);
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
  const LlkPoint least = stage->view->klass->get_grid (stage->view).least_size;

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
  stage_key (stage, LLK_READER_DOWN);
  stage_key (stage, LLK_READER_JUMP_RIGHT);
  g_assert_true (llk_cell_equal (view->parent.cursor, LLK_CELL (2, 1)));
  click (stage, RIGHT, 4, 3);
  g_assert_cmpstr (stage->sound, ==, "flag");

  stage_key (stage, LLK_MINES_CONTROL_NEXT);
  g_assert_true (llk_cell_equal (view->parent.cursor, LLK_CELL (3, 3)));
  stage_key (stage, LLK_MINES_CONTROL_AROUND);
  g_assert_cmpstr (
      stage->said, ==,
      "Flagged: above.\nCovered: above right, right, below right.\n1: above left, left, below.\nEmpty: below left.");
  click (stage, RIGHT, 4, 3);
  g_assert_cmpstr (stage->sound, ==, "unflag");
}

/* Twenty numbers that touch no empty cell: 3BV 20. */
static void
test_every_click_counts_against_efficiency (void)
{
  g_autoptr (Stage) stage = stage_from_text ("*.*.*.*.\n*.*.*.*.\n*.*.*.*.\n*.*.*.*.\n*.*.*.*.\n");

  click (stage, LEFT, 2, 1);
  for (int i = 0; i < 8; i++)
    click (stage, RIGHT, 5 + i / 4 * 2, 1 + i % 4);
  for (int i = 0; i < 4; i++)
    {
      click (stage, LEFT, 2, 1);
      click (stage, RIGHT, 2, 1);
      click (stage, MIDDLE, 4, 4);
      click (stage, LEFT, 5, 1);
      point (stage, LLK_INPUT_PRESS, RIGHT, 2, 1);
      click (stage, LEFT, 2, 1);
      point (stage, LLK_INPUT_RELEASE, RIGHT, 2, 1);
    }
  for (int i = 1; i < 20; i++)
    click (stage, LEFT, 2 + i % 4 * 2, 1 + i / 4);
  g_assert_cmpuint (get_state (stage)->n_clicks, ==, 20 + 28);
  assert_caption (stage, LLK_SCENE_WON, "Efficiency 42%");
}

/* In ".*.*.*." each safe cell needs its own click. */
static void
test_results_follow_from_the_log (void)
{
  static const char *const games[][2] = {
    { "0 open 1 1\n500 open 3 1\n600 click 3 1\n900 open 5 1\n1250 open 7 1",
      "3BV 4 · 3.20 3BV/s · Efficiency 80% · No flags" },
    { "0 open 1 1\n100 mark 2 1 1\n200 mark 2 1 0\n500 open 3 1\n900 open 5 1\n3000 open 7 1",
      "3BV 4 · 1.33 3BV/s · Efficiency 67%" },
    { "0 open 1 1\n500 open 3 1\n900 open 5 1\n1500 open 6 1", "3BV 3 of 4, on course for 0:02.000" },
    { "0 open 2 1", "3BV 0 of 4" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autofree char *log = g_strdup_printf (
          "lianliankan 1\ngame mines\norigin fresh\ndeal 7 1 3 0 1 1 1\n%s\nend\n", games[i][0]);
      g_autoptr (LlkMatch) match = match_from_log (log);
      g_autofree char *text = llk_mines_describe_play (match->state, match->time_ms);

      g_assert_cmpstr (text, ==, games[i][1]);
    }
}

static void
test_flag_mode_swaps_the_buttons (void)
{
  g_autoptr (Stage) stage = stage_from_text (CORNERS);

  choose (stage, "flag-mode", "true");
  click (stage, LEFT, 2, 1);
  click (stage, LEFT, 1, 1);
  click (stage, RIGHT, 1, 2);
  assert_board (stage, "F1## 1### ####");
  point (stage, LLK_INPUT_PRESS, LEFT, 2, 2);
  point (stage, LLK_INPUT_LONG_PRESS, LEFT, 2, 2);
  point (stage, LLK_INPUT_RELEASE, LEFT, 2, 2);
  assert_board (stage, "F1## 11## ####");
  click (stage, LEFT, 1, 2);
  assert_board (stage, "F1## 111# 001#");
}

static void
test_flagging_around_ranks_apart (void)
{
  g_autoptr (Stage) stage = stage_from_text ("..*.\n..*.\n");

  click (stage, LEFT, 1, 1);
  click (stage, LEFT, 2, 1);
  assert_board (stage, "02## 02##");
  g_assert_null (llk_board_get_match (stage->board)->summary.variant);
  choose (stage, "flag-around", "true");
  click (stage, LEFT, 2, 1);
  assert_board (stage, "02F# 02F#");
  g_assert_cmpstr (llk_board_get_match (stage->board)->summary.variant, ==, "flag-around");
}

static void
test_the_left_button_can_be_kept_from_chording (void)
{
  g_autoptr (Stage) stage = stage_from_text (CORNERS);

  choose (stage, "left-chord", "false");
  click (stage, LEFT, 1, 2);
  click (stage, RIGHT, 1, 1);
  click (stage, LEFT, 1, 2);
  assert_board (stage, "F### 1### ####");
  click (stage, MIDDLE, 1, 2);
  assert_board (stage, "F1## 111# 001#");
}

static void
test_keys_act_under_a_pointer_that_moved_last (void)
{
  g_autoptr (Stage) stage = stage_from_text (CORNERS);

  point (stage, LLK_INPUT_MOTION, LEFT, 4, 3);
  stage_key (stage, LLK_MINES_CONTROL_FLAG);
  assert_board (stage, "#### #### ###F");
  stage_key (stage, LLK_READER_LEFT);
  point (stage, LLK_INPUT_MOTION, LEFT, 4, 3);
  stage_key (stage, LLK_MINES_CONTROL_OPEN);
  assert_board (stage, "#### #### ##1F");
}

static void
test_a_hint_marks_the_mines_that_it_rests_on (void)
{
  g_autoptr (Stage) stage = stage_from_text ("..*.\n....\n....\n..*.\n");
  LlkBudget budget = { .nodes = 1000000 };
  g_auto (LlkAnswer) answer = { 0 };
  int n_marked = 0;

  click (stage, LEFT, 1, 1);
  click (stage, LEFT, 3, 2);
  click (stage, LEFT, 3, 3);
  answer = llk_mines_rules.solver->think (&get_state (stage)->parent, LLK_QUESTION_HINT, &budget);
  llk_board_play (stage->board, &answer.hint);
  for (int i = 0; i < 16; i++)
    if (g_strcmp0 (describe (stage, 1 + i % 4, 1 + i / 4), "A mine that the hint rests on") == 0)
      {
        g_assert_cmpint (get_state (stage)->board->cells[i], ==, LLK_MINES_MINE);
        n_marked++;
      }
  g_assert_cmpint (n_marked, ==, 1);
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
  g_test_add_func ("/mines-view/every-click-counts-against-efficiency",
                   test_every_click_counts_against_efficiency);
  g_test_add_func ("/mines-view/results-follow-from-the-log", test_results_follow_from_the_log);
  g_test_add_func ("/mines-view/flag-mode-swaps-the-buttons", test_flag_mode_swaps_the_buttons);
  g_test_add_func ("/mines-view/flagging-around-ranks-apart", test_flagging_around_ranks_apart);
  g_test_add_func ("/mines-view/the-left-button-can-be-kept-from-chording",
                   test_the_left_button_can_be_kept_from_chording);
  g_test_add_func ("/mines-view/keys-act-under-a-pointer-that-moved-last",
                   test_keys_act_under_a_pointer_that_moved_last);
  g_test_add_func ("/mines-view/a-hint-marks-the-mines-that-it-rests-on",
                   test_a_hint_marks_the_mines_that_it_rests_on);
  return g_test_run ();
}
