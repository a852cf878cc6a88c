#include "games/link/board/llk-link-movement.h"
#include "games/link/board/llk-link-path.h"
#include "games/link/play/llk-link-rules.h"
#include "games/mines/play/llk-mines-rules.h"
#include "llk-test-match.h"
#include "model/play/llk-advisor.h"

#define LINK(c1, r1, c2, r2) ((LlkMove){ LLK_LINK_VERB_LINK, { (c1), (r1), (c2), (r2) } })
#define NO_ADVICE (-1)

/* Linking the two As on the right leaves a crossed square; the Cs and Ds only put off being stuck. */
#define TRAP "A B . A . C C D D E E\nB A . A . . . . . . ."
#define FATAL LINK (4, 1, 4, 2)

typedef struct
{
  LlkBoard *board;
  LlkAdvisor *advisor;
  int advice;
} Table;

static void
on_advised (Table *table, LlkAdvice advice)
{
  table->advice = advice;
}

static Table *
table_new (LlkMatch *match)
{
  Table *table = g_new (Table, 1);

  table->board = llk_board_new (match->log->rules, test_clock ());
  table->advisor = llk_advisor_new (table->board);
  table->advice = NO_ADVICE;
  g_signal_connect_swapped (table->advisor, "advised", G_CALLBACK (on_advised), table);
  llk_board_start (table->board, match);
  return table;
}

static void
table_free (Table *table)
{
  g_object_unref (table->advisor);
  g_object_unref (table->board);
  g_free (table);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Table, table_free)

static const LlkMatch *
match_of (const Table *table)
{
  return llk_board_get_match (table->board);
}

static const LlkLinkState *
state_of (const LlkMatch *match)
{
  return (const LlkLinkState *) match->state;
}

static void
settle (const Table *table)
{
  while (llk_advisor_is_thinking (table->advisor) || llk_advisor_is_showing (table->advisor))
    g_main_context_iteration (NULL, TRUE);
}

static LlkAnswer
ask (const LlkMatch *match, gint64 nodes)
{
  LlkBudget budget = llk_budget_of_nodes (nodes);

  return llk_link_rules.solver->think (match->state, LLK_QUESTION_HINT, &budget);
}

/* With no budget at all: the line that is kept must be enough. */
static void
follow_hints (LlkMatch *match)
{
  while (match->summary.status != LLK_STATUS_WON)
    {
      g_auto (LlkAnswer) answer = ask (match, 0);

      g_assert_cmpint (answer.verdict, ==, LLK_VERDICT_WINNABLE);
      g_assert_cmpuint (answer.hint.verb, ==, LLK_LINK_VERB_HINT);
      g_assert_true (match_play (match, answer.hint));
      g_assert_true (match_play (match, answer.move));
    }
}

static void
test_hints_win_every_deal_under_every_rule (void)
{
#ifdef __SANITIZE_THREAD__
  g_test_skip ("It uses no thread, and is slow under ThreadSanitizer");
  return;
#endif
  for (LlkLinkRule rule = 0; rule < LLK_LINK_N_RULES; rule++)
    for (int seed = 0; seed < 2; seed++)
      {
        g_autofree char *options = g_strdup_printf ("difficulty=%s rule=%s", seed == 0 ? "easy" : "expert",
                                                    llk_link_rule_to_id (rule));
        g_autoptr (LlkMatch) match = match_from_seed (&llk_link_rules, options, seed);

        follow_hints (match);
        g_assert_true (match->assisted);
      }
}

static void
test_a_hint_off_the_line_brings_its_own_proof (void)
{
  int n_new_lines = 0;

  for (int seed = 0; seed < 12; seed++)
    {
      g_autoptr (LlkMatch) match = match_from_seed (&llk_link_rules, "difficulty=beginner rule=down", seed);
      g_autoptr (GArray) moves = llk_link_list_moves (state_of (match)->field);
      g_auto (LlkAnswer) answer = { 0 };

      match_play (match,
                  llk_link_move_new (LLK_LINK_VERB_LINK, g_array_index (moves, LlkLinkPair, moves->len - 1)));
      answer = ask (match, 10000000);
      if (answer.hint.data == NULL)
        continue;
      n_new_lines++;
      g_assert_true (match_play (match, answer.hint));
      follow_hints (match);
    }
  g_assert_cmpint (n_new_lines, >, 3);
}

