#include "games/link/deal/llk-link-construct.h"

#include "core/llk-error.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/board/llk-link-reach.h"

#include <glib/gi18n.h>
#include <string.h>

/* Without stones the first playout always clears the board. Among stones it may strand tiles, so later
 * playouts start with the cells where that happened. */

#define BLANK ((LlkLinkKind) 1)
#define MAX_URGENCY_STEP 8
#define MAX_WORK 150000000 /* cells times removals, over the playouts of one search */
#define MAX_PLAYOUTS 400

typedef struct
{
  LlkRandom *random;
  LlkBudget *budget;
  int n_cells;
  LlkLinkField *shape;                /* what is played out: blank tiles, with ids[i] == i */
  LlkLinkField *rest;                 /* what the last playout left of it */
  GArray *line;                       /* that playout's moves */
  guint16 starts[LLK_LINK_MAX_CELLS]; /* the cells where the tiles of those moves started, two a move */
  guint16 order[LLK_LINK_MAX_CELLS];  /* every cell: the most urgent first, the others at random */
  guint urgency[LLK_LINK_MAX_CELLS];
  int n_urgent;
} Builder;

static void
builder_free (Builder *builder)
{
  llk_link_field_free (builder->shape);
  llk_link_field_free (builder->rest);
  g_array_unref (builder->line);
  g_free (builder);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Builder, builder_free)

static Builder *
builder_new (const LlkLinkField *field, LlkRandom *random, LlkBudget *budget)
{
  Builder *builder = g_new0 (Builder, 1);

  builder->random = random;
  builder->budget = budget;
  builder->n_cells = field->width * field->height;
  builder->shape = llk_link_field_copy (field);
  builder->line = g_array_new (FALSE, FALSE, sizeof (LlkLinkPair));
  for (int i = 0; i < builder->n_cells; i++)
    {
      builder->order[i] = builder->shape->ids[i] = (guint16) i;
      if (llk_link_is_tile (field->kinds[i]))
        builder->shape->kinds[i] = BLANK;
    }
  return builder;
}

int
llk_link_compare_urgency (gconstpointer a, gconstpointer b, gpointer data)
{
  const guint *urgency = data;
  const guint first = urgency[*(const guint16 *) a];
  const guint second = urgency[*(const guint16 *) b];

  return (first < second) - (first > second);
}

static void
order_cells (Builder *builder)
{
  g_autoptr (GArray) sorted = g_array_new (FALSE, FALSE, sizeof (guint16));

  llk_random_shuffle (builder->random, builder->order, builder->n_cells, sizeof (guint16));
  g_array_append_vals (sorted, builder->order, builder->n_cells);
  g_array_sort_with_data (sorted, llk_link_compare_urgency,
                          builder->urgency); /* stable, so alike everywhere */
  builder->n_urgent = 0;
  for (int i = 0; i < builder->n_cells; i++)
    {
      builder->order[i] = g_array_index (sorted, guint16, i);
      builder->n_urgent += builder->urgency[i] > 0;
    }
}

static gboolean
started_as_neighbours (const LlkLinkField *field, int a, int b)
{
  const LlkCell first = llk_link_field_cell (field, field->ids[a]);
  const LlkCell second = llk_link_field_cell (field, field->ids[b]);

  return llk_cell_distance (first, second) == 1;
}

/* A tile to remove with the one at @index, or -1. Urgent tiles are preferred, then those that will not be
 * seen side by side in the deal. */
static int
choose_partner (Builder *builder, const LlkLinkObstacles *obstacles, int index)
{
  const LlkLinkField *rest = builder->rest;
  guint16 reached[LLK_LINK_MAX_CELLS];
  const guint n_reached =
      llk_link_obstacles_reach (obstacles, rest, llk_link_field_cell (rest, index), reached);
  guint best_score = 0;
  guint n_best = 0;

  for (guint i = 0; i < n_reached; i++)
    {
      const guint score = builder->urgency[reached[i]] * 2 + !started_as_neighbours (rest, index, reached[i]);

      if (score > best_score)
        {
          best_score = score;
          n_best = 0;
        }
      if (score == best_score)
        reached[n_best++] = reached[i];
    }
  return n_best > 0 ? reached[llk_random_below (builder->random, n_best)] : -1;
}

