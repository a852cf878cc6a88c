#include "games/link/solve/llk-link-deadlock.h"

#include <string.h>

#define BIT(n) (G_GUINT64_CONSTANT (1) << (n))
#define MAX_LINES (LLK_LINK_MAX_SIDE + 2)
/* The search for a deadlock gives up after so many tests, so that a cancelled solver stops soon. */
#define MAX_TESTS 100000

typedef struct
{
  guint64 run; /* the cells of its line that it never leaves; under `still`, its own */
  gboolean to_start;
  int line;
  guint first_of_kind;
} Tile;

/* Where a tile might be, now or later. */
typedef struct
{
  guint64 bit;   /* where it is */
  guint64 range; /* where it might slide */
  guint64 span;  /* and where a stroke along its line might reach from there */
} Reach;

struct LlkLinkRuns
{
  gboolean vertical;
  int n_lines;
  guint64 solid[MAX_LINES];   /* walls, stones, and the tiles not yet shown to be removable */
  guint64 blocked[MAX_LINES]; /* the same, packed: cells that stay full while those tiles are there */
  guint16 *waiting;           /* those tiles */
  Tile tiles[];
};

static inline guint64
lowest (guint64 bits)
{
  return bits & -bits;
}

static inline guint64
highest (guint64 bits)
{
  return BIT (63 ^ __builtin_clzll (bits));
}

static inline int
find_along (const LlkLinkRuns *runs, const LlkLinkPosition *position, guint tile)
{
  return runs->vertical ? position->places[tile].y : position->places[tile].x;
}

static inline const guint64 *
get_lines (const LlkLinkRuns *runs, const LlkLinkPosition *position)
{
  return runs->vertical ? position->columns : position->rows;
}

static gboolean
packs (const LlkLinkPosition *position, gboolean vertical)
{
  return (position->packings[vertical][1].to_start | position->packings[vertical][1].to_end) != 0;
}

LlkLinkRuns *
llk_link_runs_new (const LlkLinkPosition *position)
{
  LlkLinkRuns *runs;

  if (packs (position, TRUE) + packs (position, FALSE) > ((position->flags & LLK_LINK_ICE) != 0 ? 0 : 1))
    return NULL;
  runs = g_malloc0 (sizeof *runs + position->n_numbers * sizeof (Tile));
  runs->waiting = g_new (guint16, position->n_numbers);
  runs->vertical = !packs (position, FALSE);
  runs->n_lines = 2 + (runs->vertical ? position->field.width : position->field.height);

  memcpy (runs->solid, get_lines (runs, position), runs->n_lines * sizeof (guint64));
  for (guint i = 0; i < position->n_numbers; i++)
    {
      runs->tiles[i].line = runs->vertical ? position->places[i].x : position->places[i].y;
      runs->solid[runs->tiles[i].line] ^= BIT (find_along (runs, position, i));
    }
  for (guint i = 0; i < position->n_numbers; i++)
    {
      Tile *tile = &runs->tiles[i];
      const LlkLinkPacking packing = position->packings[runs->vertical][tile->line];
      const int at = find_along (runs, position, i);

      tile->to_start = (packing.to_start & BIT (at)) != 0;
      tile->run =
          llk_link_span (runs->solid[tile->line] | ~(tile->to_start ? packing.to_start : packing.to_end), at);
      tile->first_of_kind = i > 0 && position->kind_ends[i - 1] > i ? runs->tiles[i - 1].first_of_kind : i;
    }
  return runs;
}

void
llk_link_runs_free (LlkLinkRuns *runs)
{
  if (runs == NULL)
    return;
  g_free (runs->waiting);
  g_free (runs);
}

gboolean
llk_link_runs_is_last (const LlkLinkRuns *runs, const LlkLinkPosition *position, guint tile)
{
  const Tile *own = &runs->tiles[tile];
  const guint64 bit = BIT (find_along (runs, position, tile));

  return (get_lines (runs, position)[own->line] & own->run & (own->to_start ? bit << 1 : bit >> 1)) == 0;
}

static inline Reach
find_reach (const LlkLinkRuns *runs, const Tile *tile, int at)
{
  const guint64 bit = BIT (at);
  const guint64 before = runs->solid[tile->line] & tile->run & (bit - 1);
  const guint64 after = runs->solid[tile->line] & tile->run & -(bit << 1);
  guint64 first = bit;
  guint64 last = bit;
  Reach reach;

  if (tile->to_start)
    first = lowest (tile->run) << __builtin_popcountll (before);
  else if (tile->run != bit)
    last = highest (tile->run) >> __builtin_popcountll (after);
  reach.bit = bit;
  reach.range = (last << 1) - first;
  reach.span = llk_link_span (runs->blocked[tile->line] & ~reach.range, at);
  if (before != 0)
    reach.span &= -first;
  if (after != 0)
    reach.span &= (last << 1) - 1;
  return reach;
}

/* Whether a stroke through the @open cells joins one of @a to one of @b. The addition's carry runs along it.
 */
static inline gboolean
joins (guint64 open, guint64 a, guint64 b)
{
  return (((((open + a) ^ open) | a) & b) | (((open + b) ^ open) & a)) != 0;
}

/* Looks for a link whose middle stroke lies on a line from @line on, going by @step. */
static inline gboolean
joins_beyond (const LlkLinkRuns *runs, int line, int step, guint64 a, guint64 b)
{
  for (; line >= 0 && line < runs->n_lines; line += step)
    {
      const guint64 open = ~runs->blocked[line];

      a &= open;
      b &= open;
      if (a == 0 || b == 0)
        return FALSE;
      if (joins (open, a, b))
        return TRUE;
    }
  return FALSE;
}

