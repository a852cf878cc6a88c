/* Lessons, puzzles and reviews, as a session has them. */

#include "games/link/board/llk-link-path.h"
#include "games/link/coach/llk-link-losing-move.h"
#include "games/link/play/llk-link-rules.h"
#include "games/mines/play/llk-mines-rules.h"
#include "llk-test-link.h"
#include "llk-test-manager.h"
#include "model/activities/llk-level-progress.h"
#include "model/play/llk-review.h"

/* Taking the two A of the top row leaves A and B crossed. */
#define TRAP "A A C C\nA B . .\nB A D D\n"

static const LlkLinkPair harmless = { { 2, 0 }, { 3, 0 } };
static const LlkLinkPair losing = { { 0, 0 }, { 1, 0 } };
static const LlkLinkPair last = { { 2, 2 }, { 3, 2 } };

static void
take (LlkGameManager *manager, LlkLinkPair pair)
{
  const LlkMove move = llk_link_move_new (LLK_LINK_VERB_LINK, pair);

  llk_board_play (manager_board (manager), &move);
}

static LlkAdvisor *
get_advisor (LlkGameManager *manager)
{
  return llk_session_get_advisor (manager_session (manager));
}

static const LlkLinkState *
get_state (LlkGameManager *manager)
{
  return (const LlkLinkState *) manager_match (manager)->state;
}

static void
on_explained (int *n_moves, const LlkLesson *lesson)
{
  g_assert_cmpuint (llk_link_count_role (lesson->note.numbers, LLK_LINK_ROLE_INSTEAD), ==, 2);
  *n_moves = (int) lesson->before->n_moves;
}

/* Returns how many moves lead to the lesson's position. */
static int
await_lesson (LlkGameManager *manager)
{
  int n_moves = -1;

  g_signal_connect_swapped (get_advisor (manager), "explained", G_CALLBACK (on_explained), &n_moves);
  while (n_moves < 0)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handlers_disconnect_by_data (get_advisor (manager), &n_moves);
  return n_moves;
}

static LlkGameManager *
fall_into_the_trap (void)
{
  LlkGameManager *manager;

  settings_reset ();
  manager = manager_new (&llk_link_rules);
  llk_game_manager_start (manager, match_from_text (&llk_link_rules, TRAP));
  take (manager, harmless);
  take (manager, losing);
  take (manager, last);
  g_assert_cmpint (manager_match (manager)->summary.status, ==, LLK_STATUS_STUCK);
  return manager;
}

static void
test_why_leads_back_with_a_hint (void)
{
  g_autoptr (LlkGameManager) manager = fall_into_the_trap ();

  manager_act (manager, "why", NULL);
  g_assert_cmpint (await_lesson (manager), ==, 1);
  g_assert_cmpuint (manager_match (manager)->n_moves, ==, 3);
  g_assert_true (manager_match (manager)->assisted);
  llk_advisor_try_again (get_advisor (manager));
  g_assert_cmpuint (manager_match (manager)->n_moves, ==, 1);
  g_assert_true (get_state (manager)->has_hint);
  g_assert_true (llk_link_pair_holds (get_state (manager)->hint, CELL (0, 0))
                 && llk_link_pair_holds (get_state (manager)->hint, CELL (0, 1)));
}

static void
solve (LlkGameManager *manager)
{
  while (manager_match (manager)->summary.status != LLK_STATUS_WON)
    {
      LlkBudget budget = llk_budget_of_nodes (G_MAXINT64);
      g_auto (LlkAnswer) answer =
          llk_link_rules.solver->think (manager_match (manager)->state, LLK_QUESTION_HINT, &budget);

      llk_board_play (manager_board (manager), &answer.move);
    }
}

