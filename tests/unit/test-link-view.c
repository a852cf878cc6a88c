#include "games/link/coach/llk-link-losing-move.h"
#include "games/link/view/llk-link-view.h"
#include "llk-test-link.h"
#include "llk-test-view.h"

static Stage *
stage_from_text (const char *text)
{
  return stage_new (&llk_link_game, match_from_text (&llk_link_rules, text));
}

/* The board in capitals, with the selected tile in lower case. */
static void
assert_board (const Stage *stage, const char *expected)
{
  const LlkLinkField *field = ((const LlkLinkState *) llk_board_get_match (stage->board)->state)->field;
  g_autofree char *rows = field_to_rows (field);

  for (int i = 0; i < field->width * field->height; i++)
    {
      const LlkCellInfo info = llk_link_view_describe_cell (stage->view, llk_link_field_cell (field, i));

      if (info.selected)
        rows[i + i / field->width] = g_ascii_tolower (rows[i + i / field->width]);
      g_free (info.face);
    }
  g_assert_cmpstr (rows, ==, expected);
}

static void
quick_click (Stage *stage, int column, int row)
{
  stage_send (
      stage, (LlkInput){ .type = LLK_INPUT_PRESS, .point = stage_point (stage, column, row), .quick = TRUE });
}

static void
test_three_fast_clicks_take_two_tiles (void)
{
  g_autoptr (Stage) stage = stage_from_text ("A A A A");

  for (int column = 1; column <= 3; column++)
    quick_click (stage, column, 1);
  assert_board (stage, "..aA");
}

static void
test_a_vanishing_tile_takes_no_click (void)
{
  g_autoptr (Stage) stage = stage_from_text ("rule: left\nA A B B");

  stage_click (stage, 1, 1);
  stage_click (stage, 2, 1);
  stage_draw (stage, 30);
  stage_click (stage, 2, 1);
  assert_board (stage, "BB..");
}

static void
test_a_click_means_the_tile_drawn_under_it (void)
{
  g_autoptr (Stage) stage = stage_from_text ("rule: left\nA A B C B C");

  stage_click (stage, 1, 1);
  stage_click (stage, 2, 1);
  stage_draw (stage, 30);
  stage_click (stage, 3, 1);
  assert_board (stage, "bCBC..");

  /* Halfway through the slide, the second B is one cell on. */
  stage_draw (stage, 175);
  stage_click (stage, 4, 1);
  assert_board (stage, "CC....");
  g_assert_cmpint (stage_draw (stage, 1000), ==, LLK_NEVER);
}

static void
test_a_pair_links_round_the_outside_in_either_order (void)
{
  for (int first = 1; first <= 3; first += 2)
    {
      g_autoptr (Stage) stage = stage_from_text ("A B A");

      stage_click (stage, first, 1);
      stage_click (stage, 4 - first, 1);
      assert_board (stage, ".B.");
    }
}

static void
test_selection (void)
{
  g_autoptr (Stage) stage = stage_from_text ("A B . * A B");

  stage_click (stage, 1, 1);
  quick_click (stage, 1, 1);
  assert_board (stage, "aB.*AB");
  stage_click (stage, 1, 1);
  assert_board (stage, "AB.*AB");
  stage_click (stage, 1.49, 1);
  assert_board (stage, "aB.*AB");
  stage_click (stage, 1.51, 1.5);
  assert_board (stage, "Ab.*AB");
  stage_click (stage, 3, 1);
  stage_click (stage, 4.45, 1);
  assert_board (stage, "Ab.*AB");
}

static void
test_a_selection_survives_the_link_of_other_tiles (void)
{
  g_autoptr (Stage) stage = stage_from_text ("rule: left\nA A B B C C D D");
  const LlkLinkView *view = (const LlkLinkView *) stage->view;
  const LlkMove first_pair = llk_link_move_new (LLK_LINK_VERB_LINK, (LlkLinkPair){ { 0, 0 }, { 1, 0 } });

  stage_click (stage, 3, 1);
  llk_board_play (stage->board, &first_pair);
  assert_board (stage, "bBCCDD..");

  llk_board_play (stage->board, &first_pair);
  assert_board (stage, "CCDD....");
  g_assert_cmpint (view->selected, ==, LLK_LINK_NO_TILE);

  /* A shuffle drops the selection too, although its tile is still on the board. */
  stage_draw (stage, 1000);
  stage_click (stage, 1, 1);
  assert_board (stage, "cCDD....");
  llk_board_play (stage->board, &(LlkMove){ LLK_LINK_VERB_SHUFFLE });
  board_settle (stage->board);
  g_assert_cmpint (view->selected, ==, LLK_LINK_NO_TILE);
}