/* @low is the line of @a, and is not after @high, the line of @b. */
static gboolean
might_link (const LlkLinkRuns *runs, int low, const Reach *a, int high, const Reach *b)
{
  guint64 from_a[MAX_LINES];
  guint64 from_b = b->range;
  guint64 through = G_MAXUINT64;

  if (low == high)
    return (runs->solid[low] & ((a->bit - 1) ^ (b->bit - 1)) & ~(a->bit | b->bit)) == 0
           || joins_beyond (runs, low - 1, -1, a->range, b->range)
           || joins_beyond (runs, low + 1, 1, a->range, b->range);

  for (int line = low + 1; line < high; line++)
    {
      through &= ~runs->blocked[line];
      from_a[line] = a->range & through;
    }
  if ((a->span & b->span & through) != 0)
    return TRUE;
  for (int line = high - 1; line > low && from_b != 0; line--)
    {
      from_b &= ~runs->blocked[line];
      if (joins (~runs->blocked[line], from_a[line], from_b))
        return TRUE;
    }
  return joins_beyond (runs, low - 1, -1, a->range, from_b & ~runs->blocked[low])
         || joins_beyond (runs, high + 1, 1, a->range & through & ~runs->blocked[high], b->range);
}

static gboolean
might_go (const LlkLinkRuns *runs, const LlkLinkPosition *position, guint number, guint64 bans, gint64 *work)
{
  const Tile *tile = &runs->tiles[number];
  const Reach reach = find_reach (runs, tile, find_along (runs, position, number));

  for (guint i = tile->first_of_kind; i < position->kind_ends[number]; i++)
    if (i != number && position->places[i].x != 0 && (bans & llk_link_ban_bit (position, i)) == 0)
      {
        const Tile *other = &runs->tiles[i];
        const Reach others = find_reach (runs, other, find_along (runs, position, i));

        (*work)++;
        if (tile->line <= other->line ? might_link (runs, tile->line, &reach, other->line, &others)
                                      : might_link (runs, other->line, &others, tile->line, &reach))
          return TRUE;
      }
  return FALSE;
}

/* Only a still board has both ice and runs, and its lines are its columns. */
static void
melt_empty_cells (LlkLinkRuns *runs, const LlkLinkField *field)
{
  for (int i = 0; i < field->width * field->height; i++)
    if (field->kinds[i] == LLK_LINK_EMPTY)
      runs->solid[i % field->width + 1] &= ~BIT (i / field->width + 1);
}

static void
take_away (LlkLinkRuns *runs, const LlkLinkPosition *position, guint number)
{
  const Tile *tile = &runs->tiles[number];
  const guint64 pile = runs->blocked[tile->line] & tile->run;

  runs->solid[tile->line] ^= BIT (find_along (runs, position, number));
  runs->blocked[tile->line] ^= tile->to_start ? highest (pile) : lowest (pile);
}

static void
start_over (LlkLinkRuns *runs, const LlkLinkPosition *position)
{
  memcpy (runs->solid, get_lines (runs, position), runs->n_lines * sizeof (guint64));
  if ((position->flags & LLK_LINK_ICE) != 0)
    melt_empty_cells (runs, &position->field);
  memcpy (runs->blocked, runs->solid, runs->n_lines * sizeof (guint64));
}

/* Removes @waiting tiles for as long as any might be linked, and returns how many are proved stuck. @bans may
 * be NULL. */
static guint
remove_linkable (LlkLinkRuns *runs, const LlkLinkPosition *position, guint16 *waiting, guint n_waiting,
                 const guint64 *bans, gint64 *work)
{
  const gint64 limit = *work + MAX_TESTS;
  guint n_keys = 0;

  for (guint i = 0; (position->flags & LLK_LINK_LOCK) != 0 && i < n_waiting; i++)
    n_keys += (llk_link_position_get_mark (position, waiting[i]) & LLK_LINK_KEY) != 0;
  for (guint n_before = 0; n_waiting != n_before;)
    {
      n_before = n_waiting;
      n_waiting = 0;
      for (guint i = 0; i < n_before; i++)
        {
          const guint number = waiting[i];
          const LlkLinkMark mark = n_keys > 0 ? llk_link_position_get_mark (position, number) : 0;

          if (*work > limit)
            return 0;
          if ((mark & LLK_LINK_LOCK) == 0
              && might_go (runs, position, number, bans != NULL ? bans[number] : 0, work))
            {
              n_keys -= (mark & LLK_LINK_KEY) != 0;
              take_away (runs, position, number);
            }
          else
            waiting[n_waiting++] = (guint16) number;
        }
    }
  return n_waiting;
}

gboolean
llk_link_runs_find_deadlock (LlkLinkRuns *runs, const LlkLinkPosition *position, const guint64 *bans,
                             gint64 *work)
{
  guint n_waiting = 0;

  start_over (runs, position);
  for (guint i = 0; i < position->n_numbers; i++)
    if (position->places[i].x != 0)
      runs->waiting[n_waiting++] = (guint16) i;
  return remove_linkable (runs, position, runs->waiting, n_waiting, bans, work) > 0;
}

guint
llk_link_runs_keep_stuck (LlkLinkRuns *runs, const LlkLinkPosition *position, guint16 *group, guint n_tiles)
{
  guint8 stays[LLK_LINK_MAX_CELLS] = { 0 };
  gint64 work = 0;

  start_over (runs, position);
  for (guint i = 0; i < n_tiles; i++)
    stays[group[i]] = TRUE;
  for (guint i = 0; i < position->n_numbers; i++)
    if (position->places[i].x != 0 && !stays[i])
      take_away (runs, position, i);
  return remove_linkable (runs, position, group, n_tiles, NULL, &work);
}
