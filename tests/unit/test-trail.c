/* The Trail as an activity: what opens it, what comes next, and its pages of the map. */

#include "games/link/play/llk-link-rules.h"
#include "llk-test-manager.h"
#include "model/map/llk-map-page.h"
#include "model/play/llk-task.h"
#include "model/store/llk-write-queue.h"

/* The slot of the last task that the Trail has started. */
static const LlkActivity *watched;
static LlkTask **ahead;

void __real_llk_task_start (LlkTask **slot, const LlkTaskFuncs *steps, gpointer data, gpointer owner);

void
__wrap_llk_task_start (LlkTask **slot, const LlkTaskFuncs *steps, gpointer data, gpointer owner)
{
  if (watched != NULL && owner == watched->state)
    ahead = slot;
  __real_llk_task_start (slot, steps, data, owner);
}

static LlkActivity *
get_journey (LlkGameManager *manager)
{
  return llk_game_manager_find (manager, "journey");
}

static void
award (LlkGameManager *manager, int first, int last)
{
  for (int level = first; level <= last; level++)
    llk_level_progress_add (get_journey (manager), level, (LlkAward){ 1, 1000 });
}

/* With the last chapter open. */
static LlkGameManager *
set_out (void)
{
  LlkGameManager *manager;

  settings_reset ();
  manager = manager_open (&llk_link_rules);
  award (manager, 81, 87);
  return manager;
}

static void
expect_level (LlkGameManager *manager, const char *activity, const char *level)
{
  g_assert_cmpstr (llk_game_manager_get_current (manager)->id, ==, activity);
  g_assert_cmpstr (llk_match_get_option (manager_match (manager), "level"), ==, level);
}

static void
test_level_100_opens_it (void)
{
  LlkGameManager *manager = set_out ();
  g_auto (LlkResultText) result = { NULL };

  manager_act (manager, "level", "100");
  manager_act (manager, "level", "101");
  expect_level (manager, "journey", "100");
  manager_act (manager, "mode", "trail");
  expect_level (manager, "journey", "100");

  manager_win (manager);
  result = manager_result (manager);
  g_assert_cmpstr (result.main.action, ==, "win.finale");
  g_assert_nonnull (strstr (result.note, "the Trail is open"));
  manager_act (manager, "new-game", NULL);
  expect_level (manager, "trail", "101");
  g_assert_cmpint (manager_match (manager)->summary.par_seconds, >=, 30);
  manager_win (manager);
  g_assert_null (llk_write_queue_flush ());
  g_assert_cmpint (progress_get ("trail", "101", 0), ==, 3);
  g_assert_cmpint (progress_get ("journey", "101", 0), ==, 0);
  manager_close (manager);
}

static void
test_the_next_level_is_made_during_this_one (void)
{
  LlkGameManager *manager = set_out ();
  g_autoptr (LlkMatch) expected = match_from_seed (&llk_link_rules, "mode=trail level=102", 5);
  LlkActivity *trail = llk_game_manager_find (manager, "trail");
  GAction *new_game = g_action_map_lookup_action (llk_game_manager_get_actions (manager), "new-game");

  watched = trail;
  award (manager, 100, 100);
  manager_act (manager, "level", "101");
  manager_link (manager, 1);
  g_assert_nonnull (ahead);
  manager_win (manager);
  while (*ahead != NULL)
    g_main_context_iteration (NULL, TRUE);
  watched = NULL;
  g_action_activate (new_game, NULL);
  g_assert_false (llk_board_get_busy (trail->board));
  expect_level (manager, "trail", "102");
  g_assert_cmpmem (manager_match (manager)->log->deal->data, manager_match (manager)->log->deal->len * 4,
                   expected->log->deal->data, expected->log->deal->len * 4);
  manager_close (manager);
}

static void
test_seven_levels_open_a_stretch (void)
{
  LlkGameManager *manager = set_out ();
  LlkActivity *journey = get_journey (manager);
  g_auto (LlkMapPage) first = { NULL };
  g_auto (LlkMapPage) second = { NULL };

  award (manager, 100, 102);
  award (manager, 107, 110);
  g_assert_false (llk_level_progress_is_open (journey, 111));
  g_assert_cmpint (llk_level_progress_find_next (journey, 110), ==, 103);
  first = llk_map_page_make (journey, 0);
  second = llk_map_page_make (journey, 111);
  g_assert_cmpint (first.next_level, ==, 103);
  g_assert_cmpstr (first.state, ==, "1 more level opens the next stretch");
  g_assert_true (first.has_later);
  g_assert_false (second.has_later);
  g_assert_cmpint (second.stops[0].state, ==, LLK_STOP_CLOSED);
  g_assert_cmpstr (first.scenery, !=, second.scenery);

  award (manager, 103, 103);
  g_assert_true (llk_level_progress_is_open (journey, 120));
  g_assert_false (llk_level_progress_is_open (journey, 121));
  g_assert_cmpint (llk_level_progress_find_next (journey, 100), ==, 111);
  g_assert_cmpint (llk_level_progress_find_trail_level (journey), ==, 111);
  manager_act (manager, "level", "115");
  g_assert_cmpint (llk_level_progress_find_trail_level (journey), ==, 115);
  manager_close (manager);
}