static void
test_a_cell_that_a_shuffle_left_empty_cannot_be_selected (void)
{
  g_autoptr (Stage) stage = stage_from_text ("outside: no\nA * .\n* * .\nA * .");

  llk_board_play (stage->board, &(LlkMove){ LLK_LINK_VERB_SHUFFLE });
  board_settle (stage->board);
  stage_draw (stage, 1000);
  stage_click (stage, 1, 1);
  stage_click (stage, 1, 3);
  g_assert_cmpint (llk_board_get_match (stage->board)->summary.status, ==, LLK_STATUS_PLAYING);
  g_assert_cmpint (((LlkLinkView *) stage->view)->selected, ==, LLK_LINK_NO_TILE);
}

static void
test_a_refusal_says_why (void)
{
  g_autoptr (Stage) stage = stage_from_text ("A B C\nB D C\nD E A\nE F F");

  stage_click (stage, 1, 1);
  stage_click (stage, 3, 3);
  g_assert_cmpstr (stage->said, ==, "That link needs 3 turns; two is the most");
  g_assert_cmpint (stage_draw (stage, 10), !=, LLK_NEVER);

  stage_click (stage, 2, 2);
  stage_click (stage, 1, 3);
  g_assert_cmpstr (stage->said, ==, "The tile in row 2, column 2 is walled in");
  stage_draw (stage, 10);
  g_assert_cmpint (stage_draw (stage, 5000), ==, LLK_NEVER);
}

static void
test_keys_play_a_pair (void)
{
  g_autoptr (Stage) stage = stage_from_text ("A B C\nC B A");

  stage_key (stage, LLK_READER_UP);
  stage_key (stage, LLK_LINK_CONTROL_PICK);
  assert_board (stage, "aBC/CBA");
  stage_key (stage, LLK_LINK_CONTROL_CANCEL);
  assert_board (stage, "ABC/CBA");
  stage_key (stage, LLK_READER_RIGHT);
  stage_key (stage, LLK_LINK_CONTROL_PICK);
  stage_key (stage, LLK_LINK_CONTROL_NEXT);
  stage_key (stage, LLK_LINK_CONTROL_PICK);
  assert_board (stage, "A.C/C.A");
  g_assert_true (g_str_has_suffix (stage->said, "2 pairs left."));
}

static void
test_the_board_fills_the_area (void)
{
  g_autoptr (Stage) stage =
      stage_new (&llk_link_game, match_from_seed (&llk_link_rules, "difficulty=easy", 1));

  for (int width = 360; width < 2600; width += 131)
    for (int height = 240; height < 1500; height += 97)
      {
        LlkGrid grid;
        LlkRect bounds;

        stage->view->look = (LlkLook){ .width = width, .height = height, .scale = 2 };
        grid = llk_link_view_get_grid (stage->view);
        bounds = llk_grid_bounds (&grid);
        g_assert_cmpfloat (MIN (bounds.x, bounds.y), >=, 7);
        g_assert_cmpfloat (MAX (bounds.width / width, bounds.height / height), >, 0.9);
      }
}

