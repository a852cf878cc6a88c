/* Phases, actions and policies, with no window. */

#include "core/llk-log-text.h"
#include "games/blocks/play/llk-blocks-rules.h"
#include "games/link/play/llk-link-rules.h"
#include "games/mines/play/llk-mines-rules.h"
#include "llk-test-manager.h"
#include "model/match/llk-import-export.h"
#include "model/store/llk-settings.h"

#include <glib/gstdio.h>
#include <sys/stat.h>

static void
count (guint *counter)
{
  (*counter)++;
}

static LlkGameManager *
fresh_manager (const LlkRules *rules)
{
  settings_reset ();
  return manager_new (rules);
}

static const char *
option (LlkGameManager *manager, const char *key)
{
  return llk_options_get (manager_match (manager)->log->options, key, NULL);
}

static void
prepare (LlkGameManager *manager)
{
  llk_game_manager_prepare (manager);
  board_settle (manager_board (manager));
}

static void
test_a_game_goes_through_its_phases (void)
{
  g_autoptr (LlkGameManager) manager = fresh_manager (&llk_link_rules);

  prepare (manager);
  g_assert_cmpint (manager_phase (manager), ==, LLK_PHASE_READY);
  g_assert_false (llk_board_is_running (manager_board (manager)));
  manager_link (manager, 1);
  g_assert_cmpint (manager_phase (manager), ==, LLK_PHASE_PLAYING);
  manager_act (manager, "pause", NULL);
  g_assert_cmpint (manager_phase (manager), ==, LLK_PHASE_PAUSED);
  g_assert_false (g_action_group_get_action_enabled (
      G_ACTION_GROUP (llk_game_manager_get_current (manager)->actions), "undo"));
  manager_link (manager, 41);
  g_assert_cmpint (manager_phase (manager), ==, LLK_PHASE_OVER);
  manager_resume (manager, "relaxed");
  g_assert_cmpint (manager_phase (manager), ==, LLK_PHASE_PLAYING);
  g_assert_null (llk_game_manager_get_previous (manager));
}

static void
test_a_real_time_game_counts_down (void)
{
  g_autoptr (LlkGameManager) manager = fresh_manager (&llk_blocks_rules);
  LlkMatch *match = match_from_seed (&llk_blocks_rules, "mode=marathon", 1);

  llk_match_advance (match, 100);
  llk_game_manager_start (manager, match);
  for (guint n = 3; n > 0; n--)
    {
      g_assert_cmpint (manager_phase (manager), ==, LLK_PHASE_COUNTDOWN);
      g_assert_cmpint (llk_board_get_time_ms (manager_board (manager)), ==, 100);
      g_assert_cmpuint (llk_session_get_count (manager_session (manager)), ==, n);
      manual_clock_advance (600);
    }
  g_assert_cmpint (manager_phase (manager), ==, LLK_PHASE_PLAYING);
}

static void
test_a_timed_game_waits_at_its_card_or_counts_down (void)
{
  g_autoptr (LlkGameManager) link = fresh_manager (&llk_link_rules);
  g_autoptr (LlkGameManager) blocks = fresh_manager (&llk_blocks_rules);

  manager_act (link, "mode", "arcade");
  g_assert_cmpint (manager_phase (link), ==, LLK_PHASE_READY);
  manager_link (link, 1);
  manager_act (link, "restart", NULL);
  g_assert_cmpint (manager_phase (link), ==, LLK_PHASE_READY);
  g_assert_false (llk_board_is_running (manager_board (link)));
  manager_act (blocks, "new-game", NULL);
  g_assert_cmpint (manager_phase (blocks), ==, LLK_PHASE_COUNTDOWN);
}

static void
test_a_won_day_is_followed_by_a_new_board (void)
{
  g_autoptr (LlkGameManager) manager = fresh_manager (&llk_link_rules);

  manager_play_day (manager, "2024-03-01");
  g_assert_cmpstr (option (manager, "late"), ==, "true");
  manager_link (manager, 1);
  manager_play_day (manager, "2024-03-01");
  g_assert_cmpuint (manager_match (manager)->n_moves, ==, 1);
  manager_link (manager, 41);
  manager_act (manager, "new-game", NULL);
  g_assert_null (option (manager, "date"));
}

