/* Phases, actions and policies, with no window and no files. */

#include "core/llk-log-text.h"
#include "games/blocks/play/llk-blocks-rules.h"
#include "games/link/play/llk-link-rules.h"
#include "games/mines/play/llk-mines-rules.h"
#include "llk-test-shelf.h"
#include "model/play/llk-import.h"
#include "model/play/llk-settings.h"

#include <glib/gstdio.h>
#include <sys/stat.h>

static void
count (guint *counter)
{
  (*counter)++;
}

static LlkShelf *
fresh_shelf (const LlkRules *rules)
{
  settings_reset ();
  return shelf_new (rules);
}

static const char *
option (LlkShelf *shelf, const char *key)
{
  return llk_options_get (shelf_match (shelf)->log->options, key, NULL);
}

static void
prepare (LlkShelf *shelf)
{
  llk_session_prepare (llk_shelf_get_session (shelf));
  board_settle (shelf_board (shelf));
}

static void
test_a_game_goes_through_its_phases (void)
{
  g_autoptr (LlkShelf) shelf = fresh_shelf (&llk_link_rules);

  prepare (shelf);
  g_assert_cmpint (shelf_phase (shelf), ==, LLK_PHASE_READY);
  g_assert_false (llk_board_is_running (shelf_board (shelf)));
  shelf_link (shelf, 1);
  g_assert_cmpint (shelf_phase (shelf), ==, LLK_PHASE_PLAYING);
  shelf_act (shelf, "pause", NULL);
  g_assert_cmpint (shelf_phase (shelf), ==, LLK_PHASE_PAUSED);
  g_assert_false (g_action_group_get_action_enabled (
      G_ACTION_GROUP (llk_session_get_actions (llk_shelf_get_session (shelf))), "undo"));
  shelf_link (shelf, 41);
  g_assert_cmpint (shelf_phase (shelf), ==, LLK_PHASE_OVER);
  llk_shelf_go_on (shelf);
  board_settle (shelf_board (shelf));
  g_assert_cmpint (shelf_phase (shelf), ==, LLK_PHASE_PLAYING);
  g_assert_null (llk_shelf_get_previous (shelf));
}

static void
test_a_real_time_game_counts_down (void)
{
  g_autoptr (LlkShelf) shelf = fresh_shelf (&llk_blocks_rules);
  LlkMatch *match = match_from_seed (&llk_blocks_rules, "mode=marathon", 1);

  llk_match_advance (match, 100);
  llk_shelf_start (shelf, match);
  for (guint n = 3; n > 0; n--)
    {
      g_assert_cmpint (shelf_phase (shelf), ==, LLK_PHASE_COUNTDOWN);
      g_assert_cmpint (llk_board_get_time_ms (shelf_board (shelf)), ==, 100);
      while (llk_session_get_count (llk_shelf_get_session (shelf)) == n)
        g_main_context_iteration (NULL, TRUE);
    }
  g_assert_cmpint (shelf_phase (shelf), ==, LLK_PHASE_PLAYING);
}

static void
test_a_timed_game_waits_at_its_card_or_counts_down (void)
{
  g_autoptr (LlkShelf) link = fresh_shelf (&llk_link_rules);
  g_autoptr (LlkShelf) blocks = fresh_shelf (&llk_blocks_rules);

  shelf_act (link, "mode", "arcade");
  g_assert_cmpint (shelf_phase (link), ==, LLK_PHASE_READY);
  shelf_link (link, 1);
  shelf_act (link, "restart", NULL);
  g_assert_cmpint (shelf_phase (link), ==, LLK_PHASE_READY);
  g_assert_false (llk_board_is_running (shelf_board (link)));
  shelf_act (blocks, "new-game", NULL);
  g_assert_cmpint (shelf_phase (blocks), ==, LLK_PHASE_COUNTDOWN);
}

static void
test_a_won_day_is_followed_by_a_new_board (void)
{
  g_autoptr (LlkShelf) shelf = fresh_shelf (&llk_link_rules);

  llk_shelf_play_day (shelf, "daily", "2024-03-04");
  board_settle (shelf_board (shelf));
  g_assert_true (llk_match_is_late (shelf_match (shelf)));
  shelf_link (shelf, 1);
  llk_shelf_play_day (shelf, "daily", "2024-03-04");
  g_assert_cmpuint (shelf_match (shelf)->n_moves, ==, 1);
  shelf_link (shelf, 41);
  shelf_act (shelf, "new-game", NULL);
  g_assert_null (llk_match_get_date (shelf_match (shelf)));
}

