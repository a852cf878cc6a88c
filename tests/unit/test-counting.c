/* What a race, a puzzle and a daily deal count for, and that each counts once. A game that is resumed after a
 * kill, or in a second instance, is an earlier copy of its match on another game manager. */

#include "core/llk-data-folder.h"
#include "games/link/play/llk-link-rules.h"
#include "games/mines/play/llk-mines-rules.h"
#include "llk-test-link.h"
#include "llk-test-manager.h"
#include "model/match/llk-challenge.h"
#include "model/match/llk-import-export.h"
#include "model/match/llk-rival-game.h"
#include "model/store/llk-settings.h"
#include "model/store/llk-write-queue.h"

static const LlkSkill *
get_master (void)
{
  return llk_rules_find_skill (&llk_link_rules, "master");
}

static LlkMatch *
make_rival (const LlkMatch *deal, guint64 seed)
{
  LlkBudget budget = llk_budget_of_nodes (G_MAXINT64);

  return llk_rival_game_make (deal->log, get_master (), seed, &budget, NULL);
}

/* A race against Master, with the clock @lead_ms before the rival's finish. */
static LlkMatch *
make_race (guint64 seed, gint64 lead_ms)
{
  g_autoptr (LlkMatch) deal = match_from_seed (&llk_link_rules, "difficulty=beginner", seed);
  g_autoptr (LlkMatch) rival = make_rival (deal, seed);
  LlkMatch *race = llk_rival_game_race (rival, "master", "", LLK_ORIGIN_FRESH, NULL);

  llk_match_advance (race, rival->time_ms - lead_ms);
  return race;
}

/* A game manager whose current game is a copy of @match. Its clock stands still, so that moves have an exact
 * time. */
static LlkGameManager *
resume (const LlkMatch *match)
{
  LlkGameManager *manager = manager_new (match->log->rules);

  llk_game_manager_restore (manager, llk_match_copy (match), TRUE);
  return manager;
}

static LlkAnswer
think (const LlkMatch *match)
{
  LlkBudget budget = llk_budget_of_nodes (G_MAXINT64);

  return match->log->rules->solver->think (match->state, LLK_QUESTION_HINT, &budget);
}

static void
move_once (LlkGameManager *manager)
{
  g_auto (LlkAnswer) answer = think (manager_match (manager));

  llk_board_play (manager_board (manager), &answer.move);
  board_settle (manager_board (manager));
}

static void
finish (LlkGameManager *manager)
{
  while (manager_match (manager)->summary.status != LLK_STATUS_WON)
    move_once (manager);
}

/* Resumes, and waits out the countdown. */
static void
begin (LlkGameManager *manager)
{
  llk_session_resume (manager_session (manager));
  manual_clock_advance (1800);
  g_assert_cmpint (manager_phase (manager), ==, LLK_PHASE_PLAYING);
}

static void
let_the_rival_finish (LlkGameManager *manager)
{
  begin (manager);
  manual_clock_advance (1);
  g_assert_cmpint (manager_rival (manager)->contest, ==, LLK_CONTEST_LOST);
  llk_session_pause (manager_session (manager));
}

static void
assert_tally (guint won, guint lost)
{
  g_assert_cmpint (progress_get ("race", "master", 0), ==, won);
  g_assert_cmpint (progress_get ("race", "master", 1), ==, lost);
}

/* The records have all that there is to praise. */
static LlkResultText
make_report (LlkGameManager *manager)
{
  llk_session_set_standing (
      manager_session (manager),
      &(LlkStanding){ .has_best = TRUE, .best = 9000000, .is_record = TRUE, .wins = 4 });
  return manager_result (manager);
}

static void
assert_no_praise (LlkGameManager *manager, const char *title, const char *facts)
{
  g_auto (LlkResultText) report = make_report (manager);
  g_autofree char *lines = llk_result_text_join_facts (&report);

  g_assert_cmpstr (report.title, ==, title);
  g_assert_cmpstr (lines, ==, facts);
  g_assert_false (report.celebrates);
}