/* Rules whose search gives up at once. */
static LlkAnswer
think_briefly (const LlkState *state, LlkQuestion question, LlkBudget *budget)
{
  LlkBudget none = llk_budget_of_nodes (0);

  return llk_link_rules.solver->think (state, question, &none);
}

/* Rules whose search goes on until it is cancelled. */
static LlkAnswer
think_endlessly (const LlkState *state, LlkQuestion question, LlkBudget *budget)
{
  while (!g_atomic_int_get (budget->cancelled))
    g_usleep (1000);
  return (LlkAnswer){ LLK_VERDICT_UNKNOWN };
}

/* A large board whose winning line is forgotten, as it is after a move of the player's own. */
static Table *
table_without_proof (const char *options,
                     LlkAnswer (*think) (const LlkState *state, LlkQuestion question, LlkBudget *budget))
{
  static LlkRules rules[16];
  static LlkSolver solvers[16];
  static guint n_rules;
  LlkMatch *match = match_from_seed (&llk_link_rules, options, 1);

  rules[n_rules] = llk_link_rules;
  solvers[n_rules].think = think;
  rules[n_rules].solver = &solvers[n_rules];
  g_clear_pointer (&((LlkLinkState *) match->state)->proof, g_array_unref);
  match->state->rules = &rules[n_rules++];
  return table_new (match);
}

static void
test_an_unproved_pair_is_never_marked (void)
{
  for (int shows = 0; shows < 2; shows++)
    {
      g_autoptr (Table) table = table_without_proof ("difficulty=expert rule=inward", think_briefly);

      if (shows)
        llk_advisor_start_showing (table->advisor, 0);
      else
        llk_advisor_hint (table->advisor);
      settle (table);
      g_assert_cmpint (table->advice, ==, LLK_ADVICE_CANNOT_TELL);
      g_assert_false (state_of (match_of (table))->has_hint);
      g_assert_cmpuint (match_of (table)->log->events->len, ==, 0);
      g_assert_false (match_of (table)->assisted);
    }
}

static void
test_arcade_shuffles_free_when_the_search_gives_up (void)
{
  g_autoptr (Table) table = table_without_proof ("mode=arcade difficulty=expert", think_briefly);
  const LlkLinkArcade before = state_of (match_of (table))->arcade;
  g_autoptr (LlkMatch) reopened = NULL;

  g_assert_true (match_of (table)->summary.relief_costs_life);
  llk_advisor_hint (table->advisor);
  settle (table);
  g_assert_cmpint (table->advice, ==, LLK_ADVICE_CANNOT_TELL);
  g_assert_false (match_of (table)->summary.relief_costs_life);
  for (int n_paid = 0; n_paid < 2; n_paid++)
    {
      llk_board_play_verb (table->board, "shuffle");
      board_settle (table->board);
      g_assert_cmpint (state_of (match_of (table))->arcade.lives, ==, before.lives - n_paid);
    }
  reopened = llk_match_new_from_log (match_of (table)->log, NULL);
  g_assert_cmpint (state_of (reopened)->arcade.lives, ==, before.lives - 1);
  g_assert_cmpint (state_of (reopened)->arcade.hints, ==, before.hints);
  g_assert_false (reopened->assisted);
}

