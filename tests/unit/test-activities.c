/* What play requests choose, what each activity remembers, and what results and home cards say. */

#include "core/llk-text.h"
#include "games/blocks/play/llk-blocks-rules.h"
#include "games/link/play/llk-link-rules.h"
#include "games/llk-games.h"
#include "llk-test-manager.h"
#include "model/activities/llk-card-text.h"
#include "model/store/llk-records-file.h"
#include "model/store/llk-settings.h"

static LlkGameManager *
fresh_manager (const LlkRules *rules)
{
  settings_reset ();
  return manager_new (rules);
}

static void
assert_playing (LlkGameManager *manager, const char *activity, const char *difficulty)
{
  g_autoptr (GVariant) state =
      g_action_group_get_action_state (G_ACTION_GROUP (llk_game_manager_get_actions (manager)), "difficulty");

  g_assert_cmpstr (llk_game_manager_get_current (manager)->id, ==, activity);
  g_assert_cmpstr (llk_match_get_option (manager_match (manager), "difficulty"), ==, difficulty);
  g_assert_cmpstr (g_variant_get_string (state, NULL), ==, difficulty);
}

static void
assert_setting (GSettings *settings, const char *key, const char *expected)
{
  g_autofree char *value = g_settings_get_string (settings, key);

  g_assert_cmpstr (value, ==, expected);
}

static void
test_continue_is_where_the_last_move_was (void)
{
  g_autoptr (LlkGameManager) link = fresh_manager (&llk_link_rules);
  g_autoptr (LlkGameManager) blocks = manager_new (&llk_blocks_rules);
  GSettings *preferences = llk_game_manager_get_context (link)->preferences;

  manager_act (link, "level", "3");
  manager_link (link, 1);
  llk_game_manager_wait_at_start (link, llk_game_manager_find (link, "arcade"));
  manager_link (link, 0);
  manager_act (link, "mode", "daily");
  manager_act (blocks, "new-game", NULL);
  manual_clock_advance (5000);
  g_assert_cmpint (manager_phase (blocks), ==, LLK_PHASE_PLAYING);
  g_assert_cmpstr (llk_game_manager_get_last_played (link)->id, ==, "journey");
  assert_setting (preferences, "last-game", "link");

  manager_link (link, 1);
  g_assert_cmpstr (llk_game_manager_get_last_played (link)->id, ==, "daily");
  llk_session_submit (manager_session (blocks), &(LlkMove){ LLK_BLOCKS_VERB_PRESS });
  assert_setting (preferences, "last-game", "blocks");
}

static void
test_each_activity_has_its_own_difficulty (void)
{
  g_autoptr (LlkGameManager) manager = fresh_manager (&llk_link_rules);
  g_autoptr (LlkGameManager) later = NULL;

  manager_act (manager, "difficulty", "hard");
  manager_act (manager, "mode", "arcade");
  assert_playing (manager, "arcade", "easy");
  manager_act (manager, "difficulty", "beginner");
  assert_playing (manager, "arcade", "beginner");
  manager_act (manager, "race", "gentle");
  assert_playing (manager, "race", "easy");
  manager_act (manager, "difficulty", "normal");
  assert_playing (manager, "race", "normal");
  assert_setting (llk_game_manager_get_settings (manager), "difficulty", "hard");

  later = manager_new (&llk_link_rules);
  manager_act (later, "mode", "arcade");
  assert_playing (later, "arcade", "beginner");
  manager_act (later, "mode", "daily");
  assert_playing (later, "daily", "easy");
  manager_act (later, "mode", "relaxed");
  assert_playing (later, "relaxed", "hard");
}

static void
test_an_upgrade_keeps_the_one_difficulty (void)
{
  g_autoptr (LlkGameManager) manager = fresh_manager (&llk_link_rules);

  g_settings_set_string (llk_game_manager_get_settings (manager), "difficulty", "normal");
  manager_act (manager, "difficulty", "beginner");
  manager_act (manager, "mode", "arcade");
  assert_playing (manager, "arcade", "normal");
}

static void
test_a_bad_stored_difficulty_is_the_default (void)
{
  g_autoptr (LlkGameManager) manager = fresh_manager (&llk_link_rules);

  g_settings_set_value (llk_game_manager_get_settings (manager), "difficulties",
                        g_variant_new_parsed ("{'arcade': 'custom', 'daily': 'nonsense'}"));
  manager_act (manager, "mode", "arcade");
  assert_playing (manager, "arcade", "easy");
  manager_act (manager, "mode", "daily");
  assert_playing (manager, "daily", "easy");
}

