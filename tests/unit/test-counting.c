/* What a race, a puzzle and a daily deal count for, and that each counts once. A game that is resumed after a
 * kill, or in a second instance, is an earlier copy of its match on another shelf. */

#include "games/link/play/llk-link-rules.h"
#include "games/mines/play/llk-mines-rules.h"
#include "llk-test-link.h"
#include "llk-test-shelf.h"
#include "model/coach/llk-puzzles.h"
#include "model/play/llk-import.h"
#include "model/play/llk-report.h"
#include "model/play/llk-settings.h"
#include "model/race/llk-challenge.h"
#include "model/race/llk-rival.h"

static const LlkSkill *
get_master (void)
{
  return llk_rules_find_skill (&llk_link_rules, "master");
}

static LlkMatch *
make_rival (const LlkMatch *deal, guint64 seed)
{
  LlkBudget budget = llk_budget_of_nodes (G_MAXINT64);

  return llk_rival_make (deal->log, get_master (), seed, &budget, NULL);
}

/* A race against Master, with the clock @lead_ms before the rival's finish. */
static LlkMatch *
make_race (guint64 seed, gint64 lead_ms)
{
  g_autoptr (LlkMatch) deal = match_from_seed (&llk_link_rules, "difficulty=beginner", seed);
  g_autoptr (LlkMatch) rival = make_rival (deal, seed);
  LlkMatch *race = llk_rival_race (rival, "master", "", LLK_ORIGIN_FRESH, NULL);

  llk_match_advance (race, rival->time_ms - lead_ms);
  return race;
}

/* A shelf with a copy of @match in hand. Its clock stands still, so that moves have an exact time. */
static LlkShelf *
resume (const LlkMatch *match)
{
  LlkShelf *shelf = shelf_new (match->log->rules);

  llk_shelf_restore (shelf, llk_match_copy (match), TRUE);
  return shelf;
}

static LlkRace *
get_race (LlkShelf *shelf)
{
  return llk_session_get_race (llk_shelf_get_session (shelf));
}

static LlkAnswer
think (const LlkMatch *match)
{
  LlkBudget budget = llk_budget_of_nodes (G_MAXINT64);

  return match->log->rules->think (match->state, LLK_QUESTION_HINT, &budget);
}

static void
move_once (LlkShelf *shelf)
{
  g_auto (LlkAnswer) answer = think (shelf_match (shelf));

  llk_board_play (shelf_board (shelf), &answer.move);
  board_settle (shelf_board (shelf));
}

static void
finish (LlkShelf *shelf)
{
  while (shelf_match (shelf)->summary.status != LLK_STATUS_WON)
    move_once (shelf);
}

static void
let_the_rival_finish (LlkShelf *shelf)
{
  llk_board_set_paused (shelf_board (shelf), FALSE);
  while (llk_race_get_result (get_race (shelf)) == LLK_RACE_OPEN)
    g_main_context_iteration (NULL, TRUE);
  llk_board_set_paused (shelf_board (shelf), TRUE);
}

static void
assert_tally (guint won, guint lost)
{
  g_autoptr (GSettings) settings = llk_settings_new ("link");

  g_assert_cmpuint (llk_race_read_tally (settings, get_master ()).won, ==, won);
  g_assert_cmpuint (llk_race_read_tally (settings, get_master ()).lost, ==, lost);
}

/* The records have all that there is to praise. */
static LlkReport
make_report (LlkShelf *shelf)
{
  const LlkStanding standing = { .has_best = TRUE, .best = 9000000, .is_record = TRUE, .wins = 4 };
  LlkReport report = llk_report_make (shelf_match (shelf), &standing, NULL, 0);

  llk_report_add_contest (&report, shelf_match (shelf), get_race (shelf), llk_shelf_get_settings (shelf));
  return report;
}

static void
assert_no_praise (LlkShelf *shelf, const char *title, const char *facts)
{
  g_auto (LlkReport) report = make_report (shelf);

  g_assert_cmpstr (report.title, ==, title);
  g_assert_cmpstr (report.facts, ==, facts);
  g_assert_false (report.is_record);
}

static void
note_lost_race (LlkShelf *shelf, gboolean *is_told)
{
  *is_told |= llk_race_get_result (get_race (shelf)) == LLK_RACE_LOST;
}

