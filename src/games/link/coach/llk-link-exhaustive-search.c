#include "games/link/coach/llk-link-exhaustive-search.h"

#include "games/link/solve/llk-link-position.h"
#include "games/link/solve/llk-link-transposition-table.h"

#define TILES_A_NODE 12

typedef struct
{
  LlkLinkContinuations ways;
  LlkLinkPosition *start;
  LlkLinkTranspositionTable seen;
  GArray *way;
  LlkBudget *budget;
} Walk;

/* Equal tiles hash differently. Of the marks only ice is hashed, since the others follow from the tiles
 * removed. */
static LlkLinkKey
find_key (const LlkLinkPosition *position)
{
  LlkLinkKey key = { 1, 1 };

  for (guint i = 0; i < position->n_numbers; i++)
    if (position->places[i].x != 0)
      key =
          llk_link_key_add (key, (guint64) i << 16 | llk_link_position_index (position, position->places[i]));
  for (int i = 0; (position->flags & LLK_LINK_ICE) != 0 && i < position->field.width * position->field.height;
       i++)
    if ((position->field.marks[i] & LLK_LINK_ICE) != 0)
      key = llk_link_key_add (key, (guint64) (i + 1) << 32);
  return key;
}

static void
note_removal (Walk *walk, guint number)
{
  const guint16 tile = llk_link_position_index (walk->start, walk->start->places[number]);

  walk->ways.is_removable[tile] = TRUE;
  g_array_append_val (walk->way, tile);
}

/* Returns FALSE when the budget runs out. */
static gboolean
explore (Walk *walk, const LlkLinkPosition *position)
{
  const LlkLinkKey key = find_key (position);
  g_autoptr (LlkLinkPosition) next = NULL;

  if (!llk_budget_spend (walk->budget, 1 + position->n_numbers / TILES_A_NODE))
    return FALSE;
  if (llk_link_transposition_table_contains (&walk->seen, key))
    return TRUE;
  llk_link_transposition_table_add (&walk->seen, key);

  for (guint first = 0; first < position->n_numbers; first++)
    for (guint second = first + 1;
         second < position->kind_ends[first] && llk_link_position_can_pick (position, first); second++)
      {
        if (!llk_link_position_can_link (position, first, second))
          continue;
        if (next == NULL)
          next = llk_link_position_copy (position);
        else
          llk_link_position_assign (next, position);
        llk_link_position_remove (next, first, second);
        note_removal (walk, first);
        note_removal (walk, second);
        if (!explore (walk, next))
          return FALSE;
        g_array_set_size (walk->way, walk->way->len - 2);
      }

  if (next == NULL && walk->way->len > walk->ways.longest->len)
    {
      g_array_unref (walk->ways.longest);
      walk->ways.longest = g_array_copy (walk->way);
    }
  return TRUE;
}

LlkLinkContinuations
llk_link_continuations_walk (const LlkLinkField *field, LlkBudget *budget)
{
  g_autoptr (LlkLinkPosition) start = llk_link_position_new (field);
  g_autoptr (GArray) way = g_array_new (FALSE, FALSE, sizeof (guint16));
  Walk walk = { { FALSE, g_new0 (guint8, (gsize) field->width * field->height), g_array_copy (way) },
                start,
                .way = way,
                .budget = budget };

  walk.ways.is_complete = explore (&walk, start);
  llk_link_transposition_table_clear (&walk.seen);
  return walk.ways;
}

void
llk_link_continuations_clear (LlkLinkContinuations *ways)
{
  g_clear_pointer (&ways->is_removable, g_free);
  g_clear_pointer (&ways->longest, g_array_unref);
}