static void
act_at_random (Stage *stage, GRand *random)
{
  const LlkMatch *match = llk_board_get_match (stage->board);
  const LlkLinkField *field = ((const LlkLinkState *) match->state)->field;
  g_autoptr (GArray) moves = llk_link_list_moves (field);
  const LlkPoint point = stage_point (stage, g_rand_int_range (random, 1, field->width + 1),
                                      g_rand_int_range (random, 1, field->height + 1));
  const int choice = g_rand_int_range (random, 0, 12);

  if (choice < 4 && moves->len > 0)
    llk_view_play (stage->view,
                   llk_link_move_new (choice == 0 ? LLK_LINK_VERB_GUESS : LLK_LINK_VERB_LINK,
                                      g_array_index (moves, LlkLinkPair, g_rand_int (random) % moves->len)));
  else if (choice == 4)
    llk_board_undo (stage->board);
  else if (choice == 5)
    stage_send (stage, (LlkInput){ .type = LLK_INPUT_MOTION, .point = point });
  else if (choice == 6)
    stage_key (stage, g_rand_int_range (random, 0, LLK_LINK_CONTROL_LIGHT + 1));
  else if (choice == 7)
    llk_board_play_verb (stage->board, "shuffle");
  else
    {
      /* Two of a kind, which are mostly refused. */
      stage_send (stage, (LlkInput){ .type = LLK_INPUT_PRESS, .point = point });
      stage_key (stage, LLK_LINK_CONTROL_NEXT);
      stage_key (stage, LLK_LINK_CONTROL_PICK);
    }
  board_settle (stage->board);
}

static void
test_no_change_is_missed (void)
{
  const char *const games[] = { "difficulty=beginner rule=still", "difficulty=easy rule=inward",
                                "difficulty=beginner mode=arcade" };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (Stage) stage = stage_from_text ("outside: no\nA A . . .\n. . . * .\n. . . B B");

  for (guint i = 0; i < 2 * G_N_ELEMENTS (games); i++)
    {
      llk_board_start (stage->board, match_from_seed (&llk_link_rules, games[i / 2], i));
      stage->view->look.pace = i % 2;
      stage_draw (stage, 0);
      for (int frame = 0; frame < 90; frame++)
        {
          if (frame % 3 == 0)
            act_at_random (stage, random);
          stage_check_patching (stage, g_rand_int_range (random, 1, frame % 10 == 9 ? 3000 : 150));
        }
    }
}

static void
test_a_link_redraws_little (void)
{
  g_autoptr (Stage) stage =
      stage_from_text ("A A B C D E F G\nB C D E F G H H\nI I J J K K L L\n*  * M M N N O O");

  g_assert_cmpfloat (stage_check_patching (stage, 10), ==, 0);
  stage_click (stage, 1, 1);
  stage_click (stage, 2, 1);
  g_assert_cmpfloat (stage_check_patching (stage, 100), <, 0.25);
}

static const char *
hear (Stage *stage, guint control)
{
  g_string_truncate (stage->speech, 0);
  stage_key (stage, control);
  return stage->speech->str;
}

static void
assert_cursor (const Stage *stage, int column, int row)
{
  g_assert_cmpint (stage->view->cursor.column + 1, ==, column);
  g_assert_cmpint (stage->view->cursor.row + 1, ==, row);
}

static void
test_the_board_is_read_and_jumped_over (void)
{
  g_autoptr (Stage) stage = stage_from_text ("A . . . * A .\n. . . . . . .\nB B . . . . .");
  g_autofree char *face = llk_link_view_name_kind ((LlkLinkView *) stage->view, 1);
  g_autofree char *row = g_strdup_printf ("Row 1: %s, Empty 3 times, Stone, %s, Empty\n", face, face);

  g_assert_cmpstr (hear (stage, LLK_READER_ROW), ==, row);
  g_assert_cmpstr (hear (stage, LLK_READER_LEFT), ==, "Edge of the board\n");
  g_assert_cmpstr (hear (stage, LLK_READER_JUMP_RIGHT), ==, "");
  assert_cursor (stage, 5, 1);
  g_assert_cmpstr (hear (stage, LLK_READER_COLUMN), ==, "Column 5: Stone, Empty, Empty\n");
  g_assert_cmpstr (hear (stage, LLK_READER_JUMP_DOWN), ==, "Empty up to the edge\n");
  assert_cursor (stage, 5, 1);
}

static void
test_next_goes_to_the_hinted_partner_first (void)
{
  g_autoptr (Stage) stage = stage_from_text ("A B A B\nA C C A");
  const LlkMove hint = llk_link_move_new (LLK_LINK_VERB_GUESS, (LlkLinkPair){ { 0, 0 }, { 0, 1 } });

  llk_board_play (stage->board, &hint);
  stage_key (stage, LLK_LINK_CONTROL_PICK);
  stage_key (stage, LLK_LINK_CONTROL_NEXT);
  assert_cursor (stage, 1, 2);
  stage_key (stage, LLK_LINK_CONTROL_NEXT);
  assert_cursor (stage, 4, 2);
}

