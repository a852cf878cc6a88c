#include "games/link/levels/llk-link-wild-playout.h"

#include "games/link/board/llk-link-marks.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/board/llk-link-reach.h"
#include "games/link/deal/llk-link-construct.h"
#include "games/link/levels/llk-link-careless.h"

#define MAX_URGENCY_STEP 8
#define FUSE_SURROUNDINGS 2 /* how far from a burnt fuse tiles become urgent */
#define LOOKS_A_NODE 4

/* How many tiles are passed over because they link only with a neighbour. */
#define MAX_PASSES 24

typedef struct
{
  LlkLinkField *rest; /* with ids[i] == i at the start */
  guint *urgency;
  LlkRandom *random;
  LlkBudget *budget;
  GArray *order;                    /* the ids of the tiles, as guint16: the most urgent first */
  int n_spare;                      /* wild tiles that no kind needs to make its count even */
  guint8 is_odd[LLK_LINK_WILD + 1]; /* by kind */
} Playout;

static void
list_tiles (Playout *playout)
{
  LlkLinkField *rest = playout->rest;

  for (int i = 0; i < rest->width * rest->height; i++)
    {
      const LlkLinkKind kind = rest->kinds[i];

      rest->ids[i] = (guint16) i;
      if (!llk_link_is_tile (kind))
        continue;
      g_array_append_val (playout->order, rest->ids[i]);
      if (kind != LLK_LINK_WILD)
        playout->is_odd[kind] ^= 1;
      playout->n_spare += playout->is_odd[kind] ? -1 : 1;
    }
  llk_random_shuffle (playout->random, playout->order->data, playout->order->len, sizeof (guint16));
  g_array_sort_with_data (playout->order, llk_link_compare_urgency, playout->urgency); /* stable */
}

static gboolean
can_match (const Playout *playout, LlkLinkKind one, LlkLinkKind other)
{
  if (MAX (one, other) != LLK_LINK_WILD)
    return one == other;
  return playout->is_odd[MIN (one, other)] || playout->n_spare >= 2;
}

static gboolean
started_as_neighbours (const LlkLinkField *field, int a, int b)
{
  return llk_cell_distance (llk_link_field_cell (field, field->ids[a]),
                            llk_link_field_cell (field, field->ids[b]))
         == 1;
}

/* A tile to remove with the one at @index, or -1. Best is one of its own kind, which uses up no wild tile;
 * then an urgent one; then one that will not be seen beside it. */
static int
choose_partner (Playout *playout, const LlkLinkObstacles *obstacles, int index)
{
  const LlkLinkField *rest = playout->rest;
  const LlkLinkKind kind = rest->kinds[index];
  guint16 reached[LLK_LINK_MAX_CELLS];
  const guint n_reached =
      llk_link_obstacles_reach (obstacles, rest, llk_link_field_cell (rest, index), reached);
  guint64 best_score = 0;
  int best = -1;

  for (guint i = 0; i < n_reached; i++)
    {
      const int other = reached[i];
      guint64 score;

      if (!can_match (playout, kind, rest->kinds[other])
          || !llk_link_field_can_pick (rest, llk_link_field_cell (rest, other)))
        continue;
      score = 2 * playout->urgency[rest->ids[other]] + !started_as_neighbours (rest, index, other);
      if (kind != LLK_LINK_WILD && rest->kinds[other] == kind)
        score += MAX_URGENCY_STEP;
      score = score << 16 | llk_random_below (playout->random, 1 << 16);
      if (score >= best_score)
        {
          best_score = score;
          best = other;
        }
    }
  return best;
}

/* The tile to remove on behalf of the one at @index: itself, or if it is frozen, one that would melt it.
 * Returns -1 if there is none. */
static int
find_pickable (const LlkLinkField *field, int index)
{
  static const LlkCell sides[] = { { 0, -1 }, { -1, 0 }, { 1, 0 }, { 0, 1 } };
  const LlkCell cell = llk_link_field_cell (field, index);

  if (!llk_link_is_tile (field->kinds[index]))
    return -1;
  if (llk_link_field_can_pick (field, cell))
    return index;
  for (gsize i = 0; i < G_N_ELEMENTS (sides) && (field->marks[index] & LLK_LINK_ICE) != 0; i++)
    if (llk_link_field_can_pick (field, llk_cell_add (cell, sides[i])))
      return llk_link_field_index (field, llk_cell_add (cell, sides[i]));
  return -1;
}