static void
test_the_clock_of_arcade_waits_until_a_move_cancels_the_search (void)
{
  g_autoptr (Table) table = table_without_proof ("mode=arcade difficulty=expert", think_endlessly);
  g_autoptr (GArray) moves = llk_link_list_moves (state_of (match_of (table))->field);
  const LlkMove move = llk_link_move_new (LLK_LINK_VERB_LINK, g_array_index (moves, LlkLinkPair, 0));
  gint64 time_ms;

  llk_advisor_hint (table->advisor);
  time_ms = llk_board_get_time_ms (table->board);
  g_usleep (5000);
  g_assert_cmpint (llk_board_get_time_ms (table->board), ==, time_ms);

  llk_board_play (table->board, &move);
  g_assert_false (llk_advisor_is_thinking (table->advisor));
  g_usleep (5000);
  g_assert_cmpint (llk_board_get_time_ms (table->board), >, time_ms);
}

static void
test_arcade_is_told_of_a_lost_board_for_nothing (void)
{
  g_autoptr (Table) table = table_new (match_from_seed (&llk_link_rules, "mode=arcade", 1));
  g_autoptr (LlkMatch) lost = match_from_text (&llk_link_rules, TRAP);
  LlkLinkState *state = (LlkLinkState *) match_of (table)->state;
  const int hints = state->arcade.hints;

  match_play (lost, FATAL);
  llk_link_field_free (state->field);
  state->field = llk_link_field_copy (state_of (lost)->field);
  g_clear_pointer (&state->proof, g_array_unref);
  llk_advisor_hint (table->advisor);
  settle (table);
  g_assert_cmpint (table->advice, ==, LLK_ADVICE_LOST);
  g_assert_false (state->has_hint);
  g_assert_cmpint (state->arcade.hints, ==, hints);
  g_assert_false (match_of (table)->assisted);
}

static void
test_a_hundred_hints_are_one (void)
{
  g_autoptr (Table) table = table_new (match_from_text (&llk_link_rules, TRAP));

  for (int i = 0; i < 100; i++)
    llk_advisor_hint (table->advisor);
  settle (table);
  g_assert_true (state_of (match_of (table))->has_hint);
  g_assert_cmpuint (match_of (table)->log->events->len, ==, 1);
  g_assert_cmpuint (match_of (table)->n_moves, ==, 0);
}

static void
test_an_answer_about_an_earlier_position_is_dropped (void)
{
  g_autoptr (Table) table = table_new (match_from_text (&llk_link_rules, TRAP));

  llk_advisor_hint (table->advisor);
  llk_board_play (table->board, &FATAL);
  g_assert_false (llk_advisor_is_thinking (table->advisor));

  llk_advisor_hint (table->advisor);
  settle (table);
  g_assert_cmpint (table->advice, ==, LLK_ADVICE_LOST);
  g_assert_false (state_of (match_of (table))->has_hint);
  g_assert_true (match_of (table)->assisted);
}

static void
test_rewinding_stops_before_the_losing_move (void)
{
  g_autoptr (Table) table = table_new (match_from_text (&llk_link_rules, TRAP));

  llk_board_play (table->board, &LINK (6, 1, 7, 1));
  llk_advisor_rewind (table->advisor);
  settle (table);
  g_assert_cmpint (table->advice, ==, LLK_ADVICE_STILL_WINNABLE);

  llk_board_play (table->board, &FATAL);
  llk_board_play (table->board, &LINK (8, 1, 9, 1));
  llk_board_play (table->board, &LINK (10, 1, 11, 1));
  llk_advisor_rewind (table->advisor);
  settle (table);
  g_assert_cmpint (table->advice, ==, LLK_ADVICE_REWOUND);
  g_assert_cmpuint (match_of (table)->n_moves, ==, 1);
  g_assert_cmpint (llk_match_get_next_move (match_of (table))->args[0], ==, 4);
}

static void
test_a_board_lost_from_the_start_has_no_way_back (void)
{
  g_autoptr (Table) table = table_new (match_from_text (&llk_link_rules, "A B C\nB A C"));

  llk_board_play (table->board, &LINK (3, 1, 3, 2));
  llk_advisor_rewind (table->advisor);
  settle (table);
  g_assert_cmpint (table->advice, ==, LLK_ADVICE_NEVER_WINNABLE);
  g_assert_cmpuint (match_of (table)->n_moves, ==, 1);
}