static void
test_going_to_a_match_is_help (void)
{
  g_autoptr (LlkMatch) match = match_from_text (&llk_link_rules, "outside: no\nA B A B\nA C C A");
  g_autoptr (Stage) stage =
      stage_new (&llk_link_game, llk_match_new (&llk_link_rules, match->log->options, match->log->deal,
                                                LLK_ORIGIN_FRESH, NULL));

  stage_key (stage, LLK_LINK_CONTROL_NEXT);
  g_assert_false (llk_board_get_match (stage->board)->assisted);
  g_assert_true (g_str_has_suffix (hear (stage, LLK_LINK_CONTROL_MATCH), " cannot be linked yet\n"));
  g_assert_true (llk_board_get_match (stage->board)->assisted);

  stage_key (stage, LLK_LINK_CONTROL_NEXT);
  stage_key (stage, LLK_LINK_CONTROL_MATCH);
  assert_cursor (stage, 1, 1);
  g_assert_true (g_str_has_prefix (hear (stage, LLK_LINK_CONTROL_PICK), "Linked "));
  llk_board_undo (stage->board);
  g_assert_cmpstr (stage->sound, ==, "undo");
}

static void
drag (Stage *stage, LlkPoint from, LlkPoint to)
{
  stage_send (stage, (LlkInput){ .type = LLK_INPUT_PRESS, .point = from });
  stage_send (stage, (LlkInput){ .type = LLK_INPUT_MOTION, .point = to });
  stage_send (stage, (LlkInput){ .type = LLK_INPUT_RELEASE, .point = to });
}

static void
test_a_drag_links (void)
{
  g_autoptr (Stage) stage = stage_from_text ("A B A B");

  drag (stage, stage_point (stage, 1, 1), stage_point (stage, 3, 1));
  assert_board (stage, ".B.B");
}

static void
test_a_tall_area_turns_a_still_rectangle_and_its_keys (void)
{
  static const char *const boards[] = { "A B C\nA B C", "rule: down\nA B C\nA B C", "A B .\nA B ." };

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      g_autoptr (Stage) stage = stage_from_text (boards[i]);

      stage->view->look.width = 360;
      stage->view->look.height = 560;
      stage_key (stage, LLK_READER_DOWN);
      g_assert_cmpint (stage->view->klass->get_grid (stage->view).is_turned, ==, i == 0);
      g_assert_true (llk_cell_equal (stage->view->cursor, i == 0 ? LLK_CELL (1, 0) : LLK_CELL (0, 1)));
    }
}

static guint
get_first_face (LlkMatch *match)
{
  g_autoptr (Stage) stage = stage_new (&llk_link_game, match);

  return llk_link_view_get_face ((const LlkLinkView *) stage->view, 1);
}

static void
test_deals_vary_their_faces_and_keep_them (void)
{
  guint highest = 0;

  for (guint64 seed = 1; seed <= 8; seed++)
    {
      LlkMatch *match = match_from_seed (&llk_link_rules, "difficulty=beginner", seed);
      LlkMatch *resumed = llk_match_new_from_log (match->log, NULL);
      LlkMatch *old = llk_match_copy (match);
      const guint face = get_first_face (match);

      llk_options_set (old->log->options, LLK_OPTION_LOOK, NULL);
      g_assert_cmpuint (get_first_face (resumed), ==, face);
      g_assert_cmpuint (get_first_face (old), ==, 0);
      highest = MAX (highest, face);
    }
  g_assert_cmpuint (highest, >, llk_link_difficulties[0].n_kinds);
}

