#include "model/match/llk-last-winnable.h"

#include "core/llk-turning-point.h"

#define SEARCH_MS 2500

static gboolean
step (LlkMatch *match, LlkEventType type)
{
  return llk_match_apply (match, &(LlkEvent){ type, match->time_ms }, NULL) == LLK_OUTCOME_ACCEPTED;
}

/* A move with data, such as a shuffle, can save a lost game, so the search starts at the last of those. */
LlkLastWinnable
llk_last_winnable_find (LlkMatch *match, LlkBudget *budget)
{
  const guint first = llk_match_count_moves_to_last_chance (match);
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func ((GDestroyNotify) llk_state_free);
  LlkBudget share = { G_MAXINT64, llk_budget_of_ms (SEARCH_MS).deadline, budget->cancelled };
  LlkTurningPoint turn;

  do
    g_ptr_array_insert (states, 0, match->log->rules->copy (match->state));
  while (match->n_moves > first && step (match, LLK_EVENT_UNDO));
  turn = llk_turning_point_find (states, &share);
  for (int i = 0; i < turn.last_winnable; i++)
    step (match, LLK_EVENT_REDO);
  return (LlkLastWinnable){ turn.last_winnable >= 0, match->n_moves,
                            turn.first_lost == turn.last_winnable + 1 };
}
