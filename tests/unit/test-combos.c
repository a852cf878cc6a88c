/* Combos in the view of Lianliankan. */

#include "games/link/view/llk-link-view.h"
#include "llk-test-view.h"

#define DAILY "mode=daily date=2026-01-05 difficulty=easy"
#define FREE_PLAY "mode=relaxed difficulty=easy"

static Stage *
open_game (const char *options)
{
  return stage_new (&llk_link_game, match_from_seed (&llk_link_rules, options, 1));
}

/* Links the winning line's next pair, when the game's clock shows @time_ms. */
static void
link_at (Stage *stage, gint64 time_ms)
{
  LlkMatch *match = (LlkMatch *) llk_board_get_match (stage->board);
  const LlkLinkState *state = (const LlkLinkState *) match->state;
  g_autoptr (GArray) line = llk_link_proof_follow (state->proof, state->field);
  const LlkMove move = llk_link_move_new (LLK_LINK_VERB_LINK, g_array_index (line, LlkLinkPair, 0));
  LlkChange change;

  llk_match_advance (match, time_ms);
  g_assert_true (match_play (match, move));
  change = llk_match_describe (match, LLK_CAUSE_MOVED, &move);
  llk_view_change (stage->view, &change);
}

static int
get_count (const Stage *stage)
{
  return llk_link_game.get_combo (stage->view).count;
}

static void
test_quick_links_count_and_climb (gconstpointer options)
{
  g_autoptr (Stage) stage = open_game (options);

  link_at (stage, 1000);
  g_assert_cmpstr (stage->sound, ==, "link-1");
  g_assert_null (strstr (stage->speech->str, "Combo"));
  link_at (stage, 4000);
  link_at (stage, 5000);
  g_assert_cmpint (get_count (stage), ==, 3);
  g_assert_cmpint (llk_link_game.get_combo (stage->view).until_ms, ==, 8000);
  g_assert_cmpstr (stage->sound, ==, "link-3");
  g_assert_nonnull (strstr (stage->speech->str, "Combo 3."));
  link_at (stage, 8001);
  g_assert_cmpint (get_count (stage), ==, 1);
  g_assert_cmpstr (stage->sound, ==, "link-1");
}

static void
test_the_count_goes_on_past_the_top_pitch_and_an_undo_ends_it (void)
{
  g_autoptr (Stage) stage = open_game (FREE_PLAY);

  for (int i = 0; i < 12; i++)
    link_at (stage, 100);
  g_assert_cmpint (get_count (stage), ==, 12);
  g_assert_cmpstr (stage->sound, ==, "link-10");
  llk_board_undo (stage->board);
  g_assert_cmpint (get_count (stage), ==, 0);
  link_at (stage, llk_board_get_time_ms (stage->board));
  g_assert_cmpint (get_count (stage), ==, 1);
}

/* The same board after ten links, the last of which has just been made. */
static Stage *
play_ten (const char *mode, gint64 gap_ms, double pace)
{
  g_autoptr (LlkOptions) options = llk_options_new ();
  g_autoptr (LlkNumbers) deal = NULL;
  Stage *stage;

  llk_options_set (options, "difficulty", "beginner");
  llk_options_set (options, "rule", "down");
  deal = llk_link_mode_deal (options, 1, NULL, NULL);
  llk_options_set (options, "mode", mode);
  llk_options_set (options, LLK_OPTION_DATE, "2026-01-05");
  stage = stage_new (&llk_link_game, llk_match_new (&llk_link_rules, options, deal, LLK_ORIGIN_FRESH, NULL));
  stage->view->look.pace = pace;
  for (int i = 1; i <= 10; i++)
    {
      stage->view->now += 2 * G_TIME_SPAN_SECOND;
      link_at (stage, i * gap_ms);
    }
  return stage;
}

static void
test_a_combo_is_richer_and_gentler_in_free_play (void)
{
  g_autoptr (Stage) slow = play_ten ("daily", 4000, 1);
  g_autoptr (Stage) gentle = play_ten ("relaxed", 100, 1);
  g_autoptr (Stage) quick = play_ten ("daily", 100, 1);
  const LlkRect all = llk_view_get_area (slow->view);

  stage_draw (slow, 250);
  stage_draw (gentle, 250);
  stage_draw (quick, 250);
  g_assert_cmpuint (stage_count_differences (slow, gentle, all), >, 500);
  g_assert_cmpuint (stage_count_differences (slow, quick, all), >,
                    stage_count_differences (slow, gentle, all) * 9 / 8);
}

static void
test_a_combo_hides_no_tile_and_comes_to_rest (void)
{
  g_autoptr (Stage) slow = play_ten ("daily", 4000, 1);
  g_autoptr (Stage) quick = play_ten ("daily", 100, 1);
  const LlkLinkField *field = ((const LlkLinkView *) slow->view)->state->field;
  const LlkGrid grid = llk_link_view_get_grid (slow->view);

  for (int frame = 0; frame < 20; frame++)
    {
      stage_draw (slow, 30);
      stage_check_patching (quick, 30);
      for (int i = 0; i < field->width * field->height; i++)
        {
          LlkPoint place;

          if (!llk_link_is_tile (field->kinds[i]))
            continue;
          place = llk_link_view_get_pose ((const LlkLinkView *) slow->view, field->ids[i]).place;
          g_assert_cmpuint (stage_count_differences (slow, quick,
                                                     llk_rect_inset (llk_grid_rect (&grid, place.x, place.y),
                                                                     grid.cell_width * 0.15)),
                            ==, 0);
        }
    }
  g_assert_cmpint (stage_draw (quick, 0), >, quick->view->now);
  g_assert_cmpint (stage_draw (quick, 400), ==, LLK_NEVER);
  g_assert_null (quick->view->sparkles);
}

static void
test_without_animations_a_combo_is_shown_unmoving (void)
{
  g_autoptr (Stage) slow = play_ten ("daily", 4000, 0);
  g_autoptr (Stage) quick = play_ten ("daily", 100, 0);
  const gint64 next = stage_draw (quick, 0);

  stage_draw (slow, 0);
  g_assert_cmpint (next, >, quick->view->now + 300 * G_TIME_SPAN_MILLISECOND);
  g_assert_cmpuint (stage_count_differences (slow, quick, llk_view_get_area (slow->view)), >, 200);
  g_assert_cmpfloat (stage_check_patching (quick, 300), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/combos/free-play", FREE_PLAY, test_quick_links_count_and_climb);
  g_test_add_data_func ("/combos/daily", DAILY, test_quick_links_count_and_climb);
  g_test_add_data_func ("/combos/journey", "mode=journey level=3", test_quick_links_count_and_climb);
  g_test_add_data_func ("/combos/arcade", "mode=arcade", test_quick_links_count_and_climb);
  g_test_add_func ("/combos/the-count-goes-on-past-the-top-pitch-and-an-undo-ends-it",
                   test_the_count_goes_on_past_the_top_pitch_and_an_undo_ends_it);
  g_test_add_func ("/combos/richer-and-gentler-in-free-play",
                   test_a_combo_is_richer_and_gentler_in_free_play);
  g_test_add_func ("/combos/hides-no-tile-and-comes-to-rest", test_a_combo_hides_no_tile_and_comes_to_rest);
  g_test_add_func ("/combos/unmoving-without-animations", test_without_animations_a_combo_is_shown_unmoving);
  return g_test_run ();
}