static void
test_the_last_level_leads_nowhere_further (void)
{
  LlkGameManager *manager = set_out ();
  g_auto (LlkMapPage) page = { NULL };

  award (manager, 100, 100);
  award (manager, 999984, 1000000);
  page = llk_map_page_make (get_journey (manager), 0);
  g_assert_cmpint (page.first_level, ==, 999991);
  g_assert_cmpint (page.next_level, <=, 1000000);
  g_assert_false (page.has_later);
  manager_close (manager);
}

/* The setting that a finished Journey left behind named level 1. */
static void
test_an_earlier_finisher_is_led_to_it (void)
{
  LlkGameManager *manager = set_out ();

  award (manager, 1, 1);
  award (manager, 100, 100);
  g_settings_set_string (llk_game_manager_get_settings (manager), "level", "1");
  g_assert_cmpint (llk_level_progress_get_current_level (get_journey (manager)), ==, 101);
  manager_act (manager, "level", "1");
  g_assert_cmpint (llk_level_progress_get_current_level (get_journey (manager)), ==, 1);
  manager_close (manager);
}

static void
test_both_games_wait_through_a_restart (void)
{
  LlkGameManager *manager = set_out ();

  award (manager, 100, 100);
  manager_act (manager, "level", "105");
  manager_link (manager, 2);
  manager_act (manager, "level", "3");
  manager_link (manager, 1);
  manager_close (manager);

  manager = manager_open (&llk_link_rules);
  manager_act (manager, "new-game", NULL);
  expect_level (manager, "journey", "3");
  manager_act (manager, "level", "105");
  g_assert_cmpuint (manager_match (manager)->n_moves, ==, 2);
  manager_act (manager, "new-game", NULL);
  expect_level (manager, "trail", "105");
  manager_close (manager);
}

/* No release makes this board for the level. */
static void
test_a_saved_level_keeps_its_board_and_par (void)
{
  LlkGameManager *manager = set_out ();
  g_autofree char *text = read_fixture ("link-1-trail.llk");

  award (manager, 100, 100);
  llk_game_manager_start (manager, match_from_log (text));
  manager_act (manager, "level", "101");
  g_assert_cmpuint (count_tiles (manager_match (manager)), ==, 2);
  g_assert_cmpint (manager_match (manager)->summary.par_seconds, ==, 77);
  manual_clock_advance (77000);
  manager_win (manager);
  g_assert_cmpuint (llk_level_progress_get (get_journey (manager), 101).n_stars, ==, 2);
  manager_close (manager);
}

static void
test_a_result_names_a_new_reward (void)
{
  LlkGameManager *manager = set_out ();
  g_auto (LlkResultText) result = { NULL };
  g_auto (LlkResultText) later = { NULL };

  award (manager, 88, 89);
  manager_act (manager, "level", "2");
  manager_win (manager);
  result = manager_result (manager);
  g_assert_nonnull (result.note);
  g_assert_cmpstr (result.second.action, ==, "win.rewards");
  manager_act (manager, "restart", NULL);
  manager_win (manager);
  later = manager_result (manager);
  g_assert_null (later.note);
  manager_close (manager);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/trail/level-100-opens-it", test_level_100_opens_it);
  g_test_add_func ("/trail/the-next-level-is-made-during-this-one",
                   test_the_next_level_is_made_during_this_one);
  g_test_add_func ("/trail/seven-levels-open-a-stretch", test_seven_levels_open_a_stretch);
  g_test_add_func ("/trail/the-last-level-leads-nowhere-further", test_the_last_level_leads_nowhere_further);
  g_test_add_func ("/trail/an-earlier-finisher-is-led-to-it", test_an_earlier_finisher_is_led_to_it);
  g_test_add_func ("/trail/both-games-wait-through-a-restart", test_both_games_wait_through_a_restart);
  g_test_add_func ("/trail/a-saved-level-keeps-its-board-and-par",
                   test_a_saved_level_keeps_its_board_and_par);
  g_test_add_func ("/trail/a-result-names-a-new-reward", test_a_result_names_a_new_reward);
  return g_test_run ();
}