static gboolean
choose_pair (Playout *playout, LlkLinkPair *pair)
{
  const LlkLinkField *rest = playout->rest;
  guint16 indices[LLK_LINK_MAX_CELLS]; /* by id */
  LlkLinkObstacles obstacles;
  int n_found = 0;
  int n_looks = 0;

  for (int i = 0; i < rest->width * rest->height; i++)
    indices[rest->ids[i]] = (guint16) i;
  llk_link_obstacles_init (&obstacles, rest);
  for (guint i = 0; i < playout->order->len && n_found < MAX_PASSES; i++)
    {
      const guint16 id = g_array_index (playout->order, guint16, i);
      const int index = find_pickable (rest, indices[id]);
      int partner;

      if (index < 0)
        continue;
      n_looks++;
      partner = choose_partner (playout, &obstacles, index);
      if (partner < 0)
        continue;
      *pair = (LlkLinkPair){ llk_link_field_cell (rest, MIN (index, partner)),
                             llk_link_field_cell (rest, MAX (index, partner)) };
      n_found++;
      if (playout->urgency[id] > 0 || !started_as_neighbours (rest, index, partner))
        break;
    }
  llk_budget_spend (playout->budget, 3 * llk_link_removal_nodes (rest) + n_looks / LOOKS_A_NODE);
  return n_found > 0;
}

static void
take (Playout *playout, LlkLinkPair pair)
{
  const LlkLinkKind one = llk_link_field_get (playout->rest, pair.from);
  const LlkLinkKind other = llk_link_field_get (playout->rest, pair.to);
  const LlkLinkKind kind = MIN (one, other);

  if (MAX (one, other) == LLK_LINK_WILD)
    {
      if (!playout->is_odd[kind])
        playout->n_spare -= 2;
      if (kind != LLK_LINK_WILD)
        playout->is_odd[kind] ^= 1;
    }
  llk_link_field_remove (playout->rest, pair);
}

static gboolean
is_near_burnt_fuse (const LlkLinkField *field, LlkCell cell)
{
  for (int row = -FUSE_SURROUNDINGS; row <= FUSE_SURROUNDINGS; row++)
    for (int column = ABS (row) - FUSE_SURROUNDINGS; column <= FUSE_SURROUNDINGS - ABS (row); column++)
      if (llk_link_mark_is_burnt (
              llk_link_field_get_mark (field, llk_cell_add (cell, LLK_CELL (column, row)))))
        return TRUE;
  return FALSE;
}

/* Blames the tiles that are left, and if one is frozen, all the others that were at the @start. If a fuse has
 * burnt down, it blames only that, what is near it, and keys. */
static void
raise_urgency (Playout *playout, const LlkLinkField *start)
{
  const LlkLinkField *rest = playout->rest;
  const gboolean is_burnt = llk_link_field_is_burnt (rest);
  gboolean blames_ice = FALSE;

  for (int i = 0; i < rest->width * rest->height; i++)
    {
      const LlkCell cell = llk_link_field_cell (rest, i);
      const LlkLinkMark mark = llk_link_field_get_mark (rest, cell);
      guint *urgency = &playout->urgency[rest->ids[i]];

      if (!llk_link_is_tile (rest->kinds[i]))
        continue;
      if (llk_link_mark_is_burnt (mark))
        *urgency += MAX_URGENCY_STEP;
      if (!is_burnt || (mark & LLK_LINK_KEY) != 0 || is_near_burnt_fuse (rest, cell))
        *urgency += 1 + llk_random_below (playout->random, MAX_URGENCY_STEP);
      blames_ice |= !is_burnt && (mark & LLK_LINK_ICE) != 0;
    }
  for (int i = 0; blames_ice && i < start->width * start->height; i++)
    playout->urgency[i] += (start->marks[i] & LLK_LINK_ICE) != 0;
}

GArray *
llk_link_play_wild (const LlkLinkField *field, guint *urgency, LlkRandom *random, LlkBudget *budget)
{
  g_autoptr (LlkLinkField) rest = llk_link_field_copy (field);
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (guint16));
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (LlkLinkPair));
  Playout playout = { .rest = rest, .random = random, .budget = budget, .order = order };
  LlkLinkPair pair;

  playout.urgency = urgency;
  list_tiles (&playout);
  llk_budget_spend (budget, 1 + order->len / 2);
  while (2 * line->len < order->len)
    {
      if (budget->nodes < 0 || llk_link_field_is_burnt (rest) || !choose_pair (&playout, &pair))
        {
          raise_urgency (&playout, field);
          return NULL;
        }
      g_array_append_val (line, pair);
      take (&playout, pair);
    }
  return g_steal_pointer (&line);
}