static void
test_a_choice_goes_to_the_activity_that_has_it (void)
{
  static const char *const cases[][4] = {
    /* From, key, value, to. */
    { "arcade", "rule", "down", "relaxed" },      { "arcade", "difficulty", "custom", "relaxed" },
    { "daily", "difficulty", "normal", "daily" }, { "puzzle", "difficulty", "beginner", "relaxed" },
    { "relaxed", "stage", "2", "practice" },      { "journey", "grade", "easy", "puzzle" },
    { "arcade", "level", "2", "journey" },        { "arcade", "level", "11", "arcade" },
    { "daily", "race", "steady", "race" },        { "practice", "marks", "ice", "relaxed" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LlkGameManager) manager = fresh_manager (&llk_link_rules);

      manager_act (manager, "mode", cases[i][0]);
      manager_act (manager, cases[i][1], cases[i][2]);
      g_assert_cmpstr (llk_game_manager_get_current (manager)->id, ==, cases[i][3]);
      if (!g_str_equal (cases[i][2], "11"))
        g_assert_cmpstr (llk_match_get_option (manager_match (manager), cases[i][1]), ==, cases[i][2]);
    }
}

static void
test_choosing_the_same_again_keeps_the_game (void)
{
  g_autoptr (LlkGameManager) manager = fresh_manager (&llk_link_rules);

  manager_act (manager, "new-game", NULL);
  manager_link (manager, 1);
  manager_act (manager, "difficulty", "easy");
  manager_act (manager, "marks", "none");
  manager_act (manager, "layout", "rectangle");
  manager_act (manager, "mode", "relaxed");
  g_assert_cmpuint (manager_match (manager)->n_moves, ==, 1);
  manager_act (manager, "marks", "ice");
  g_assert_cmpuint (manager_match (manager)->n_moves, ==, 0);
  manager_act (manager, "difficulty", "hard");
  manager_act (manager, "previous-game", NULL);
  assert_setting (llk_game_manager_get_settings (manager), "difficulty", "easy");
}

static void
test_choosing_the_same_again_keeps_the_result (void)
{
  g_autoptr (LlkGameManager) manager = fresh_manager (&llk_link_rules);

  manager_act (manager, "mode", "daily");
  manager_win (manager);
  manager_act (manager, "difficulty", "easy");
  manager_act (manager, "mode", "daily");
  g_assert_cmpint (manager_phase (manager), ==, LLK_PHASE_OVER);

  llk_game_manager_wait_at_start (manager, llk_game_manager_find (manager, "arcade"));
  manager_resume (manager, "daily");
  g_assert_cmpstr (llk_game_manager_get_current (manager)->id, ==, "relaxed");
}

static void
test_the_first_level_can_be_chosen_after_lost_settings (void)
{
  g_autoptr (LlkGameManager) manager = fresh_manager (&llk_link_rules);

  manager_act (manager, "level", "1");
  manager_win (manager);
  settings_forget ();
  manager_act (manager, "level", "1");
  manager_act (manager, "new-game", NULL);
  g_assert_cmpstr (llk_match_get_option (manager_match (manager), "level"), ==, "1");
}

static void
test_a_custom_size_and_a_layout_exclude_each_other (void)
{
  g_autoptr (LlkGameManager) manager = fresh_manager (&llk_link_rules);

  manager_act (manager, "difficulty", "custom");
  manager_act (manager, "layout", "heart");
  assert_playing (manager, "relaxed", "easy");
  manager_act (manager, "difficulty", "custom");
  assert_setting (llk_game_manager_get_settings (manager), "layout", "rectangle");
  g_assert_cmpuint (count_tiles (manager_match (manager)), ==, 144);
}

static void
test_arcade_opens_the_stages_of_practice (void)
{
  g_autoptr (LlkGameManager) manager = fresh_manager (&llk_link_rules);

  g_assert_false (llk_game_manager_is_locked (manager, "stage", "1"));
  manager_act (manager, "stage", "5");
  manager_act (manager, "mode", "arcade");
  manager_win (manager);
  g_assert_true (llk_game_manager_is_locked (manager, "stage", "2"));
  llk_session_go_on (manager_session (manager));
  board_settle (manager_board (manager));
  g_assert_false (llk_game_manager_is_locked (manager, "stage", "2"));
  g_assert_true (llk_game_manager_is_locked (manager, "stage", "3"));
}

static void
assert_offers (LlkGameManager *manager, const char *expected)
{
  g_auto (LlkResultText) text = manager_result (manager);
  g_autofree char *actions = LLK_JOIN (" ", text.main.action, text.second.action, "|", text.more[0].action,
                                       text.more[1].action, text.more[2].action, text.more[3].action);

  g_assert_cmpstr (actions, ==, expected);
}