static void
test_restart_is_the_same_deal_at_zero (void)
{
  g_autoptr (LlkShelf) shelf = fresh_shelf (&llk_link_rules);

  llk_shelf_start (shelf, match_from_text (&llk_link_rules, "A A B B"));
  shelf_link (shelf, 1);
  shelf_act (shelf, "restart", NULL);
  g_assert_cmpuint (count_tiles (shelf_match (shelf)), ==, 4);
  g_assert_cmpint (shelf_match (shelf)->time_ms, ==, 0);
  g_assert_true (shelf_match (shelf)->assisted);
}

static void
test_only_a_game_under_way_is_set_aside (void)
{
  g_autoptr (LlkShelf) shelf = fresh_shelf (&llk_link_rules);

  llk_shelf_start (shelf, match_from_text (&llk_link_rules, "A A B B"));
  shelf_link (shelf, 1);
  for (int i = 0; i < 3; i++)
    shelf_act (shelf, "new-game", NULL);
  g_assert_cmpuint (count_tiles (shelf_match (shelf)), ==, 84);
  shelf_act (shelf, "previous-game", NULL);
  g_assert_cmpuint (count_tiles (shelf_match (shelf)), ==, 2);
  g_assert_null (llk_shelf_get_previous (shelf));
}

static void
test_each_mode_keeps_its_game (void)
{
  g_autoptr (LlkShelf) shelf = fresh_shelf (&llk_link_rules);
  guint n_retired = 0;

  g_signal_connect_swapped (shelf, "retired", G_CALLBACK (count), &n_retired);
  shelf_act (shelf, "mode", "arcade");
  shelf_link (shelf, count_tiles (shelf_match (shelf)) / 2);
  g_assert_cmpint (shelf_phase (shelf), ==, LLK_PHASE_BETWEEN);
  llk_session_go_on (llk_shelf_get_session (shelf));
  board_settle (shelf_board (shelf));
  shelf_act (shelf, "mode", "daily");
  shelf_link (shelf, 3);

  shelf_act (shelf, "mode", "arcade");
  g_assert_cmpuint (shelf_match (shelf)->n_moves, >, 3);
  g_assert_cmpint (shelf_phase (shelf), ==, LLK_PHASE_PLAYING);
  shelf_act (shelf, "mode", "daily");
  g_assert_cmpuint (shelf_match (shelf)->n_moves, ==, 3);
  g_assert_false (shelf_match (shelf)->assisted);
  g_assert_null (llk_shelf_get_previous (shelf));
  g_assert_cmpuint (n_retired, ==, 0);
}

static void
test_choosing_its_stage_returns_to_a_practice_game (void)
{
  g_autoptr (LlkShelf) shelf = fresh_shelf (&llk_link_rules);

  shelf_act (shelf, "stage", "3");
  shelf_link (shelf, 2);
  shelf_act (shelf, "mode", "daily");
  shelf_act (shelf, "stage", "3");
  g_assert_cmpuint (shelf_match (shelf)->n_moves, ==, 2);
  shelf_act (shelf, "mode", "daily");
  shelf_act (shelf, "stage", "4");
  g_assert_cmpuint (shelf_match (shelf)->n_moves, ==, 0);
}

static void
test_a_file_takes_its_own_modes_place (void)
{
  g_autoptr (LlkShelf) shelf = fresh_shelf (&llk_link_rules);

  shelf_act (shelf, "new-game", NULL);
  shelf_link (shelf, 1);
  shelf_act (shelf, "mode", "arcade");
  shelf_link (shelf, 2);
  llk_shelf_start (shelf, match_from_text (&llk_link_rules, "A A B B"));
  g_assert_cmpuint (llk_shelf_get_previous (shelf)->n_moves, ==, 1);

  shelf_act (shelf, "mode", "arcade");
  g_assert_cmpuint (shelf_match (shelf)->n_moves, ==, 2);
  shelf_act (shelf, "previous-game", NULL);
  g_assert_cmpstr (option (shelf, "mode"), ==, "relaxed");
  g_assert_cmpuint (shelf_match (shelf)->n_moves, ==, 1);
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
      g_autoptr (LlkShelf) shelf = fresh_shelf (cases[i].rules);
      guint n_failed = 0;

      for (guint k = 0; k < 4 && cases[i].settings[k][0] != NULL; k++)
        g_settings_set_value (llk_shelf_get_settings (shelf), cases[i].settings[k][0],
                              g_variant_new_parsed (cases[i].settings[k][1]));
      g_signal_connect_swapped (shelf_board (shelf), "failed", G_CALLBACK (count), &n_failed);
      prepare (shelf);
      g_assert_cmpuint (n_failed, ==, 1);
      g_assert_cmpstr (option (shelf, "difficulty"), !=, "custom");
    }
}

