#include "core/llk-budget.h"

#define NODES_BETWEEN_CHECKS 64

LlkBudget
llk_budget_of_ms (gint64 ms)
{
  return (LlkBudget){ .nodes = G_MAXINT64, .deadline = g_get_monotonic_time () + ms * 1000 };
}

gboolean
llk_budget_check (LlkBudget *budget)
{
  budget->until_check = NODES_BETWEEN_CHECKS;
  if ((budget->cancelled != NULL && g_atomic_int_get (budget->cancelled))
      || (budget->deadline != 0 && g_get_monotonic_time () >= budget->deadline))
    budget->nodes = -1;
  return budget->nodes >= 0;
}