static void
test_a_lost_race_is_saved_at_once (void)
{
  g_autoptr (LlkGameManager) manager = manager_open (&llk_link_rules);
  g_autofree char *path = llk_data_folder_path ("saves", "link.llk", NULL);
  g_autoptr (LlkMatch) saved = NULL;
  LlkMatch *race = make_race (77, 1000);
  const gint64 finish_ms = race->time_ms + 1000;

  llk_game_manager_start (manager, race);
  while (manager_rival (manager)->contest != LLK_CONTEST_LOST)
    manual_clock_advance (10);
  g_assert_null (llk_write_queue_flush ());
  saved = llk_import_file (path, &llk_link_rules, NULL, NULL);
  g_assert_cmpint (saved->time_ms, >, finish_ms);
}

static void
take_hint (LlkGameManager *manager)
{
  g_auto (LlkAnswer) answer = think (manager_match (manager));

  llk_board_play (manager_board (manager), &answer.hint);
}

static void
take_undo (LlkGameManager *manager)
{
  move_once (manager);
  llk_board_undo (manager_board (manager));
}

static void
take_shuffle (LlkGameManager *manager)
{
  llk_board_play_verb (manager_board (manager), "shuffle");
  board_settle (manager_board (manager));
}

/* As a warning, the coach and the M key do. */
static void
take_tip (LlkGameManager *manager)
{
  llk_board_note_help (manager_board (manager));
}

static void
take_show (LlkGameManager *manager)
{
  begin (manager);
  llk_advisor_start_showing (llk_session_get_advisor (manager_session (manager)), 0);
  while (manager_match (manager)->n_moves == 0)
    g_main_context_iteration (NULL, TRUE);
  llk_session_pause (manager_session (manager));
}

static void
test_a_race_with_help_is_left_out (void)
{
  void (*const helps[]) (LlkGameManager *) = { take_show, take_hint, take_undo, take_shuffle, take_tip };

  settings_reset ();
  for (guint i = 0; i < G_N_ELEMENTS (helps); i++)
    {
      g_autoptr (LlkMatch) race = make_race (i, 15000);
      g_autoptr (LlkGameManager) manager = resume (race);
      g_auto (LlkResultText) report = { NULL };

      helps[i](manager);
      finish (manager);
      assert_tally (0, 0);
      report = make_report (manager);
      g_assert_cmpstr (report.title, ==, "Race with Help");
      g_assert_cmpstr (report.note, ==, "Not counted as a win or a loss");
      g_assert_true (g_str_has_prefix (report.help, "With help"));
      g_assert_false (report.celebrates);
    }
}

static void
test_help_after_the_rivals_finish_changes_nothing (void)
{
  g_autoptr (LlkMatch) first = make_race (1, 0);
  g_autoptr (LlkMatch) second = make_race (2, 0);
  g_autoptr (LlkGameManager) before = resume (first);
  g_autoptr (LlkGameManager) after = resume (second);

  settings_reset ();
  take_hint (before);
  let_the_rival_finish (before);
  assert_tally (0, 0);

  let_the_rival_finish (after);
  take_hint (after);
  finish (after);
  assert_no_praise (after, "Second Place", "Against Master: 0 won, 1 lost\nWith help: 1 hint");
}

static void
count_call (int *n_calls)
{
  (*n_calls)++;
}