static void
test_a_studied_daily_deal_is_no_first_attempt (void)
{
  g_autoptr (LlkShelf) shelf = fresh_shelf (&llk_link_rules);

  shelf_act (shelf, "mode", "daily");
  g_assert_false (shelf_match (shelf)->assisted);
  shelf_act (shelf, "new-game", NULL);
  g_assert_true (shelf_match (shelf)->assisted);
}

/* These two zones are 26 hours apart. */
static void
test_midnight_brings_the_new_deal (void)
{
  g_autoptr (LlkShelf) shelf = fresh_shelf (&llk_link_rules);
  g_autofree char *today = NULL;

  g_setenv ("TZ", "AAA12", TRUE);
  g_settings_set_string (llk_shelf_get_settings (shelf), "mode", "daily");
  prepare (shelf);
  g_setenv ("TZ", "BBB-14", TRUE);
  today = llk_get_today ();
  g_assert_cmpstr (option (shelf, "date"), !=, today);
  shelf_link (shelf, 0);
  g_assert_cmpstr (option (shelf, "date"), ==, today);
  g_assert_false (shelf_match (shelf)->assisted);
}

static void
test_an_undone_shuffle_stays_undone (void)
{
  g_autoptr (LlkShelf) shelf = fresh_shelf (&llk_link_rules);
  g_autoptr (GSettings) preferences = llk_settings_new (NULL);

  g_settings_set_boolean (preferences, "auto-shuffle", TRUE);
  llk_shelf_start (shelf, match_from_text (&llk_link_rules, "A B\nB A"));
  board_settle (shelf_board (shelf));
  g_assert_cmpint (shelf_match (shelf)->summary.status, ==, LLK_STATUS_PLAYING);
  shelf_act (shelf, "undo", NULL);
  shelf_act (shelf, "pause", NULL);
  shelf_act (shelf, "pause", NULL);
  g_assert_cmpint (shelf_match (shelf)->summary.status, ==, LLK_STATUS_STUCK);
  g_assert_true (llk_session_waits_for_relief (llk_shelf_get_session (shelf)));
}

/* The work that the match is said to have done stands for hours of moves and undos. */
static void
test_a_game_near_the_work_limit_goes_on_and_opens (void)
{
  g_autoptr (LlkShelf) shelf = fresh_shelf (&llk_link_rules);
  g_autoptr (LlkMatch) opened = NULL;
  g_autoptr (GBytes) bytes = NULL;
  LlkMatch *match = match_from_text (&llk_link_rules, "A A B B C C D D");
  char *text;

  llk_shelf_start (shelf, match);
  shelf_link (shelf, 1);
  for (int i = 0; i < 50; i++)
    {
      shelf_link (shelf, 1);
      shelf_act (shelf, "undo", NULL);
    }
  match->work = 590000000;
  shelf_link (shelf, 1);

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
  g_autoptr (LlkShelf) shelf = fresh_shelf (&llk_link_rules);
  GSettings *settings = llk_shelf_get_settings (shelf);
  g_autoptr (GVariant) layout = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (kept); i++)
    g_settings_set_string (settings, kept[i][0], kept[i][1]);
  g_settings_set_string (settings, "layout", "deleted.txt");
  prepare (shelf);

  layout = g_settings_get_user_value (settings, "layout");
  g_assert_null (layout);
  g_assert_cmpstr (option (shelf, "difficulty"), ==, "hard");
  for (guint i = 0; i < G_N_ELEMENTS (kept); i++)
    {
      g_autofree char *value = g_settings_get_string (settings, kept[i][0]);

      g_assert_cmpstr (value, ==, kept[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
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