static void
test_restart_is_the_same_deal_at_zero (void)
{
  g_autoptr (LlkGameManager) manager = fresh_manager (&llk_link_rules);

  llk_game_manager_start (manager, match_from_text (&llk_link_rules, "A A B B"));
  manager_link (manager, 1);
  manager_act (manager, "restart", NULL);
  g_assert_cmpuint (count_tiles (manager_match (manager)), ==, 4);
  g_assert_cmpint (manager_match (manager)->time_ms, ==, 0);
  g_assert_true (manager_match (manager)->assisted);
}

static void
test_only_a_game_under_way_is_set_aside (void)
{
  g_autoptr (LlkGameManager) manager = fresh_manager (&llk_link_rules);

  llk_game_manager_start (manager, match_from_text (&llk_link_rules, "A A B B"));
  manager_link (manager, 1);
  for (int i = 0; i < 3; i++)
    manager_act (manager, "new-game", NULL);
  g_assert_cmpuint (count_tiles (manager_match (manager)), ==, 84);
  manager_act (manager, "previous-game", NULL);
  g_assert_cmpuint (count_tiles (manager_match (manager)), ==, 2);
  g_assert_null (llk_game_manager_get_previous (manager));
}

static void
test_each_mode_keeps_its_game (void)
{
  g_autoptr (LlkGameManager) manager = fresh_manager (&llk_link_rules);
  guint n_retired = 0;

  g_signal_connect_swapped (manager, "retired", G_CALLBACK (count), &n_retired);
  manager_act (manager, "mode", "arcade");
  manager_link (manager, count_tiles (manager_match (manager)) / 2);
  g_assert_cmpint (manager_phase (manager), ==, LLK_PHASE_BETWEEN);
  llk_session_go_on (manager_session (manager));
  board_settle (manager_board (manager));
  manager_act (manager, "mode", "daily");
  manager_link (manager, 3);

  manager_act (manager, "mode", "arcade");
  g_assert_cmpuint (manager_match (manager)->n_moves, >, 3);
  g_assert_cmpint (manager_phase (manager), ==, LLK_PHASE_PLAYING);
  manager_act (manager, "mode", "daily");
  g_assert_cmpuint (manager_match (manager)->n_moves, ==, 3);
  g_assert_false (manager_match (manager)->assisted);
  g_assert_null (llk_game_manager_get_previous (manager));
  g_assert_cmpuint (n_retired, ==, 0);
}

static void
test_choosing_its_stage_returns_to_a_practice_game (void)
{
  g_autoptr (LlkGameManager) manager = fresh_manager (&llk_link_rules);

  manager_act (manager, "stage", "3");
  manager_link (manager, 2);
  manager_act (manager, "mode", "daily");
  manager_act (manager, "stage", "3");
  g_assert_cmpuint (manager_match (manager)->n_moves, ==, 2);
  manager_act (manager, "mode", "daily");
  manager_act (manager, "stage", "4");
  g_assert_cmpuint (manager_match (manager)->n_moves, ==, 0);
}

static void
test_a_file_takes_its_own_modes_place (void)
{
  g_autoptr (LlkGameManager) manager = fresh_manager (&llk_link_rules);

  manager_act (manager, "new-game", NULL);
  manager_link (manager, 1);
  manager_act (manager, "mode", "arcade");
  manager_link (manager, 2);
  llk_game_manager_start (manager, match_from_text (&llk_link_rules, "A A B B"));
  g_assert_cmpuint (llk_game_manager_get_previous (manager)->n_moves, ==, 1);

  manager_act (manager, "mode", "arcade");
  g_assert_cmpuint (manager_match (manager)->n_moves, ==, 2);
  manager_act (manager, "previous-game", NULL);
  g_assert_cmpstr (option (manager, "mode"), ==, "relaxed");
  g_assert_cmpuint (manager_match (manager)->n_moves, ==, 1);
}