static void
test_a_pocket_is_outlined_on_its_closed_sides (void)
{
  g_autoptr (Stage) stage = stage_from_text ("* * * * A\n* A . * .\n* * * * .");

  stage_click (stage, 2, 2);
  stage_click (stage, 5, 1);
  stage_draw (stage, 50);
  g_assert_cmpuint (((const LlkLinkView *) stage->view)->refusal.pocket->len, ==, 2);
  g_assert_cmphex (stage_get_color (stage, stage_point (stage, 2.6, 2)), ==,
                   stage_get_color (stage, stage_point (stage, 3, 2)));
  g_assert_cmphex (stage_get_color (stage, stage_point (stage, 3.5, 2)), !=,
                   stage_get_color (stage, stage_point (stage, 3, 2)));
}

static void
test_the_longest_combo_counts_quick_links (void)
{
  static const gint64 times[] = { 100, 9000, 12000, 15000, 18001 };
  g_autoptr (LlkMatch) match = match_from_text (&llk_link_rules, "A A B B C C D D E E");

  for (int i = 0; i < 5; i++)
    {
      llk_match_advance (match, times[i]);
      match_play (match, llk_link_move_new (LLK_LINK_VERB_LINK,
                                            (LlkLinkPair){ LLK_CELL (2 * i, 0), LLK_CELL (2 * i + 1, 0) }));
    }
  g_assert_cmpuint (llk_link_game.count_combo (match->state, match->log), ==, 3);
}

/* Shows what the coach says of @losing, and returns its sentences. */
static char *
show_mistake (Stage *stage, LlkLinkPair losing)
{
  LlkNote note = { LLK_NOTE_MISTAKE, llk_link_move_new (LLK_LINK_VERB_LINK, losing) };
  LlkBudget budget = llk_budget_of_nodes (G_MAXINT64);
  g_autoptr (LlkNumbers) roles = llk_link_rules.coach->blame (stage->view->state, &note.move, NULL, &budget);
  g_auto (LlkCaption) caption = { NULL };

  note.numbers = roles;
  caption = llk_link_view_show_note (stage->view, &note);
  g_assert_true (g_str_has_prefix (caption.spoken, caption.title));
  stage_draw (stage, 1000);
  return g_strdup (caption.title);
}

static void
test_the_coach_names_the_tiles_and_the_cause (void)
{
  static const struct
  {
    const char *board;
    LlkLinkPair losing;
    const char *text;
  } cases[] = {
    { "A A\nA B\nB A",
      { { 0, 0 }, { 1, 0 } },
      "Link the starred “Heart” pair, not the crossed one. Otherwise you trap the ringed tiles (“Heart” and “Kite”)." },
    { "fuse: 1 1 1\nA A B B",
      { { 2, 0 }, { 3, 0 } },
      "Link the starred “Heart” pair, not the crossed “Kite”. Otherwise a fuse runs out on the ringed “Heart”." },
    { "rule: down\nA B\nB A\nA A",
      { { 0, 2 }, { 1, 2 } },
      "Link the starred “Heart” pair, not the crossed one. Otherwise you trap the ringed tiles (“Heart” and “Kite”)." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Stage) stage = stage_from_text (cases[i].board);
      g_autofree char *text = show_mistake (stage, cases[i].losing);

      g_assert_cmpstr (text, ==, cases[i].text);
    }
}

/* The move strands 17 tiles, of which only two are ringed. An earlier hint is not shown either. */
static void
test_a_tile_stays_bright_only_if_the_coach_explains_it (void)
{
  g_autoptr (Stage) stage = stage_from_text ("4 4 7 8 6 1\n2 6 3 2 3 4\n4 1 2 1 5 3\n2 8 1 7 3 5");
  const LlkLinkView *view = (const LlkLinkView *) stage->view;
  const LlkMove hint = llk_link_move_new (LLK_LINK_VERB_HINT, PAIR (0, 1, 0, 3));
  LlkColor bright[24];
  guint n_named = 0;

  for (int i = 0; i < 24; i++)
    {
      const LlkCell cell = llk_link_field_cell (view->state->field, i);

      bright[i] = stage_get_color (stage, stage_point (stage, cell.column + 1.33, cell.row + 1));
    }
  llk_board_play (stage->board, &hint);
  g_assert_true (view->state->has_hint);
  g_free (show_mistake (stage, PAIR (0, 0, 0, 2)));
  g_assert_cmpuint (llk_link_count_role (view->roles, LLK_LINK_ROLE_STRANDED), >, 8);
  for (int i = 0; i < 24; i++)
    {
      const LlkCell cell = llk_link_field_cell (view->state->field, i);
      g_auto (LlkCellInfo) info = llk_link_view_describe_cell (stage->view, cell);

      if (info.description != NULL)
        n_named++;
      else
        g_assert_cmphex (stage_get_color (stage, stage_point (stage, cell.column + 1.33, cell.row + 1)), !=,
                         bright[i]);
    }
  g_assert_cmpuint (n_named, ==, 4);
}