static void
test_each_result_offers_what_comes_next (void)
{
  static const char *const cases[][3] = {
    { "mode", "relaxed", "win.new-game | win.watch win.race-replay win.challenge" },
    { "mode", "daily", "win.new-game win.calendar | win.watch win.share win.race-replay win.challenge" },
    { "level", "2", "win.new-game win.map | win.watch win.restart win.race-replay win.challenge" },
    { "grade", "easy", "win.new-game win.enter::puzzles | win.watch" },
    { "race", "gentle", "win.rematch win.race::steady | win.watch win.race-replay win.challenge" },
    { "race", "master", "win.rematch win.enter::race | win.watch win.race-replay win.challenge" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LlkGameManager) manager = fresh_manager (&llk_link_rules);

      manager_act (manager, cases[i][0], cases[i][1]);
      manual_clock_advance (2000);
      manager_win (manager);
      assert_offers (manager, cases[i][2]);
    }
}

static void
test_a_harder_game_is_suggested_once (void)
{
  const LlkOffer offer = { "Try Normal", "win.difficulty::normal" };
  g_autoptr (LlkGameManager) manager = fresh_manager (&llk_link_rules);
  LlkActivity *activity = llk_game_manager_get_current (manager);

  manager_act (manager, "new-game", NULL);
  llk_session_set_standing (activity->session, &(LlkStanding){ .clean_wins = 2 });
  g_assert_false (llk_result_text_claim_suggestion (activity, offer));
  manager_win (manager);
  llk_session_set_standing (activity->session, &(LlkStanding){ .clean_wins = 1 });
  g_assert_false (llk_result_text_claim_suggestion (activity, offer));
  llk_session_set_standing (activity->session, &(LlkStanding){ .clean_wins = 2 });
  g_assert_true (llk_result_text_claim_suggestion (activity, offer));
  g_assert_false (llk_result_text_claim_suggestion (activity, offer));
}

static void
test_new_game_says_what_it_does (void)
{
  static const char *const cases[][4] = {
    { "mode", "relaxed", "New Game", "New Game" },
    { "mode", "daily", "Try Again", "New Game" },
    { "level", "2", "Try Again", "Next Level" },
    { "grade", "easy", "Next Puzzle", "Next Puzzle" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LlkGameManager) manager = fresh_manager (&llk_link_rules);

      manager_act (manager, cases[i][0], cases[i][1]);
      g_assert_cmpstr (llk_activity_name_new_game (llk_game_manager_get_current (manager)), ==, cases[i][2]);
      manager_win (manager);
      g_assert_cmpstr (llk_activity_name_new_game (llk_game_manager_get_current (manager)), ==, cases[i][3]);
    }
}

static void
assert_card (LlkActivity *activity, const LlkRecords *records, const char *state, const char *difficulty)
{
  g_auto (LlkCardText) text = llk_card_text_make (activity, records);

  g_assert_cmpstr (text.state, ==, state);
  g_assert_cmpstr (text.kind != NULL ? llk_options_get (text.kind, "difficulty", NULL) : NULL, ==,
                   difficulty);
}

static void
test_a_card_names_the_difficulty_that_it_deals (void)
{
  g_autoptr (LlkGameManager) manager = fresh_manager (&llk_link_rules);
  g_autoptr (LlkRecords) records = llk_records_new ();
  LlkActivity *free_play = llk_game_manager_find (manager, "relaxed");
  LlkActivity *arcade = llk_game_manager_find (manager, "arcade");

  manager_act (manager, "difficulty", "beginner");
  manual_clock_advance (61000);
  manager_win (manager);
  llk_records_add (records, llk_record_new (manager_match (manager), "", 1));
  assert_card (free_play, records, "Best 1:01", "beginner");
  assert_card (arcade, records, NULL, NULL);

  manager_act (manager, "difficulty", "normal");
  manager_act (manager, "mode", "arcade");
  manager_act (manager, "difficulty", "hard");
  manager_link (manager, 1);
  assert_card (free_play, records, NULL, "normal");
  assert_card (arcade, records, "In progress", "hard");
}

static void
add_old_records (LlkRecords *records)
{
  g_autofree char *text = read_fixture ("records-1-arcade.tsv");
  g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", -1);

  for (char **line = lines + 1; *line != NULL; line++)
    llk_records_add (records, llk_record_parse (*line));
}

static void
test_the_scores_of_old_stages_rank_apart (void)
{
  static const char *const games[] = { "mode=practice difficulty=easy stage=5",
                                       "mode=arcade difficulty=easy" };
  g_autoptr (LlkGameManager) manager = fresh_manager (&llk_link_rules);
  g_autoptr (LlkRecords) records = llk_records_new ();
  LlkActivity *arcade = llk_game_manager_find (manager, "arcade");

  add_old_records (records);
  assert_card (arcade, records, NULL, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (LlkMatch) match = match_from_seed (&llk_link_rules, games[i], 1);

      llk_match_advance (match, match->summary.deadline_ms);
      llk_records_add (records, llk_record_new (match, "", 1));
      g_assert_true (llk_records_get_standing (records, NULL).is_first);
    }
  assert_card (arcade, records, "Best 0", "easy");
}