static void
test_settings_that_cannot_be_dealt_give_the_default (void)
{
  static const struct
  {
    const LlkRules *rules;
    const char *settings[4][2];
  } cases[] = {
    { &llk_link_rules, { { "layout", "'renamed'" } } },
    { &llk_link_rules, { { "difficulty", "'custom'" }, { "custom-width", "3" }, { "custom-height", "3" } } },
    { &llk_mines_rules,
      { { "difficulty", "'custom'" },
        { "custom-width", "5" },
        { "custom-height", "5" },
        { "custom-mines", "99" } } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LlkGameManager) manager = fresh_manager (cases[i].rules);
      guint n_failed = 0;

      for (guint k = 0; k < 4 && cases[i].settings[k][0] != NULL; k++)
        g_settings_set_value (llk_game_manager_get_settings (manager), cases[i].settings[k][0],
                              g_variant_new_parsed (cases[i].settings[k][1]));
      g_signal_connect_swapped (manager_board (manager), "failed", G_CALLBACK (count), &n_failed);
      prepare (manager);
      g_assert_cmpuint (n_failed, ==, 1);
      g_assert_cmpstr (option (manager, "difficulty"), !=, "custom");
    }
}

static void
test_a_studied_daily_deal_is_no_first_attempt (void)
{
  g_autoptr (LlkGameManager) manager = fresh_manager (&llk_link_rules);

  manager_act (manager, "mode", "daily");
  g_assert_false (manager_match (manager)->assisted);
  manager_act (manager, "new-game", NULL);
  g_assert_true (manager_match (manager)->assisted);
}

static void
test_midnight_brings_the_new_deal (void)
{
  g_autoptr (LlkGameManager) manager = fresh_manager (&llk_link_rules);

  manager_act (manager, "mode", "daily");
  g_assert_cmpstr (option (manager, "date"), ==, "2024-03-04");
  manual_clock_next_day ();
  board_settle (manager_board (manager));
  g_assert_cmpstr (option (manager, "date"), ==, "2024-03-05");
  g_assert_false (manager_match (manager)->assisted);

  manager_act (manager, "mode", "relaxed");
  manual_clock_next_day ();
  llk_game_manager_select (manager, llk_game_manager_find (manager, "daily"));
  board_settle (manager_board (manager));
  g_assert_cmpstr (option (manager, "date"), ==, "2024-03-06");

  manager_link (manager, 1);
  manual_clock_next_day ();
  manager_resume (manager, "daily");
  g_assert_cmpstr (option (manager, "date"), ==, "2024-03-06");
}

static void
test_an_undone_shuffle_stays_undone (void)
{
  g_autoptr (LlkGameManager) manager = fresh_manager (&llk_link_rules);
  g_autoptr (GSettings) preferences = llk_settings_new (NULL);

  g_settings_set_boolean (preferences, "auto-shuffle", TRUE);
  llk_game_manager_start (manager, match_from_text (&llk_link_rules, "A B\nB A"));
  board_settle (manager_board (manager));
  g_assert_cmpint (manager_match (manager)->summary.status, ==, LLK_STATUS_PLAYING);
  manager_act (manager, "undo", NULL);
  manager_act (manager, "pause", NULL);
  manager_act (manager, "pause", NULL);
  g_assert_cmpint (manager_match (manager)->summary.status, ==, LLK_STATUS_STUCK);
  g_assert_true (llk_session_waits_for_relief (manager_session (manager)));
}

/* The work that the match is said to have done stands for hours of moves and undos. */
static void
test_a_game_near_the_work_limit_goes_on_and_opens (void)
{
  g_autoptr (LlkGameManager) manager = fresh_manager (&llk_link_rules);
  g_autoptr (LlkMatch) opened = NULL;
  g_autoptr (GBytes) bytes = NULL;
  LlkMatch *match = match_from_text (&llk_link_rules, "A A B B C C D D");
  char *text;

  llk_game_manager_start (manager, match);
  manager_link (manager, 1);
  for (int i = 0; i < 50; i++)
    {
      manager_link (manager, 1);
      manager_act (manager, "undo", NULL);
    }
  match->work = 590000000;
  manager_link (manager, 1);

  g_assert_cmpuint (match->log->events->len, <, 10);
  text = llk_log_to_text (match->log, match->time_ms);
  bytes = g_bytes_new_take (text, strlen (text));
  opened = llk_import_log (bytes, NULL);
  g_assert_cmpuint (count_tiles (opened), ==, 4);
  g_assert_cmpint (opened->assisted, ==, match->assisted);
  g_assert_true (opened->assisted);
}