/* A challenge ranks apart from its start, which must not hide the help in it. */
static void
test_odds_are_help_in_a_challenge (void)
{
  g_autoptr (LlkMatch) win = match_from_log ("lianliankan 1\ngame mines\norigin fresh\ndeal 5 3 2\n"
                                             "0 open 1 1 : 3 6\nend\n");
  g_autoptr (LlkMatch) rival = NULL;
  g_autoptr (LlkMatch) race = NULL;

  while (win->summary.status != LLK_STATUS_WON)
    {
      g_auto (LlkAnswer) answer = think (win);

      llk_match_advance (win, win->time_ms + 1000);
      g_assert_true (match_play (win, answer.move));
    }
  rival = llk_rival_game_new (win, NULL);
  race = llk_rival_game_race (rival, LLK_RACE_CHALLENGE, "", LLK_ORIGIN_CODE, NULL);
  for (int has_odds = FALSE; has_odds <= TRUE; has_odds++)
    {
      g_autoptr (LlkGameManager) manager = resume (race);
      g_auto (LlkResultText) report = { NULL };
      int n_answers = 0;

      move_once (manager);
      if (has_odds)
        {
          LlkAdvisor *advisor = llk_session_get_advisor (manager_session (manager));

          g_signal_connect_swapped (advisor, "answered", G_CALLBACK (count_call), &n_answers);
          llk_advisor_ask (advisor, LLK_QUESTION_ODDS);
          while (n_answers == 0)
            g_main_context_iteration (NULL, TRUE);
        }
      finish (manager);
      report = make_report (manager);
      g_assert_cmpstr (report.title, ==, has_odds ? "Race with Help" : "You Win the Race!");
      g_assert_cmpint (report.celebrates, ==, !has_odds);
    }
}

static void
test_a_race_counts_once (void)
{
  g_autoptr (LlkMatch) lost = make_race (1, 0);
  g_autoptr (LlkMatch) won = make_race (2, 1);

  settings_reset ();
  for (int i = 0; i < 2; i++)
    {
      g_autoptr (LlkGameManager) losing = resume (lost);
      g_autoptr (LlkGameManager) winning = resume (won);

      let_the_rival_finish (losing);
      assert_tally (i, 1);
      finish (winning);
      assert_tally (1, 1);
    }
}

static void
test_a_tie_is_a_tie (void)
{
  g_autoptr (LlkMatch) race = make_race (1, 0);
  g_autoptr (LlkGameManager) manager = resume (race);

  settings_reset ();
  finish (manager);
  g_assert_cmpint (manager_rival (manager)->contest, ==, LLK_CONTEST_TIED);
  assert_no_praise (manager, "A Tie", "Against Master: 0 won, 0 lost");
}

static void
test_only_a_win_is_praised (void)
{
  g_autoptr (LlkMatch) lost = make_race (1, 0);
  g_autoptr (LlkMatch) won = make_race (2, 1);
  g_autoptr (LlkGameManager) losing = resume (lost);
  g_autoptr (LlkGameManager) winning = resume (won);
  g_auto (LlkResultText) report = { NULL };

  settings_reset ();
  let_the_rival_finish (losing);
  finish (losing);
  assert_no_praise (losing, "Second Place", "Against Master: 0 won, 1 lost");

  finish (winning);
  report = make_report (winning);
  g_assert_cmpstr (report.title, ==, "You Win the Race!");
  g_assert_cmpstr (report.streak, ==, "4 wins in a row!");
  g_assert_true (report.celebrates);
}

static LlkMatch *
make_puzzle (guint64 seed)
{
  return match_from_seed (&llk_link_rules, "mode=puzzle grade=easy", seed);
}

static void
solve (const LlkMatch *puzzle)
{
  g_autoptr (LlkGameManager) manager = resume (puzzle);

  finish (manager);
}

static void
test_a_solved_puzzle_counts_once (void)
{
  g_autoptr (LlkMatch) puzzle = make_puzzle (1);

  settings_reset ();
  solve (puzzle);
  solve (puzzle);
  g_assert_cmpuint (progress_get ("puzzle", "streak", 0), ==, 1);
  g_assert_cmpuint (progress_get ("puzzle", "best-streak", 0), ==, 1);
}