static void
test_a_stuck_board_dims_until_it_is_freed (void)
{
  g_autoptr (Stage) stage = stage_from_text ("A B C C\nB A . .");
  const LlkPoint rim = stage_point (stage, 1.33, 1);
  const LlkColor bright = stage_get_color (stage, rim);

  stage_click (stage, 3, 1);
  stage_click (stage, 4, 1);
  g_assert_cmpint (stage_draw (stage, 2000), ==, LLK_NEVER);
  g_assert_cmphex (stage_get_color (stage, rim) >> 16, <, (bright >> 16) * 3 / 4);
  llk_board_undo (stage->board);
  stage_draw (stage, 2000);
  g_assert_cmphex (stage_get_color (stage, rim), ==, bright);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/link-view/three-fast-clicks-take-two-tiles", test_three_fast_clicks_take_two_tiles);
  g_test_add_func ("/link-view/a-vanishing-tile-takes-no-click", test_a_vanishing_tile_takes_no_click);
  g_test_add_func ("/link-view/a-click-means-the-tile-drawn-under-it",
                   test_a_click_means_the_tile_drawn_under_it);
  g_test_add_func ("/link-view/a-pair-links-round-the-outside-in-either-order",
                   test_a_pair_links_round_the_outside_in_either_order);
  g_test_add_func ("/link-view/selection", test_selection);
  g_test_add_func ("/link-view/a-selection-survives-the-link-of-other-tiles",
                   test_a_selection_survives_the_link_of_other_tiles);
  g_test_add_func ("/link-view/a-cell-that-a-shuffle-left-empty-cannot-be-selected",
                   test_a_cell_that_a_shuffle_left_empty_cannot_be_selected);
  g_test_add_func ("/link-view/a-refusal-says-why", test_a_refusal_says_why);
  g_test_add_func ("/link-view/keys-play-a-pair", test_keys_play_a_pair);
  g_test_add_func ("/link-view/the-board-fills-the-area", test_the_board_fills_the_area);
  g_test_add_func ("/link-view/no-change-is-missed", test_no_change_is_missed);
  g_test_add_func ("/link-view/a-link-redraws-little", test_a_link_redraws_little);
  g_test_add_func ("/link-view/the-board-is-read-and-jumped-over", test_the_board_is_read_and_jumped_over);
  g_test_add_func ("/link-view/next-goes-to-the-hinted-partner-first",
                   test_next_goes_to_the_hinted_partner_first);
  g_test_add_func ("/link-view/going-to-a-match-is-help", test_going_to_a_match_is_help);
  g_test_add_func ("/link-view/a-drag-links", test_a_drag_links);
  g_test_add_func ("/link-view/a-tall-area-turns-a-still-rectangle-and-its-keys",
                   test_a_tall_area_turns_a_still_rectangle_and_its_keys);
  g_test_add_func ("/link-view/deals-vary-their-faces-and-keep-them",
                   test_deals_vary_their_faces_and_keep_them);
  g_test_add_func ("/link-view/a-pocket-is-outlined-on-its-closed-sides",
                   test_a_pocket_is_outlined_on_its_closed_sides);
  g_test_add_func ("/link-view/the-longest-combo-counts-quick-links",
                   test_the_longest_combo_counts_quick_links);
  g_test_add_func ("/link-view/the-coach-names-tiles-and-cause",
                   test_the_coach_names_the_tiles_and_the_cause);
  g_test_add_func ("/link-view/only-explained-tiles-stay-bright",
                   test_a_tile_stays_bright_only_if_the_coach_explains_it);
  g_test_add_func ("/link-view/a-stuck-board-dims", test_a_stuck_board_dims_until_it_is_freed);
  return g_test_run ();
}