static void
test_a_pipe_is_refused (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "pipe", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (mkfifo (path, 0600));
  g_assert_null (llk_import_file (path, &llk_link_rules, NULL, &error));
  g_assert_nonnull (error);
  g_assert_no_errno (g_unlink (path));
  g_assert_no_errno (g_rmdir (folder));
}

static void
test_a_missing_layout_is_all_that_is_forgotten (void)
{
  static const char *const kept[][2] = { { "difficulty", "hard" }, { "rule", "down" }, { "marks", "ice" },
                                         { "level", "7" },         { "stage", "3" },   { "race", "sharp" } };
  g_autoptr (LlkGameManager) manager = fresh_manager (&llk_link_rules);
  GSettings *settings = llk_game_manager_get_settings (manager);
  g_autoptr (GVariant) layout = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (kept); i++)
    g_settings_set_string (settings, kept[i][0], kept[i][1]);
  g_settings_set_string (settings, "layout", "deleted.txt");
  prepare (manager);

  layout = g_settings_get_user_value (settings, "layout");
  g_assert_null (layout);
  g_assert_cmpstr (option (manager, "difficulty"), ==, "hard");
  for (guint i = 0; i < G_N_ELEMENTS (kept); i++)
    {
      g_autofree char *value = g_settings_get_string (settings, kept[i][0]);

      g_assert_cmpstr (value, ==, kept[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/session/a-game-goes-through-its-phases", test_a_game_goes_through_its_phases);
  g_test_add_func ("/session/a-real-time-game-counts-down", test_a_real_time_game_counts_down);
  g_test_add_func ("/session/a-timed-game-waits-at-its-card-or-counts-down",
                   test_a_timed_game_waits_at_its_card_or_counts_down);
  g_test_add_func ("/session/a-won-day-is-followed-by-a-new-board",
                   test_a_won_day_is_followed_by_a_new_board);
  g_test_add_func ("/session/restart-is-the-same-deal-at-zero", test_restart_is_the_same_deal_at_zero);
  g_test_add_func ("/session/only-a-game-under-way-is-set-aside", test_only_a_game_under_way_is_set_aside);
  g_test_add_func ("/session/each-mode-keeps-its-game", test_each_mode_keeps_its_game);
  g_test_add_func ("/session/a-file-takes-its-own-modes-place", test_a_file_takes_its_own_modes_place);
  g_test_add_func ("/session/settings-that-cannot-be-dealt-give-the-default",
                   test_settings_that_cannot_be_dealt_give_the_default);
  g_test_add_func ("/session/a-studied-daily-deal-is-no-first-attempt",
                   test_a_studied_daily_deal_is_no_first_attempt);
  g_test_add_func ("/session/midnight-brings-the-new-deal", test_midnight_brings_the_new_deal);
  g_test_add_func ("/session/an-undone-shuffle-stays-undone", test_an_undone_shuffle_stays_undone);
  g_test_add_func ("/session/a-game-near-the-work-limit-goes-on-and-opens",
                   test_a_game_near_the_work_limit_goes_on_and_opens);
  g_test_add_func ("/session/a-pipe-is-refused", test_a_pipe_is_refused);
  g_test_add_func ("/session/choosing-its-stage-returns-to-a-practice-game",
                   test_choosing_its_stage_returns_to_a_practice_game);
  g_test_add_func ("/session/a-missing-layout-is-all-that-is-forgotten",
                   test_a_missing_layout_is_all_that_is_forgotten);
  return g_test_run ();
}