static void
test_a_losing_position_comes_back_until_it_is_solved (void)
{
  g_autoptr (LlkGameManager) manager = fall_into_the_trap ();

  while (progress_get ("puzzle", "waiting-list", 0) == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_false (llk_game_manager_is_locked (manager, "grade", "own"));
  manager_act (manager, "mode", "puzzle");
  g_assert_cmpuint (count_tiles (manager_match (manager)), ==, 20);
  manager_act (manager, "grade", "own");
  g_assert_cmpuint (count_tiles (manager_match (manager)), ==, 8);
  g_assert_cmpuint (progress_get ("puzzle", "waiting-list", 0), ==, 1);
  solve (manager);
  g_assert_cmpuint (progress_get ("puzzle", "waiting-list", 0), ==, 0);
  g_assert_true (llk_game_manager_is_locked (manager, "grade", "own"));
  manager_act (manager, "new-game", NULL);
  g_assert_cmpuint (count_tiles (manager_match (manager)), ==, 20);
}

static void
test_a_wrong_move_is_explained_and_ends_the_streak (void)
{
  g_autoptr (LlkGameManager) manager = NULL;
  g_autoptr (GArray) moves = NULL;
  g_autoptr (GArray) line = NULL;
  const LlkLinkState *state;
  LlkLinkPair first;

  settings_reset ();
  manager = manager_new (&llk_link_rules);
  manager_act (manager, "grade", "medium");
  for (guint i = 1; i <= 2; i++)
    {
      g_assert_false (manager_match (manager)->summary.allows_shuffle);
      solve (manager);
      g_assert_cmpuint (progress_get ("puzzle", "streak", 0), ==, i);
      manager_act (manager, "new-game", NULL);
    }
  state = (const LlkLinkState *) manager_match (manager)->state;
  moves = llk_link_list_moves (state->field);
  line = llk_link_proof_follow (state->proof, state->field);
  first = g_array_index (moves, LlkLinkPair, 0);
  take (manager, g_array_index (moves, LlkLinkPair,
                                llk_link_pair_holds (g_array_index (line, LlkLinkPair, 0), first.from)
                                    && llk_link_pair_holds (g_array_index (line, LlkLinkPair, 0), first.to)));
  g_assert_cmpint (await_lesson (manager), ==, 0);
  llk_advisor_try_again (get_advisor (manager));
  solve (manager);
  g_assert_cmpuint (progress_get ("puzzle", "streak", 0), ==, 0);
  g_assert_cmpuint (progress_get ("puzzle", "best-streak", 0), ==, 2);
  g_assert_cmpuint (progress_get ("puzzle", "waiting-list", 0), ==, 0);
}

static void
lose_and_go_back (LlkGameManager *manager)
{
  take (manager, losing);
  llk_advisor_rewind (get_advisor (manager));
  while (llk_advisor_is_thinking (get_advisor (manager)))
    g_main_context_iteration (NULL, TRUE);
}

static void
test_a_board_gives_one_position (void)
{
  g_autoptr (LlkGameManager) manager = NULL;

  settings_reset ();
  manager = manager_new (&llk_link_rules);
  llk_game_manager_start (manager, match_from_text (&llk_link_rules, TRAP));
  lose_and_go_back (manager);
  take (manager, harmless);
  lose_and_go_back (manager);
  g_assert_cmpuint (progress_get ("puzzle", "waiting-list", 0), ==, 1);
  llk_game_manager_start (manager, match_from_text (&llk_link_rules, "A A C D\nA B C D\nB A . .\n"));
  lose_and_go_back (manager);
  g_assert_cmpuint (progress_get ("puzzle", "waiting-list", 0), ==, 2);
}

#define FALLING (1U << 31)

/* The marks of the next puzzles that fixed seeds give, and FALLING if any has falling tiles. */
static guint32
collect_obstacles (LlkGameManager *manager)
{
  guint32 found = 0;

  for (guint seed = 0; seed < 30; seed++)
    {
      g_autoptr (LlkOptions) options =
          llk_activity_make_options (llk_game_manager_find (manager, "puzzle"), NULL);
      g_autoptr (LlkMatch) match = NULL;
      const LlkLinkField *field;

      llk_options_set (options, "grade", "medium");
      match = llk_match_deal (&llk_link_rules, options, seed, NULL, NULL);
      field = ((const LlkLinkState *) match->state)->field;
      g_assert_null (llk_match_get_option (match, LLK_OPTION_WITHOUT));
      found |= field->rule != LLK_LINK_RULE_STILL ? FALLING : 0;
      for (int i = 0; field->marks != NULL && i < field->width * field->height; i++)
        found |= field->marks[i] & (LLK_LINK_ICE | LLK_LINK_LOCK | LLK_LINK_FUSE);
    }
  return found;
}

static void
test_puzzles_have_only_what_the_player_has_met (void)
{
  g_autoptr (LlkGameManager) manager = NULL;
  LlkActivity *journey;

  settings_reset ();
  manager = manager_new (&llk_link_rules);
  journey = llk_game_manager_find (manager, "journey");
  g_assert_cmphex (collect_obstacles (manager), ==, 0);
  llk_level_progress_add (journey, 21, (LlkAward){ 1, 1000 });
  llk_level_progress_add (journey, 31, (LlkAward){ 1, 1000 });
  g_assert_cmphex (collect_obstacles (manager), ==, FALLING | LLK_LINK_ICE);
  g_settings_set_string (journey->settings, "marks", "all");
  g_assert_cmphex (collect_obstacles (manager), ==, FALLING | LLK_LINK_ICE | LLK_LINK_LOCK | LLK_LINK_FUSE);
}

static void
play_at (LlkMatch *match, gint64 time_ms, LlkMove move)
{
  llk_match_advance (match, time_ms);
  g_assert_true (match_play (match, move));
}

static void
link_at (LlkMatch *match, gint64 time_ms, LlkLinkPair pair)
{
  play_at (match, time_ms, llk_link_move_new (LLK_LINK_VERB_LINK, pair));
}

/* "m1" is a mistake at event 1, and "s4" a search. */
static char *
read_review (LlkReview *review)
{
  const GArray *findings = llk_review_get_findings (review);
  GString *text = g_string_new (NULL);

  while (!llk_review_is_done (review))
    g_main_context_iteration (NULL, TRUE);
  for (guint i = 0; i < findings->len; i++)
    {
      const LlkFinding *finding = &g_array_index (findings, LlkFinding, i);

      g_string_append_printf (text, "%c%u ", finding->note.type == LLK_NOTE_MISTAKE ? 'm' : 's',
                              finding->last);
    }
  return g_string_free (text, FALSE);
}

/* Plays @match from before its review has begun, and lists the events before which it stops. */
static void
check_stops (const LlkMatch *match, const char *expected)
{
  static const double speeds[] = { 0.5, 8, 1000 };

  for (gsize i = 0; i < G_N_ELEMENTS (speeds); i++)
    {
      g_autoptr (LlkReview) review = llk_review_new (match);
      g_autoptr (LlkReplay) replay = llk_replay_new (match);
      g_autoptr (GString) stops = g_string_new (NULL);

      llk_replay_set_speed (replay, speeds[i]);
      llk_replay_set_playing (replay, TRUE);
      llk_review_advance_replay (review, replay, G_TIME_SPAN_MINUTE);
      g_assert_cmpuint (llk_replay_count_played (replay), ==, 0);
      g_free (read_review (review));
      while (llk_replay_get_position (replay) < llk_replay_get_length (replay))
        if (llk_replay_get_playing (replay))
          llk_review_advance_replay (review, replay, 250 * G_TIME_SPAN_MILLISECOND);
        else
          {
            g_string_append_printf (stops, "%u ", llk_replay_count_played (replay));
            llk_review_resume_replay (review, replay);
          }
      g_assert_cmpstr (stops->str, ==, expected);
    }
}

static void
test_a_first_move_at_once_is_stopped_at (void)
{
  g_autoptr (LlkMatch) match = match_from_text (&llk_link_rules, "A A\nA B\nB A\n");

  link_at (match, 0, losing);
  match_step (match, LLK_EVENT_UNDO);
  link_at (match, 100, PAIR (0, 0, 0, 1));
  link_at (match, 100, PAIR (1, 0, 1, 2));
  link_at (match, 100, PAIR (1, 1, 0, 2));
  check_stops (match, "0 ");
}

static void
test_a_review_follows_undo (void)
{
  g_autoptr (LlkMatch) match = match_from_text (&llk_link_rules, TRAP);
  g_autoptr (LlkReview) review = NULL;
  g_autofree char *findings = NULL;

  link_at (match, 1000, harmless);
  link_at (match, 2000, losing);
  link_at (match, 3000, last);
  g_assert_null (llk_review_new (match));
  match_step (match, LLK_EVENT_UNDO);
  match_step (match, LLK_EVENT_UNDO);
  link_at (match, 23000, PAIR (0, 0, 0, 1));
  link_at (match, 24000, last);
  link_at (match, 25000, PAIR (1, 0, 1, 2));
  link_at (match, 26000, PAIR (1, 1, 0, 2));
  review = llk_review_new (match);
  g_assert_cmpint (llk_review_get_verdict (review, 0), ==, LLK_VERDICT_UNKNOWN);
  findings = read_review (review);
  g_assert_cmpstr (findings, ==, "m1 s5 ");
  check_stops (match, "1 5 ");
  for (guint i = 0; i <= 9; i++)
    g_assert_cmpint (llk_review_get_verdict (review, i), ==,
                     i >= 2 && i <= 4 ? LLK_VERDICT_LOST : LLK_VERDICT_WINNABLE);
}

static void
test_mines_marks_needless_guesses (void)
{
  g_autoptr (LlkMatch) match = match_from_text (&llk_mines_rules, "..*...*..\n");
  g_autoptr (LlkReview) review = NULL;
  g_autofree char *findings = NULL;

  /* The first guess is forced. The 1 that it shows is explained by the known mine, so its neighbour is safe.
   */
  play_at (match, 0, llk_mines_move_new (LLK_MINES_VERB_OPEN, CELL (0, 0), 0));
  play_at (match, 100, llk_mines_move_new (LLK_MINES_VERB_OPEN, CELL (3, 0), 0));
  play_at (match, 200, llk_mines_move_new (LLK_MINES_VERB_OPEN, CELL (6, 0), 0));
  review = llk_review_new (match);
  findings = read_review (review);
  g_assert_cmpstr (findings, ==, "m2 ");
  check_stops (match, "2 ");
  g_assert_cmpuint (
      llk_numbers_get (g_array_index (llk_review_get_findings (review), LlkFinding, 0).note.numbers, 0), ==,
      4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/coach/why-leads-back-with-a-hint", test_why_leads_back_with_a_hint);
  g_test_add_func ("/puzzles/a-losing-position-comes-back",
                   test_a_losing_position_comes_back_until_it_is_solved);
  g_test_add_func ("/puzzles/a-wrong-move-is-explained", test_a_wrong_move_is_explained_and_ends_the_streak);
  g_test_add_func ("/puzzles/a-board-gives-one-position", test_a_board_gives_one_position);
  g_test_add_func ("/puzzles/only-what-the-player-has-met", test_puzzles_have_only_what_the_player_has_met);
  g_test_add_func ("/review/stops-at-a-first-move", test_a_first_move_at_once_is_stopped_at);
  g_test_add_func ("/review/follows-undo", test_a_review_follows_undo);
  g_test_add_func ("/review/mines-marks-needless-guesses", test_mines_marks_needless_guesses);
  return g_test_run ();
}
