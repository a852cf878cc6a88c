#include "core/llk-random.h"
#include "games/mines/play/llk-mines-proof.h"
#include "games/mines/solve/llk-mines-odds.h"
#include "llk-test-match.h"

#define STATE(match) ((LlkMinesState *) (match)->state)
#define OPEN(column, row) llk_mines_move_new (LLK_MINES_VERB_OPEN, LLK_CELL (column, row), 0)
#define MAX_ENUMERATED 16

static LlkAnswer
ask (const LlkState *state, LlkQuestion question)
{
  LlkBudget budget = llk_budget_of_nodes (G_MAXINT64);

  return state->rules->solver->think (state, question, &budget);
}

/* Tries every way to fill the cells around the proof's numbers, leaving out the one at @spared.
 * Returns -1 if there are too many. */
static int
proves (const LlkMinesPosition *seen, const LlkMinesHint *hint, guint spared)
{
  const guint n_numbers = hint->proof->len;
  g_autofree guint *masks = g_new0 (guint, n_numbers);
  int cells[MAX_ENUMERATED + 1] = { hint->cell };
  int n_cells = 1;
  int around[8];

  for (guint i = 0; i < n_numbers; i++)
    for (int k = llk_mines_list_covered (seen, (int) llk_numbers_get (hint->proof, i), around); k-- > 0;)
      {
        int bit = 0;

        if (n_cells > MAX_ENUMERATED)
          return -1;
        cells[n_cells] = around[k];
        while (cells[bit] != around[k])
          bit++;
        n_cells += bit == n_cells;
        masks[i] |= 1U << bit;
      }
  for (guint mines = 1; mines < 1U << n_cells; mines += 2)
    {
      guint i = 0;

      while (i < n_numbers
             && (i == spared
                 || __builtin_popcount (mines & masks[i]) == seen->cells[llk_numbers_get (hint->proof, i)]))
        i++;
      if (i == n_numbers)
        return FALSE;
    }
  return TRUE;
}

static void
check_hint (const LlkMinesState *state)
{
  const LlkMinesHint *hint = &state->hint;
  LlkBudget budget = llk_budget_of_nodes (G_MAXINT64);
  g_autofree double *odds = llk_mines_count_odds (state->seen, &budget, NULL);

  if (hint->reason == LLK_MINES_REASON_GUESS)
    {
      g_assert_cmpfloat_with_epsilon (hint->permille, odds[hint->cell] * 1000, 1);
      for (int i = 0; i < state->seen->width * state->seen->height; i++)
        g_assert_true (state->seen->cells[i] != LLK_MINES_COVERED || odds[i] > 0);
    }
  else if (hint->reason != LLK_MINES_REASON_FIRST)
    g_assert_cmpfloat (odds[hint->cell], ==, 0);
  if (hint->reason >= LLK_MINES_REASON_SINGLE && hint->reason <= LLK_MINES_REASON_SEVERAL)
    g_assert_cmpint (proves (state->seen, hint, G_MAXUINT), !=, FALSE);
  for (guint i = 0; hint->reason == LLK_MINES_REASON_SEVERAL && i < hint->proof->len; i++)
    g_assert_cmpint (proves (state->seen, hint, i), !=, TRUE);
}

static void
check_blindness (const LlkState *state, const LlkMove *expected, LlkRandom *random)
{
  g_autoptr (LlkState) copy = state->rules->copy (state);
  LlkMinesState *other = (LlkMinesState *) copy;
  g_auto (LlkAnswer) answer = { 0 };

  for (int i = 0; i < other->seen->width * other->seen->height; i++)
    if (other->seen->cells[i] == LLK_MINES_COVERED && other->board != NULL)
      {
        other->board->cells[i] = llk_random_below (random, 2) * LLK_MINES_MINE;
        other->marks[i] = llk_random_below (random, 3);
      }
  answer = ask (copy, LLK_QUESTION_HINT);
  g_assert_cmpmem (answer.hint.args, sizeof answer.hint.args, expected->args, sizeof expected->args);
}