static gboolean
choose_pair (Builder *builder, LlkLinkPair *pair)
{
  const LlkLinkField *rest = builder->rest;
  const int n_urgent = builder->n_urgent;
  const int n_others = builder->n_cells - n_urgent;
  const int offset = (int) llk_random_below (builder->random, n_others);
  gboolean found = FALSE;
  LlkLinkObstacles obstacles;

  llk_link_obstacles_init (&obstacles, rest);
  for (int i = 0; i < builder->n_cells; i++)
    {
      const int index = builder->order[i < n_urgent ? i : n_urgent + (i + offset) % n_others];
      const int partner = rest->kinds[index] == BLANK ? choose_partner (builder, &obstacles, index) : -1;

      if (partner < 0)
        continue;
      *pair = (LlkLinkPair){ llk_link_field_cell (rest, MIN (index, partner)),
                             llk_link_field_cell (rest, MAX (index, partner)) };
      found = TRUE;
      if (i < n_urgent || !started_as_neighbours (rest, index, partner))
        break;
    }
  return found;
}

/* Returns whether the shape was cleared. */
static gboolean
play_out (Builder *builder)
{
  const guint n_tiles = llk_link_field_count_tiles (builder->shape);
  guint n_removed = 0;
  LlkLinkPair pair;

  llk_link_field_free (builder->rest);
  builder->rest = llk_link_field_copy (builder->shape);
  g_array_set_size (builder->line, 0);
  order_cells (builder);

  while (n_removed < n_tiles && llk_budget_spend (builder->budget, 1) && choose_pair (builder, &pair))
    {
      builder->starts[n_removed++] = builder->rest->ids[llk_link_field_index (builder->rest, pair.from)];
      builder->starts[n_removed++] = builder->rest->ids[llk_link_field_index (builder->rest, pair.to)];
      g_array_append_val (builder->line, pair);
      llk_link_field_remove (builder->rest, pair);
    }
  return n_removed == n_tiles;
}

/* Puts two tiles side by side into the shape, in the least urgent cells that have room. */
static gboolean
place_pair (Builder *builder, int *cursor)
{
  static const LlkCell sides[] = { { 0, -1 }, { -1, 0 }, { 1, 0 }, { 0, 1 } };
  LlkLinkField *shape = builder->shape;

  for (; *cursor < builder->n_cells; (*cursor)++)
    {
      const int index = builder->order[builder->n_cells - 1 - *cursor];
      const LlkCell cell = llk_link_field_cell (shape, index);

      for (gsize i = 0; i < G_N_ELEMENTS (sides) && shape->kinds[index] == LLK_LINK_EMPTY; i++)
        {
          const LlkCell other = llk_cell_add (cell, sides[i]);

          if (llk_link_field_contains (shape, other) && llk_link_field_get (shape, other) == LLK_LINK_EMPTY)
            {
              shape->kinds[index] = shape->kinds[llk_link_field_index (shape, other)] = BLANK;
              return TRUE;
            }
        }
    }
  return FALSE;
}

/* Moves the tiles that the last playout stranded: side by side where there is room, or else anywhere. */
static void
move_stranded (Builder *builder)
{
  LlkLinkField *shape = builder->shape;
  guint n_lifted = 0;
  int cursor = 0;

  for (int i = 0; i < builder->n_cells; i++)
    if (builder->rest->kinds[i] == BLANK)
      {
        shape->kinds[builder->rest->ids[i]] = LLK_LINK_EMPTY;
        n_lifted++;
      }
  while (n_lifted >= 2 && place_pair (builder, &cursor))
    n_lifted -= 2;

  llk_random_shuffle (builder->random, builder->order, builder->n_cells, sizeof (guint16));
  for (int i = 0; n_lifted > 0; i++)
    if (shape->kinds[builder->order[i]] == LLK_LINK_EMPTY)
      {
        shape->kinds[builder->order[i]] = BLANK;
        n_lifted--;
      }
}

/* No link and no movement crosses a wall of stones, so each region needs an even number of tiles.
 * With @may_move, tiles may first go to any region that has room for them. */
