#include "core/llk-turning-point.h"

#define FIRST_NODES 1000
#define GROWTH 2

typedef struct
{
  const GPtrArray *states;
  const LlkCoach *coach;
  LlkBudget *budget;
  gpointer memory;
  gint64 nodes; /* for one try */
  LlkTurningPoint turn;
} Search;

static gboolean
decide (Search *search, int index)
{
  const gint64 granted = MIN (search->nodes, search->budget->nodes);
  LlkBudget share = { granted, search->budget->deadline, search->budget->cancelled };
  const LlkVerdict verdict = search->coach->judge (search->states->pdata[index], &share, &search->memory);

  llk_budget_spend (search->budget, granted - MAX (share.nodes, 0));
  if (verdict == LLK_VERDICT_WINNABLE)
    search->turn.last_winnable = index;
  else if (verdict == LLK_VERDICT_LOST)
    search->turn.first_lost = index;
  return verdict != LLK_VERDICT_UNKNOWN;
}

/* Positions near the turning point are the hardest to decide. So this tries the middle and both ends of the
 * undecided range, and doubles the node limit only when all three stay undecided. */
LlkTurningPoint
llk_turning_point_find (const GPtrArray *states, LlkBudget *budget)
{
  const LlkState *start = states->pdata[0];
  Search search = { states, start->rules->coach, budget, NULL, FIRST_NODES, { -1, (int) states->len } };

  while (search.turn.first_lost - search.turn.last_winnable > 1 && llk_budget_check (budget))
    {
      const int first = search.turn.last_winnable + 1;
      const int last = search.turn.first_lost - 1;
      const int middle = (first + last) / 2;

      if (!decide (&search, middle) && (middle == last || !decide (&search, last))
          && (first == middle || !decide (&search, first)))
        search.nodes = MIN (search.nodes, G_MAXINT64 / GROWTH) * GROWTH;
    }
  g_clear_pointer (&search.memory, search.coach->forget);
  return search.turn;
}