static void
test_hints_are_proved_and_blind (void)
{
  int n_of_reason[LLK_MINES_REASON_ROUGH + 1] = { 0 };

  for (int seed = 0; seed < 120; seed++)
    {
      g_autofree char *options =
          g_strdup_printf ("difficulty=custom custom-width=10 custom-height=9 custom-mines=20 no-guess=%s",
                           seed % 2 ? "true" : "false");
      g_autoptr (LlkMatch) match = match_from_seed (&llk_mines_rules, options, seed);
      LlkRandom random = llk_random_seeded (seed);

      /* The mines depend on the length of the log. */
      for (int i = 0; i < seed; i++)
        match_step (match, LLK_EVENT_CLOCK);
      while (match->summary.allows_hint)
        {
          g_auto (LlkAnswer) answer = ask (match->state, LLK_QUESTION_HINT);

          check_blindness (match->state, &answer.hint, &random);
          g_assert_true (match_play (match, answer.hint));
          check_hint (STATE (match));
          n_of_reason[STATE (match)->hint.reason]++;
          g_assert_true (!STATE (match)->no_guess || STATE (match)->hint.reason < LLK_MINES_REASON_GUESS);
          g_assert_true (match_play (match, answer.move));
        }
      g_assert_true (match->assisted);
    }
  for (int reason = 0; reason < LLK_MINES_REASON_ROUGH; reason++)
    g_assert_cmpint (n_of_reason[reason], >, 0);
}

static void
test_a_wrong_flag_is_lifted (void)
{
  g_autoptr (LlkMatch) match = match_from_text (&llk_mines_rules, "....\n...*");

  match_play (match, llk_mines_move_new (LLK_MINES_VERB_MARK, LLK_CELL (0, 1), LLK_MINES_MARK_FLAG));
  match_play (match, OPEN (0, 0));
  for (int i = 0; i < 2; i++)
    {
      g_auto (LlkAnswer) answer = ask (match->state, LLK_QUESTION_HINT);

      g_assert_true (match_play (match, answer.move));
    }
  g_assert_cmpint (STATE (match)->seen->cells[4], ==, 0);
}

static void
test_odds_and_review (void)
{
  static const guint32 expected_odds[] = { 500000, 0, 500000, 0 };
  g_autoptr (LlkMatch) match = match_from_text (&llk_mines_rules, "*...");
  g_auto (LlkAnswer) odds = { 0 };
  g_auto (LlkAnswer) review = { 0 };
  g_auto (LlkAnswer) forced = { 0 };

  match_play (match, OPEN (1, 0));
  odds = ask (match->state, LLK_QUESTION_ODDS);
  g_assert_cmpmem (odds.numbers->data, odds.numbers->len * sizeof (guint32), expected_odds,
                   sizeof expected_odds);
  match_play (match, OPEN (0, 0));
  review = ask (match->state, LLK_QUESTION_REVIEW);
  g_assert_cmpuint (review.numbers->len, ==, 1);
  g_assert_cmpuint (llk_numbers_get (review.numbers, 0), ==, 3);

  g_clear_pointer (&match, llk_match_free);
  match = match_from_text (&llk_mines_rules, "*..");
  match_play (match, OPEN (1, 0));
  match_play (match, OPEN (0, 0));
  forced = ask (match->state, LLK_QUESTION_REVIEW);
  g_assert_cmpuint (forced.numbers->len, ==, 0);
}

static void
test_no_budget_gives_an_estimate (void)
{
  g_autoptr (LlkMatch) match = match_from_text (&llk_mines_rules, "*...\n...*");
  LlkBudget budget = llk_budget_of_nodes (-1);
  g_auto (LlkAnswer) answer = { 0 };

  match_play (match, OPEN (1, 0));
  g_assert_null (llk_mines_rules.solver->think (match->state, LLK_QUESTION_ODDS, &budget).numbers);
  answer = llk_mines_rules.solver->think (match->state, LLK_QUESTION_HINT, &budget);
  g_assert_true (match_play (match, answer.hint));
  g_assert_cmpint (STATE (match)->hint.reason, ==, LLK_MINES_REASON_ROUGH);
  g_assert_cmpint (STATE (match)->hint.permille, ==, 200);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mines-hints/hints-are-proved-and-blind", test_hints_are_proved_and_blind);
  g_test_add_func ("/mines-hints/a-wrong-flag-is-lifted", test_a_wrong_flag_is_lifted);
  g_test_add_func ("/mines-hints/odds-and-review", test_odds_and_review);
  g_test_add_func ("/mines-hints/no-budget-gives-an-estimate", test_no_budget_gives_an_estimate);
  return g_test_run ();
}