/* That signal is what has the game saved. */
static void
test_a_lost_race_is_a_change (void)
{
  g_autoptr (LlkMatch) race = make_race (77, 20);
  g_autoptr (LlkShelf) shelf = resume (race);
  gboolean is_told = FALSE;

  llk_board_set_paused (shelf_board (shelf), FALSE);
  g_signal_connect (shelf, "changed", G_CALLBACK (note_lost_race), &is_told);
  while (llk_race_get_result (get_race (shelf)) == LLK_RACE_OPEN)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (is_told);
}

static void
take_hint (LlkShelf *shelf)
{
  g_auto (LlkAnswer) answer = think (shelf_match (shelf));

  llk_board_play (shelf_board (shelf), &answer.hint);
}

static void
take_undo (LlkShelf *shelf)
{
  move_once (shelf);
  llk_board_undo (shelf_board (shelf));
}

static void
take_shuffle (LlkShelf *shelf)
{
  llk_board_play_verb (shelf_board (shelf), "shuffle");
  board_settle (shelf_board (shelf));
}

/* As a warning, the coach and the M key do. */
static void
take_tip (LlkShelf *shelf)
{
  llk_board_note_help (shelf_board (shelf));
}

static void
take_show (LlkShelf *shelf)
{
  llk_board_set_paused (shelf_board (shelf), FALSE);
  llk_advisor_start_showing (llk_session_get_advisor (llk_shelf_get_session (shelf)), 0);
  while (shelf_match (shelf)->n_moves == 0)
    g_main_context_iteration (NULL, TRUE);
  llk_board_set_paused (shelf_board (shelf), TRUE);
}

static void
test_a_race_with_help_is_left_out (void)
{
  void (*const helps[]) (LlkShelf *) = { take_show, take_hint, take_undo, take_shuffle, take_tip };

  settings_reset ();
  for (guint i = 0; i < G_N_ELEMENTS (helps); i++)
    {
      g_autoptr (LlkMatch) race = make_race (i, 15000);
      g_autoptr (LlkShelf) shelf = resume (race);
      g_auto (LlkReport) report = { NULL };

      helps[i](shelf);
      finish (shelf);
      assert_tally (0, 0);
      report = make_report (shelf);
      g_assert_cmpstr (report.title, ==, "Race with Help");
      g_assert_true (
          g_str_has_prefix (report.facts, "Not counted as a win or a loss\nRanked apart, for help"));
      g_assert_false (report.is_record);
    }
}