static void
test_every_activity_of_every_game_has_a_card_and_a_successor (void)
{
  g_autoptr (LlkRecords) records = llk_records_new ();

  for (const LlkRules *const *rules = llk_games; *rules != NULL; rules++)
    {
      g_autoptr (LlkGameManager) manager = fresh_manager (*rules);
      GPtrArray *all = llk_game_manager_get_activities (manager);

      for (guint i = 0; i < all->len; i++)
        {
          g_auto (LlkCardText) text = llk_card_text_make (all->pdata[i], records);
          LlkActivity *successor = llk_game_manager_find_successor (manager, all->pdata[i]);

          g_assert_null (text.kind);
          llk_game_manager_wait_at_start (manager, successor);
          board_settle (successor->board);
          g_assert_nonnull (llk_activity_get_match (successor));
        }
    }
}

static void
hold_move (gpointer held, const LlkMove *move)
{
  *(LlkMove *) held = *move;
}

static void
test_a_move_sink_decides_when_a_move_is_played (void)
{
  g_autoptr (LlkGameManager) manager = fresh_manager (&llk_link_rules);
  LlkMove held = { 0 };

  manager_act (manager, "new-game", NULL);
  llk_session_set_move_sink (manager_session (manager), hold_move, &held);
  manager_link (manager, 1);
  g_assert_cmpuint (manager_match (manager)->n_moves, ==, 0);
  llk_board_play (manager_board (manager), &held);
  g_assert_cmpuint (manager_match (manager)->n_moves, ==, 1);
}

static void
test_a_mode_without_an_activity_gets_the_default (void)
{
  g_autoptr (LlkGameManager) full = fresh_manager (&llk_link_rules);
  g_autoptr (LlkGameManager) bare = llk_game_manager_new (
      &llk_link_rules, (const LlkActivityType *[]){ NULL }, llk_game_manager_get_context (full));

  g_assert_null (llk_game_manager_find (bare, "race"));
  llk_game_manager_play (bare, &(LlkPlayRequest){ llk_game_manager_find (bare, "journey"), LLK_PLAY_NEW });
  board_settle (manager_board (bare));
  manager_win (bare);
  assert_offers (bare, "win.new-game | win.watch");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/activities/continue-is-where-the-last-move-was",
                   test_continue_is_where_the_last_move_was);
  g_test_add_func ("/activities/each-activity-has-its-own-difficulty",
                   test_each_activity_has_its_own_difficulty);
  g_test_add_func ("/activities/an-upgrade-keeps-the-one-difficulty",
                   test_an_upgrade_keeps_the_one_difficulty);
  g_test_add_func ("/activities/a-bad-stored-difficulty-is-the-default",
                   test_a_bad_stored_difficulty_is_the_default);
  g_test_add_func ("/activities/a-choice-goes-to-the-activity-that-has-it",
                   test_a_choice_goes_to_the_activity_that_has_it);
  g_test_add_func ("/activities/choosing-the-same-again-keeps-the-game",
                   test_choosing_the_same_again_keeps_the_game);
  g_test_add_func ("/activities/a-custom-size-and-a-layout-exclude-each-other",
                   test_a_custom_size_and_a_layout_exclude_each_other);
  g_test_add_func ("/activities/the-scores-of-old-stages-rank-apart",
                   test_the_scores_of_old_stages_rank_apart);
  g_test_add_func ("/activities/arcade-opens-the-stages-of-practice",
                   test_arcade_opens_the_stages_of_practice);
  g_test_add_func ("/activities/each-result-offers-what-comes-next", test_each_result_offers_what_comes_next);
  g_test_add_func ("/activities/a-harder-game-is-suggested-once", test_a_harder_game_is_suggested_once);
  g_test_add_func ("/activities/new-game-says-what-it-does", test_new_game_says_what_it_does);
  g_test_add_func ("/activities/a-card-names-the-difficulty-that-it-deals",
                   test_a_card_names_the_difficulty_that_it_deals);
  g_test_add_func ("/activities/a-move-sink-decides-when-a-move-is-played",
                   test_a_move_sink_decides_when_a_move_is_played);
  g_test_add_func ("/activities/a-mode-without-an-activity-gets-the-default",
                   test_a_mode_without_an_activity_gets_the_default);
  g_test_add_func ("/activities/choosing-the-same-again-keeps-the-result",
                   test_choosing_the_same_again_keeps_the_result);
  g_test_add_func ("/activities/the-first-level-can-be-chosen-after-lost-settings",
                   test_the_first_level_can_be_chosen_after_lost_settings);
  g_test_add_func ("/activities/every-activity-of-every-game-has-a-card-and-a-successor",
                   test_every_activity_of_every_game_has_a_card_and_a_successor);
  return g_test_run ();
}
