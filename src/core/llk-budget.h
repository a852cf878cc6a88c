#pragma once

#include <glib.h>

/* Bounds a search. Deals are bounded in nodes alone, so that a seed gives one board on every machine. */
typedef struct
{
  gint64 nodes;          /* how many may still be spent */
  gint64 deadline;       /* in g_get_monotonic_time()'s terms, or 0 for none */
  const gint *cancelled; /* set from another thread to stop the work, or NULL */
  gint64 until_check;    /* private: nodes before the clock and the flag are next read */
} LlkBudget;

static inline LlkBudget
llk_budget_of_nodes (gint64 nodes)
{
  return (LlkBudget){ .nodes = nodes };
}

LlkBudget llk_budget_of_ms (gint64 ms);

/* Reads the clock and the flag now. Returns FALSE, for good, once the work must stop. */
gboolean llk_budget_check (LlkBudget *budget);

/* Returns FALSE, for good, once the work must stop. */
static inline gboolean
llk_budget_spend (LlkBudget *budget, gint64 nodes)
{
  budget->nodes -= nodes;
  budget->until_check -= nodes;
  return budget->nodes >= 0 && (budget->until_check > 0 || llk_budget_check (budget));
}