static void
test_help_after_the_rivals_finish_changes_nothing (void)
{
  g_autoptr (LlkMatch) first = make_race (1, 0);
  g_autoptr (LlkMatch) second = make_race (2, 0);
  g_autoptr (LlkShelf) before = resume (first);
  g_autoptr (LlkShelf) after = resume (second);

  settings_reset ();
  take_hint (before);
  let_the_rival_finish (before);
  assert_tally (0, 0);

  let_the_rival_finish (after);
  take_hint (after);
  finish (after);
  assert_no_praise (after, "Second Place", "Against Master: 0 won, 1 lost\nRanked apart, for help: 1 hint");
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
  rival = llk_rival_new (win, NULL);
  race = llk_rival_race (rival, LLK_RACE_CHALLENGE, "", LLK_ORIGIN_CODE, NULL);
  for (int has_odds = FALSE; has_odds <= TRUE; has_odds++)
    {
      g_autoptr (LlkShelf) shelf = resume (race);
      g_auto (LlkReport) report = { NULL };
      int n_answers = 0;

      move_once (shelf);
      if (has_odds)
        {
          LlkAdvisor *advisor = llk_session_get_advisor (llk_shelf_get_session (shelf));

          g_signal_connect_swapped (advisor, "answered", G_CALLBACK (count_call), &n_answers);
          llk_advisor_ask (advisor, LLK_QUESTION_ODDS);
          while (n_answers == 0)
            g_main_context_iteration (NULL, TRUE);
        }
      finish (shelf);
      report = make_report (shelf);
      g_assert_cmpstr (report.title, ==, has_odds ? "Race with Help" : "You Win the Race!");
      g_assert_cmpint (report.is_record, ==, !has_odds);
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
      g_autoptr (LlkShelf) losing = resume (lost);
      g_autoptr (LlkShelf) winning = resume (won);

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
  g_autoptr (LlkShelf) shelf = resume (race);

  settings_reset ();
  finish (shelf);
  g_assert_cmpint (llk_race_get_result (get_race (shelf)), ==, LLK_RACE_TIED);
  assert_no_praise (shelf, "A Tie", "Against Master: 0 won, 0 lost\nNo help used");
}

static void
test_only_a_win_is_praised (void)
{
  g_autoptr (LlkMatch) lost = make_race (1, 0);
  g_autoptr (LlkMatch) won = make_race (2, 1);
  g_autoptr (LlkShelf) losing = resume (lost);
  g_autoptr (LlkShelf) winning = resume (won);
  g_auto (LlkReport) report = { NULL };

  settings_reset ();
  let_the_rival_finish (losing);
  finish (losing);
  assert_no_praise (losing, "Second Place", "Against Master: 0 won, 1 lost\nNo help used");

  finish (winning);
  report = make_report (winning);
  g_assert_cmpstr (report.title, ==, "You Win the Race!");
  g_assert_nonnull (strstr (report.facts, "4 wins in a row!"));
  g_assert_true (report.is_record);
}

static LlkPuzzleTally
read_puzzles (void)
{
  g_autoptr (GSettings) settings = llk_settings_new ("link");

  return llk_puzzles_read_tally (settings);
}

static LlkMatch *
make_puzzle (guint64 seed)
{
  return match_from_seed (&llk_link_rules, "mode=puzzle grade=easy", seed);
}

static void
solve (const LlkMatch *puzzle)
{
  g_autoptr (LlkShelf) shelf = resume (puzzle);

  finish (shelf);
}

static void
test_a_solved_puzzle_counts_once (void)
{
  g_autoptr (LlkMatch) puzzle = make_puzzle (1);

  settings_reset ();
  solve (puzzle);
  solve (puzzle);
  g_assert_cmpuint (read_puzzles ().current, ==, 1);
  g_assert_cmpuint (read_puzzles ().best, ==, 1);
}

static void
test_a_failed_puzzle_counts_once (void)
{
  g_autoptr (LlkMatch) puzzle = make_puzzle (1);
  g_autoptr (LlkMatch) next = make_puzzle (2);
  g_autoptr (LlkShelf) failed = resume (puzzle);
  g_autoptr (LlkShelf) resumed = resume (puzzle);
  g_auto (LlkReport) report = { NULL };

  settings_reset ();
  take_hint (failed);
  finish (resumed);
  g_assert_cmpuint (read_puzzles ().current, ==, 0);
  report = make_report (resumed);
  g_assert_cmpstr (report.verdict, ==, "Solve the next at the first try for a streak");

  solve (next);
  finish (failed);
  g_assert_cmpuint (read_puzzles ().current, ==, 1);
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
  g_autoptr (LlkShelf) shelf = resume (trap);
  LlkAdvisor *advisor = llk_session_get_advisor (llk_shelf_get_session (shelf));
  const LlkMove losing = llk_link_move_new (LLK_LINK_VERB_LINK, PAIR (0, 0, 1, 0));
  gboolean is_rewound = FALSE;

  if (has_hint)
    take_hint (shelf);
  llk_board_play (shelf_board (shelf), &losing);
  g_signal_connect_swapped (advisor, "advised", G_CALLBACK (on_advised), &is_rewound);
  llk_advisor_rewind (advisor);
  while (!is_rewound)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_an_own_puzzle_counts_once (void)
{
  g_autoptr (LlkShelf) shelf = NULL;

  settings_reset ();
  lose_and_rewind (FALSE);
  lose_and_rewind (TRUE);
  g_assert_cmpuint (read_puzzles ().n_waiting, ==, 1);

  shelf = shelf_new (&llk_link_rules);
  shelf_act (shelf, "grade", "own");
  take_hint (shelf);
  shelf_act (shelf, "new-game", NULL);
  g_assert_cmpuint (count_tiles (shelf_match (shelf)), ==, 10);
  g_assert_true (shelf_match (shelf)->assisted);
  finish (shelf);
  g_assert_cmpuint (read_puzzles ().current, ==, 0);

  lose_and_rewind (FALSE);
  g_assert_cmpuint (read_puzzles ().n_waiting, ==, 0);
}

static void
test_a_puzzle_cannot_be_raced (void)
{
  g_autoptr (LlkMatch) puzzle = make_puzzle (1);
  g_autoptr (LlkShelf) shelf = NULL;

  llk_match_advance (puzzle, 1000);
  shelf = resume (puzzle);
  finish (shelf);
  g_assert_false (llk_rival_can_be (shelf_match (shelf)));
  g_assert_null (llk_rival_new (shelf_match (shelf), NULL));
}

static LlkMatch *
make_daily (void)
{
  g_autofree char *today = llk_get_today ();
  g_autofree char *options = g_strconcat ("mode=daily difficulty=easy date=", today, NULL);

  return match_from_seed (&llk_link_rules, options, 1);
}

static void
begin_a_challenge_on_the_daily (LlkShelf *shelf)
{
  g_autoptr (LlkMatch) daily = make_daily ();
  g_autoptr (LlkMatch) rival = make_rival (daily, 1);
  g_autofree char *code = llk_challenge_abridge (rival, "Ann");

  llk_shelf_start (shelf, llk_import_code (code, NULL));
  while (shelf_phase (shelf) != LLK_PHASE_PLAYING)
    g_main_context_iteration (NULL, TRUE);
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
      g_autoptr (LlkShelf) shelf = NULL;

      settings_reset ();
      shelf = shelf_new (&llk_link_rules);
      if (daily != DAILY_NOT_DEALT)
        {
          g_settings_set_string (llk_shelf_get_settings (shelf), "mode", "daily");
          llk_shelf_greet (shelf, NULL);
          board_settle (shelf_board (shelf));
          if (daily == DAILY_BEGUN)
            shelf_link (shelf, 2);
          g_assert_false (shelf_match (shelf)->assisted);
        }
      begin_a_challenge_on_the_daily (shelf);
      shelf_act (shelf, "rematch", NULL);
      g_assert_cmpuint (shelf_match (shelf)->log->events->len, ==, 0);
      shelf_act (shelf, "mode", "daily");
      g_assert_cmpuint (shelf_match (shelf)->n_moves, ==, daily == DAILY_BEGUN ? 2 : 0);
      g_assert_true (shelf_match (shelf)->assisted);
    }
}

static void
test_a_first_attempt_outlasts_a_slip_of_new_game (void)
{
  g_autoptr (LlkShelf) shelf = NULL;

  settings_reset ();
  shelf = shelf_new (&llk_link_rules);
  shelf_act (shelf, "mode", "daily");
  shelf_link (shelf, 2);
  shelf_act (shelf, "new-game", NULL);
  shelf_act (shelf, "previous-game", NULL);
  finish (shelf);
  g_assert_false (shelf_match (shelf)->assisted);
}

static void
test_a_checksum_with_the_winning_line_counts (void)
{
  g_autoptr (GSettings) preferences = llk_settings_new (NULL);
  g_autoptr (LlkShelf) shelf = NULL;

  settings_reset ();
  g_settings_set_strv (preferences, "attempted-deals",
                       (const char *[]){ "358f0aff14f20c1e768db7f0f10207db65802763", NULL });
  shelf = shelf_new (&llk_link_rules);
  llk_shelf_play_day (shelf, "daily", "2026-03-03");
  board_settle (shelf_board (shelf));
  g_assert_false (shelf_match (shelf)->assisted);
  llk_shelf_play_day (shelf, "daily", "2026-03-04");
  board_settle (shelf_board (shelf));
  g_assert_true (shelf_match (shelf)->assisted);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/race/a-lost-one-is-a-change", test_a_lost_race_is_a_change);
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
  g_test_add_func ("/daily/outlasts-a-slip-of-new-game", test_a_first_attempt_outlasts_a_slip_of_new_game);
  g_test_add_func ("/daily/a-checksum-with-the-winning-line-counts",
                   test_a_checksum_with_the_winning_line_counts);
  return g_test_run ();
}
