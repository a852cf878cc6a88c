#include "llk-test-match.h"
#include "model/match/llk-import-export.h"

LlkMatch *
match_from_text (const LlkRules *rules, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (LlkOptions) options = llk_options_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (LlkNumbers) deal = rules->boards->read (bytes, options, NULL, &error);

  g_assert_no_error (error);
  return llk_match_new (rules, options, deal, LLK_ORIGIN_FRESH, NULL);
}

char *
read_fixture (const char *name)
{
  char *text = NULL;

  g_assert_true (
      g_file_get_contents (g_test_get_filename (G_TEST_DIST, "fixtures", name, NULL), &text, NULL, NULL));
  return text;
}

LlkMatch *
match_from_log (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  LlkMatch *match = llk_import_log (bytes, &error);

  g_assert_no_error (error);
  return match;
}

LlkMatch *
match_from_seed (const LlkRules *rules, const char *options, guint64 seed)
{
  g_autoptr (LlkOptions) chosen = llk_options_new ();
  g_auto (GStrv) words = g_strsplit_set (options, " =", -1);
  g_autoptr (GError) error = NULL;
  g_autoptr (LlkNumbers) deal = NULL;
  LlkBudget budget = llk_budget_of_nodes (G_MAXINT64);
  LlkMatch *match;

  for (char **word = words; *word != NULL; word += 2)
    llk_options_set (chosen, word[0], word[1]);
  deal = rules->deal (chosen, seed, &budget, &error);
  g_assert_no_error (error);
  match = llk_match_new (rules, chosen, deal, LLK_ORIGIN_FRESH, &error);
  g_assert_no_error (error);
  return match;
}

gboolean
match_play (LlkMatch *match, LlkMove move)
{
  LlkEvent event = { .type = LLK_EVENT_MOVE, .time_ms = match->time_ms, .move = move };
  LlkOutcome outcome = llk_match_apply (match, &event, NULL);

  if (outcome == LLK_OUTCOME_NEEDS_DATA)
    {
      LlkBudget budget = llk_budget_of_nodes (G_MAXINT64);
      g_autoptr (LlkNumbers) data =
          match->log->rules->prepare (match->state, &move, match->log->events->len, &budget, NULL);

      event.move.data = data;
      outcome = llk_match_apply (match, &event, NULL);
    }
  return outcome == LLK_OUTCOME_ACCEPTED;
}

gboolean
match_step (LlkMatch *match, LlkEventType type)
{
  return llk_match_apply (match, &(LlkEvent){ .type = type, .time_ms = match->time_ms }, NULL)
         == LLK_OUTCOME_ACCEPTED;
}

void
match_clear_stage (LlkMatch *match, int ms)
{
  while (match->summary.status == LLK_STATUS_PLAYING)
    {
      LlkBudget budget = llk_budget_of_nodes (1000000);
      g_auto (LlkAnswer) answer = match->log->rules->solver->think (match->state, LLK_QUESTION_HINT, &budget);
      const LlkEvent event = { LLK_EVENT_MOVE, match->time_ms + ms, answer.move };

      g_assert_cmpint (llk_match_apply (match, &event, NULL), ==, LLK_OUTCOME_ACCEPTED);
    }
}

void
board_settle (LlkBoard *board)
{
  while (llk_board_get_busy (board))
    g_main_context_iteration (NULL, TRUE);
}

LlkClock *
test_clock (void)
{
  static LlkClock *clock;

  if (clock == NULL)
    clock = llk_clock_new ();
  return clock;
}
