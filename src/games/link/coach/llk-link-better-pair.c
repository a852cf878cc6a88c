#include "games/link/coach/llk-link-better-pair.h"

#include "games/link/board/llk-link-movement.h"
#include "games/link/board/llk-link-path.h"
#include "games/link/solve/llk-link-solver.h"
#include "games/link/solve/llk-link-stored-proof.h"

#define FIRST_NODES 20000
#define GROWTH 4
#define OWN_NODES 4000000 /* for all the pairs that share a tile with the losing one */
#define KIND_NODES 400000 /* for all the other pairs of its kind */

/* The legal pairs of the kind of @losing that have @n_shared of its tiles. */
static GArray *
list_candidates (const LlkLinkField *field, LlkLinkPair losing, int n_shared)
{
  g_autoptr (GArray) moves = llk_link_list_moves (field);
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (LlkLinkPair));

  for (guint i = 0; i < moves->len; i++)
    {
      const LlkLinkPair pair = g_array_index (moves, LlkLinkPair, i);

      if (llk_link_field_get (field, pair.from) == llk_link_field_get (field, losing.from)
          && llk_link_pair_holds (losing, pair.from) + llk_link_pair_holds (losing, pair.to) == n_shared)
        g_array_append_val (candidates, pair);
    }
  return candidates;
}

/* Judges @field after @pair. If that wins, @line gets all the moves, from @pair on. */
static LlkVerdict
try_pair (const LlkLinkField *field, LlkLinkPair pair, const LlkLinkProof *proof, LlkBudget *budget,
          GArray **line)
{
  g_autoptr (LlkLinkField) after = llk_link_field_copy (field);
  LlkVerdict verdict;

  llk_link_field_remove (after, pair);
  *line = llk_link_proof_follow (proof, after);
  verdict = *line != NULL ? LLK_VERDICT_WINNABLE : llk_link_solve (after, 0, budget, line);
  if (verdict == LLK_VERDICT_WINNABLE)
    g_array_prepend_val (*line, pair);
  return verdict;
}

/* The @candidates take turns, with more nodes in each round, so that a hard one cannot hide an easy win. */
static GArray *
find_winner (const LlkLinkField *field, GArray *candidates, const LlkLinkProof *proof, LlkBudget budget)
{
  for (gint64 nodes = FIRST_NODES; candidates->len > 0; nodes *= GROWTH)
    for (guint i = 0; i < candidates->len;)
      {
        const gint64 granted = MIN (nodes, budget.nodes);
        LlkBudget share = { granted, budget.deadline, budget.cancelled };
        GArray *line = NULL;
        const LlkVerdict verdict =
            try_pair (field, g_array_index (candidates, LlkLinkPair, i), proof, &share, &line);

        if (verdict == LLK_VERDICT_WINNABLE)
          return line;
        budget.nodes -= MAX (1, granted - MAX (share.nodes, 0));
        if (budget.nodes <= 0 || !llk_budget_check (&budget))
          return NULL;
        if (verdict == LLK_VERDICT_LOST)
          g_array_remove_index (candidates, i);
        else
          i++;
      }
  return NULL;
}

GArray *
llk_link_better_pair_find (const LlkLinkField *field, LlkLinkPair losing, GArray *known,
                           const LlkBudget *budget)
{
  g_autoptr (LlkLinkProof) proof = llk_link_proof_new (field, known);
  g_autoptr (GArray) own = list_candidates (field, losing, 1);
  g_autoptr (GArray) others = list_candidates (field, losing, 0);
  GArray *line =
      find_winner (field, own, proof, (LlkBudget){ OWN_NODES, budget->deadline, budget->cancelled });

  if (line == NULL)
    line = find_winner (field, others, proof, (LlkBudget){ KIND_NODES, budget->deadline, budget->cancelled });
  return line != NULL ? line : g_array_ref (known);
}