static void
test_the_warning_comes_with_the_losing_move (void)
{
  g_autoptr (Table) table = table_new (match_from_text (&llk_link_rules, TRAP));

  llk_advisor_set_watch (table->advisor, LLK_WATCH_WARN);
  llk_board_play (table->board, &FATAL);
  g_assert_false (match_of (table)->assisted);
  while (table->advice == NO_ADVICE)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (table->advice, ==, LLK_ADVICE_WARNING);
  g_assert_true (match_of (table)->assisted);

  llk_board_play (table->board, &LINK (6, 1, 7, 1));
  g_assert_true (llk_advisor_knows_lost (table->advisor));
  llk_advisor_set_watch (table->advisor, LLK_WATCH_NONE);
  llk_board_undo (table->board);
  g_assert_false (llk_advisor_knows_lost (table->advisor));
}

static void
test_showing_plays_to_the_win_unless_the_player_moves (void)
{
  g_autoptr (Table) table = table_new (match_from_text (&llk_link_rules, TRAP));

  llk_advisor_start_showing (table->advisor, 0);
  llk_board_play (table->board, &LINK (6, 1, 7, 1));
  g_assert_false (llk_advisor_is_showing (table->advisor));

  llk_advisor_start_showing (table->advisor, 0);
  settle (table);
  g_assert_cmpint (match_of (table)->summary.status, ==, LLK_STATUS_WON);
}

/* The first click of Mines lays the mines, in the background. */
static void
test_showing_waits_for_a_prepared_move (void)
{
  g_autoptr (Table) table = table_new (match_from_seed (&llk_mines_rules, "", 1));

  llk_advisor_start_showing (table->advisor, 0);
  settle (table);
  g_assert_cmpint (match_of (table)->summary.status, ==, LLK_STATUS_WON);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/advisor/hints-win-every-deal-under-every-rule",
                   test_hints_win_every_deal_under_every_rule);
  g_test_add_func ("/advisor/a-hint-off-the-line-brings-its-own-proof",
                   test_a_hint_off_the_line_brings_its_own_proof);
  g_test_add_func ("/advisor/an-unproved-pair-is-never-marked", test_an_unproved_pair_is_never_marked);
  g_test_add_func ("/advisor/arcade-shuffles-free-when-the-search-gives-up",
                   test_arcade_shuffles_free_when_the_search_gives_up);
  g_test_add_func ("/advisor/the-clock-of-arcade-waits-until-a-move-cancels-the-search",
                   test_the_clock_of_arcade_waits_until_a_move_cancels_the_search);
  g_test_add_func ("/advisor/arcade-is-told-of-a-lost-board-for-nothing",
                   test_arcade_is_told_of_a_lost_board_for_nothing);
  g_test_add_func ("/advisor/a-hundred-hints-are-one", test_a_hundred_hints_are_one);
  g_test_add_func ("/advisor/an-answer-about-an-earlier-position-is-dropped",
                   test_an_answer_about_an_earlier_position_is_dropped);
  g_test_add_func ("/advisor/rewinding-stops-before-the-losing-move",
                   test_rewinding_stops_before_the_losing_move);
  g_test_add_func ("/advisor/a-board-lost-from-the-start-has-no-way-back",
                   test_a_board_lost_from_the_start_has_no_way_back);
  g_test_add_func ("/advisor/the-warning-comes-with-the-losing-move",
                   test_the_warning_comes_with_the_losing_move);
  g_test_add_func ("/advisor/showing-plays-to-the-win-unless-the-player-moves",
                   test_showing_plays_to_the_win_unless_the_player_moves);
  g_test_add_func ("/advisor/showing-waits-for-a-prepared-move", test_showing_waits_for_a_prepared_move);
  return g_test_run ();
}
