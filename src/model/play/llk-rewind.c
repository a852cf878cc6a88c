#include "model/play/llk-rewind.h"

#define PROBE_MS 400

static LlkVerdict
judge (LlkMatch *match, guint n_moves, const LlkBudget *budget)
{
  LlkBudget probe = llk_budget_of_ms (PROBE_MS);
  g_auto (LlkAnswer) answer = { 0 };

  while (match->n_moves != n_moves)
    {
      const LlkEvent event = { .type = match->n_moves > n_moves ? LLK_EVENT_UNDO : LLK_EVENT_REDO,
                               .time_ms = match->time_ms };

      if (llk_match_apply (match, &event, NULL) != LLK_OUTCOME_ACCEPTED)
        return LLK_VERDICT_UNKNOWN;
    }
  probe.cancelled = budget->cancelled;
  answer = match->log->rules->think (match->state, LLK_QUESTION_VERDICT, &probe);
  return answer.verdict;
}

/* No plain move turns a lost position into a winnable one, so the change is found by bisection. A move
 * with data, such as a shuffle, can; the search starts at the last of those. */
LlkRewind
llk_rewind_search (LlkMatch *match, LlkBudget *budget)
{
  guint good = llk_match_count_moves_to_last_chance (match);
  guint bad = match->n_moves;
  LlkVerdict verdict_of_bad = judge (match, bad, budget);

  if (verdict_of_bad == LLK_VERDICT_WINNABLE)
    return (LlkRewind){ TRUE, bad, TRUE };
  if (judge (match, good, budget) != LLK_VERDICT_WINNABLE)
    return (LlkRewind){ FALSE };

  while (bad - good > 1 && llk_budget_check (budget))
    {
      const guint middle = good + (bad - good) / 2;
      const LlkVerdict verdict = judge (match, middle, budget);

      if (verdict == LLK_VERDICT_WINNABLE)
        good = middle;
      else
        {
          bad = middle;
          verdict_of_bad = verdict;
        }
    }
  return (LlkRewind){ TRUE, good, verdict_of_bad == LLK_VERDICT_LOST };
}