static void
test_a_failed_puzzle_counts_once (void)
{
  g_autoptr (LlkMatch) puzzle = make_puzzle (1);
  g_autoptr (LlkMatch) next = make_puzzle (2);
  g_autoptr (LlkGameManager) failed = resume (puzzle);
  g_autoptr (LlkGameManager) resumed = resume (puzzle);
  g_auto (LlkResultText) report = { NULL };

  settings_reset ();
  take_hint (failed);
  finish (resumed);
  g_assert_cmpuint (progress_get ("puzzle", "streak", 0), ==, 0);
  report = make_report (resumed);
  g_assert_cmpstr (report.verdict, ==, "Solve the next at the first try for a streak");

  solve (next);
  finish (failed);
  g_assert_cmpuint (progress_get ("puzzle", "streak", 0), ==, 1);
}

static void
on_advised (gboolean *is_rewound, LlkAdvice advice)
{
  *is_rewound |= advice == LLK_ADVICE_REWOUND;
}

/* Makes the losing move of one board, and goes back. After a hint the position has a winning line. */
static void
lose_and_rewind (gboolean has_hint)
{
  g_autoptr (LlkMatch) trap = match_from_text (&llk_link_rules, "A A C C\nA B . .\nB A D D\n");
  g_autoptr (LlkGameManager) manager = resume (trap);
  LlkAdvisor *advisor = llk_session_get_advisor (manager_session (manager));
  const LlkMove losing = llk_link_move_new (LLK_LINK_VERB_LINK, PAIR (0, 0, 1, 0));
  gboolean is_rewound = FALSE;

  if (has_hint)
    take_hint (manager);
  llk_board_play (manager_board (manager), &losing);
  g_signal_connect_swapped (advisor, "advised", G_CALLBACK (on_advised), &is_rewound);
  llk_advisor_rewind (advisor);
  while (!is_rewound)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_an_own_puzzle_counts_once (void)
{
  g_autoptr (LlkGameManager) manager = NULL;

  settings_reset ();
  lose_and_rewind (FALSE);
  lose_and_rewind (TRUE);
  g_assert_cmpuint (progress_get ("puzzle", "waiting-list", 0), ==, 1);

  manager = manager_new (&llk_link_rules);
  manager_act (manager, "grade", "own");
  take_hint (manager);
  manager_act (manager, "new-game", NULL);
  g_assert_cmpuint (count_tiles (manager_match (manager)), ==, 10);
  g_assert_true (manager_match (manager)->assisted);
  finish (manager);
  g_assert_cmpuint (progress_get ("puzzle", "streak", 0), ==, 0);

  lose_and_rewind (FALSE);
  g_assert_cmpuint (progress_get ("puzzle", "waiting-list", 0), ==, 0);
}

static void
test_a_puzzle_cannot_be_raced (void)
{
  g_autoptr (LlkMatch) puzzle = make_puzzle (1);
  g_autoptr (LlkGameManager) manager = NULL;

  llk_match_advance (puzzle, 1000);
  manager = resume (puzzle);
  finish (manager);
  g_assert_false (llk_rival_game_can_be (manager_match (manager)));
  g_assert_null (llk_rival_game_new (manager_match (manager), NULL));
}

static LlkMatch *
make_daily (void)
{
  return match_from_seed (&llk_link_rules, "mode=daily difficulty=easy date=2024-03-04", 1);
}

static void
begin_a_challenge_on_the_daily (LlkGameManager *manager)
{
  g_autoptr (LlkMatch) daily = make_daily ();
  g_autoptr (LlkMatch) rival = make_rival (daily, 1);
  g_autofree char *code = llk_challenge_abridge (rival, "Ann");

  llk_game_manager_start (manager, llk_import_code (code, NULL));
  begin (manager);
}

typedef enum
{
  DAILY_NOT_DEALT,
  DAILY_WAITING,
  DAILY_BEGUN
} Daily;

static void
test_a_challenge_shows_the_daily_deal (void)
{
  for (Daily daily = DAILY_NOT_DEALT; daily <= DAILY_BEGUN; daily++)
    {
      g_autoptr (LlkGameManager) manager = NULL;

      settings_reset ();
      manager = manager_new (&llk_link_rules);
      if (daily != DAILY_NOT_DEALT)
        {
          llk_game_manager_wait_at_start (manager, llk_game_manager_find (manager, "daily"));
          board_settle (manager_board (manager));
          if (daily == DAILY_BEGUN)
            manager_link (manager, 2);
          g_assert_false (manager_match (manager)->assisted);
        }
      begin_a_challenge_on_the_daily (manager);
      manager_act (manager, "rematch", NULL);
      g_assert_cmpuint (manager_match (manager)->log->events->len, ==, 0);
      manager_act (manager, "mode", "daily");
      g_assert_cmpuint (manager_match (manager)->n_moves, ==, daily == DAILY_BEGUN ? 2 : 0);
      g_assert_true (manager_match (manager)->assisted);
    }
}

static void
test_a_replay_shows_the_daily_deal (void)
{
  g_autoptr (LlkMatch) daily = make_daily ();
  g_autoptr (LlkMatch) win = make_rival (daily, 1);
  g_autoptr (LlkGameManager) manager = NULL;

  settings_reset ();
  manager = manager_new (&llk_link_rules);
  manager_act (manager, "mode", "daily");
  g_signal_emit_by_name (manager, "replay-opened", win);
  manager_link (manager, 1);
  g_assert_true (manager_match (manager)->assisted);
}

static void
test_a_first_attempt_outlasts_a_slip_of_new_game (void)
{
  g_autoptr (LlkGameManager) manager = NULL;

  settings_reset ();
  manager = manager_new (&llk_link_rules);
  manager_act (manager, "mode", "daily");
  manager_link (manager, 2);
  manager_act (manager, "new-game", NULL);
  manager_act (manager, "previous-game", NULL);
  finish (manager);
  g_assert_false (manager_match (manager)->assisted);
}

static void
test_a_checksum_with_the_winning_line_counts (void)
{
  g_autoptr (GSettings) preferences = llk_settings_new (NULL);
  g_autoptr (LlkGameManager) manager = NULL;

  settings_reset ();
  g_settings_set_strv (preferences, "attempted-deals",
                       (const char *[]){ "358f0aff14f20c1e768db7f0f10207db65802763", NULL });
  manager = manager_new (&llk_link_rules);
  manager_play_day (manager, "2026-03-03");
  g_assert_false (manager_match (manager)->assisted);
  manager_play_day (manager, "2026-03-04");
  g_assert_true (manager_match (manager)->assisted);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/race/a-lost-one-is-saved-at-once", test_a_lost_race_is_saved_at_once);
  g_test_add_func ("/race/with-help-is-left-out", test_a_race_with_help_is_left_out);
  g_test_add_func ("/race/help-after-the-rivals-finish", test_help_after_the_rivals_finish_changes_nothing);
  g_test_add_func ("/race/odds-are-help-in-a-challenge", test_odds_are_help_in_a_challenge);
  g_test_add_func ("/race/counts-once", test_a_race_counts_once);
  g_test_add_func ("/race/a-tie-is-a-tie", test_a_tie_is_a_tie);
  g_test_add_func ("/race/only-a-win-is-praised", test_only_a_win_is_praised);
  g_test_add_func ("/puzzles/a-solved-one-counts-once", test_a_solved_puzzle_counts_once);
  g_test_add_func ("/puzzles/a-failed-one-counts-once", test_a_failed_puzzle_counts_once);
  g_test_add_func ("/puzzles/an-own-one-counts-once", test_an_own_puzzle_counts_once);
  g_test_add_func ("/puzzles/cannot-be-raced", test_a_puzzle_cannot_be_raced);
  g_test_add_func ("/daily/a-challenge-shows-it", test_a_challenge_shows_the_daily_deal);
  g_test_add_func ("/daily/a-replay-shows-it", test_a_replay_shows_the_daily_deal);
  g_test_add_func ("/daily/outlasts-a-slip-of-new-game", test_a_first_attempt_outlasts_a_slip_of_new_game);
  g_test_add_func ("/daily/a-checksum-with-the-winning-line-counts",
                   test_a_checksum_with_the_winning_line_counts);
  return g_test_run ();
}
