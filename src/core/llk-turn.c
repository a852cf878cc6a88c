#include "core/llk-turn.h"

#define FIRST_NODES 1000
#define GROWTH 3

static gboolean
judge (const GPtrArray *states, int index, gint64 nodes, LlkBudget *budget, LlkTurn *turn)
{
  const LlkState *state = states->pdata[index];
  const gint64 granted = MIN (nodes, budget->nodes);
  LlkBudget share = { granted, budget->deadline, budget->cancelled };
  g_auto (LlkAnswer) answer = state->rules->think (state, LLK_QUESTION_VERDICT, &share);

  llk_budget_spend (budget, granted - share.nodes + 1);
  if (answer.verdict == LLK_VERDICT_WINNABLE)
    turn->last_winnable = index;
  else if (answer.verdict == LLK_VERDICT_LOST)
    turn->first_lost = index;
  return answer.verdict != LLK_VERDICT_UNKNOWN;
}

/* The positions nearest the turn are the hardest to decide. So this closes in from the middle and from both
 * ends, and thinks longer only when none of the three gives way. */
LlkTurn
llk_turn_find (const GPtrArray *states, LlkBudget *budget)
{
  LlkTurn turn = { -1, (int) states->len };
  gint64 nodes = FIRST_NODES;

  while (turn.first_lost - turn.last_winnable > 1 && llk_budget_check (budget))
    {
      const int first = turn.last_winnable + 1;
      const int last = turn.first_lost - 1;
      const int middle = (first + last) / 2;

      if (!judge (states, middle, nodes, budget, &turn)
          && (last == middle || !judge (states, last, nodes, budget, &turn))
          && (first == middle || !judge (states, first, nodes, budget, &turn)))
        nodes = MIN (nodes, G_MAXINT64 / GROWTH) * GROWTH;
    }
  return turn;
}