static gboolean
is_walled_in (const LlkLinkField *shape, gboolean may_move)
{
  guint room = 0;
  const int ring = shape->outside ? 1 : 0;
  gboolean seen[LLK_LINK_MAX_SIDE + 2][LLK_LINK_MAX_SIDE + 2] = { { FALSE } };
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (LlkCell));

  for (int i = 0; i < shape->width * shape->height; i++)
    {
      const LlkCell start = llk_link_field_cell (shape, i);
      guint n_tiles = 0;
      guint n_cells = 0;

      g_array_append_val (stack, start);
      while (stack->len > 0)
        {
          const LlkCell cell = g_array_index (stack, LlkCell, stack->len - 1);
          const int x = cell.column;
          const int y = cell.row;
          const LlkCell around[] = { { x, y - 1 }, { x - 1, y }, { x + 1, y }, { x, y + 1 } };

          g_array_set_size (stack, stack->len - 1);
          if (x < -ring || x >= shape->width + ring || y < -ring || y >= shape->height + ring
              || seen[y + 1][x + 1] || llk_link_field_get (shape, cell) == LLK_LINK_STONE)
            continue;
          seen[y + 1][x + 1] = TRUE;
          n_tiles += llk_link_is_tile (llk_link_field_get (shape, cell));
          n_cells += llk_link_field_contains (shape, cell);
          g_array_append_vals (stack, around, G_N_ELEMENTS (around));
        }
      if (!may_move && n_tiles % 2 != 0)
        return TRUE;
      room += n_cells - n_cells % 2;
    }
  return room < llk_link_field_count_tiles (shape);
}

gboolean
llk_link_is_walled_in (const LlkLinkField *field)
{
  return is_walled_in (field, FALSE);
}

static gboolean
search (Builder *builder, gboolean may_move)
{
  const int work = builder->n_cells * (int) MAX (llk_link_field_count_tiles (builder->shape) / 2, 1);
  const int n_playouts = MIN (MAX_WORK / work, MAX_PLAYOUTS);

  for (int playout = 0; playout < n_playouts; playout++)
    {
      if (play_out (builder))
        return TRUE;
      if (!llk_budget_check (builder->budget))
        return FALSE;
      for (int i = 0; i < builder->n_cells; i++)
        if (builder->rest->kinds[i] == BLANK)
          builder->urgency[i] += 1 + llk_random_below (builder->random, MAX_URGENCY_STEP);
      if (may_move)
        move_stranded (builder);
    }
  return FALSE;
}

GArray *
llk_link_construct (LlkLinkField *field, const GArray *pair_kinds, gboolean may_move, LlkRandom *random,
                    LlkBudget *budget, GError **error)
{
  g_autoptr (Builder) builder = builder_new (field, random, budget);
  const gboolean walled_in = is_walled_in (builder->shape, FALSE);

  g_return_val_if_fail (pair_kinds->len * 2 == llk_link_field_count_tiles (field), NULL);

  if (walled_in && is_walled_in (builder->shape, may_move))
    {
      llk_impossible (error, _ ("Stones wall in an odd number of tiles"));
      return NULL;
    }
  if ((walled_in || !search (builder, FALSE)) && (!may_move || !search (builder, TRUE)))
    {
      llk_fail_to_arrange (error);
      return NULL;
    }

  memcpy (field->kinds, builder->shape->kinds, builder->n_cells * sizeof *field->kinds);
  for (guint i = 0; i < pair_kinds->len * 2; i++)
    field->kinds[builder->starts[i]] = g_array_index (pair_kinds, LlkLinkKind, i / 2);
  return g_array_ref (builder->line);
}

GArray *
llk_link_list_pair_kinds (const LlkLinkField *field)
{
  GArray *pair_kinds = g_array_new (FALSE, FALSE, sizeof (LlkLinkKind));
  guint16 counts[LLK_LINK_MAX_CELLS + 1] = { 0 };

  for (int i = 0; i < field->width * field->height; i++)
    if (llk_link_is_tile (field->kinds[i]) && ++counts[field->kinds[i]] % 2 == 0)
      g_array_append_val (pair_kinds, field->kinds[i]);
  return pair_kinds;
}
