#include "games/link/solve/llk-link-search-state.h"

/* A position is kept for every depth, or every few depths, so that they take about this much at most. */
#define SNAPSHOT_BYTES ((gsize) 4 * 1024 * 1024)

void
llk_link_search_init (LlkLinkSearch *search, const LlkLinkField *field, guint64 seed, LlkBudget *budget)
{
  LlkLinkPosition *position = llk_link_position_new (field);

  *search = (LlkLinkSearch){
    .position = position,
    .runs = llk_link_runs_new (position),
    .test = llk_link_batch_choose (field),
    .frames = g_new0 (LlkLinkFrame, position->n_numbers / 2 + 1),
    .snapshot_gap = 1 + position->state_size * (position->n_numbers / 2) / SNAPSHOT_BYTES,
    .bans = g_new0 (guint64, position->n_numbers),
    .banned = g_array_new (FALSE, FALSE, sizeof (LlkLinkCouple)),
    .names = g_new (guint16, position->n_numbers),
    .activity = g_new0 (guint32, position->n_numbers),
    .random = llk_random_seeded (seed),
    .budget = budget,
    .work = (gint64) field->width * field->height,
  };
  llk_link_search_save (search, 0);
}

void
llk_link_search_clear (LlkLinkSearch *search)
{
  for (guint i = 0; i <= search->position->n_numbers / 2; i++)
    llk_link_position_free (search->frames[i].snapshot);
  g_free (search->frames);
  g_free (search->bans);
  g_free (search->names);
  g_free (search->activity);
  g_array_unref (search->banned);
  llk_link_transposition_table_clear (&search->lost);
  llk_link_runs_free (search->runs);
  llk_link_position_free (search->position);
}

gboolean
llk_link_search_charge (LlkLinkSearch *search)
{
  const gint64 nodes =
      (search->work - search->work_charged + LLK_LINK_WORK_PER_NODE - 1) / LLK_LINK_WORK_PER_NODE;

  search->work_charged += nodes * LLK_LINK_WORK_PER_NODE;
  return llk_budget_spend (search->budget, nodes);
}

void
llk_link_search_save (LlkLinkSearch *search, guint depth)
{
  LlkLinkFrame *frame = &search->frames[depth];

  if (depth % search->snapshot_gap != 0)
    return;
  if (frame->snapshot == NULL)
    frame->snapshot = llk_link_position_copy (search->position);
  else
    llk_link_position_assign (frame->snapshot, search->position);
}

void
llk_link_search_restore (LlkLinkSearch *search, guint depth)
{
  const guint start = depth - depth % search->snapshot_gap;

  llk_link_position_assign (search->position, search->frames[start].snapshot);
  for (guint i = start; i < depth; i++)
    llk_link_position_remove (search->position, search->frames[i].move.first, search->frames[i].move.second);
}
