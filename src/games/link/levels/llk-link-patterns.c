#include "games/link/levels/llk-link-patterns.h"

#include "games/link/board/llk-link-marks.h"
#include "games/link/levels/llk-link-sketch.h"

#define MAX_CELLS (LLK_LINK_SKETCH_SIDE * LLK_LINK_SKETCH_SIDE)
#define MAX_TRIES 12
#define TRIES_A_KIND 3
#define MIN_STONES 2
#define MAX_STONES 8
#define MOVES_BETWEEN_FUSES 4

typedef enum
{
  /* These are laid round the centre, and must lie wholly on tiles. */
  PATTERN_BLOCK,
  PATTERN_DIAMOND,
  PATTERN_RING,
  PATTERN_BRACKETS,
  PATTERN_BARS,
  PATTERN_DIAGONALS,
  PATTERN_DOTS,
  PATTERN_QUINCUNX,
  PATTERN_TWIN_BLOCKS,
  /* These pass over empty cells. */
  PATTERN_CORE,
  PATTERN_BAND,
  PATTERN_WALL,
  PATTERN_CRUST,
  PATTERN_CAP,
  PATTERN_BASE,
  PATTERN_SIDES,
  PATTERN_GATE,
  PATTERN_CORNERS,
  PATTERN_SHORE,
} PatternKind;

#define FIRST_CLIPPED_PATTERN PATTERN_CORE

/* The sizes count cells outwards from the centre. */
typedef struct
{
  PatternKind kind;
  int across;
  int down;
} Pattern;

/* A pattern, and the tiles under it. */
typedef struct
{
  Pattern pattern;
  guint n_cells;
  LlkCell cells[MAX_CELLS];
} Covering;

typedef struct
{
  LlkLinkField *shape;
  LlkRandom *random;
  LlkCell centre;         /* in half cells, since it may lie between two */
  gboolean is_symmetric;  /* left to right */
  gboolean is_reversible; /* top to bottom */
  int depths[MAX_CELLS];  /* the steps to the nearest empty cell */
} Layout;

static const LlkCell sides[] = { { 0, -1 }, { -1, 0 }, { 1, 0 }, { 0, 1 } };

static int
get_depth (const Layout *layout, LlkCell cell)
{
  if (!llk_link_field_contains (layout->shape, cell))
    return 0;
  return layout->depths[llk_link_field_index (layout->shape, cell)];
}

static LlkCell
mirror_cell (const Layout *layout, LlkCell cell)
{
  return LLK_CELL (layout->centre.column - cell.column, cell.row);
}

/* Gives each cell one step more than the lower of its two neighbours on the side that was swept before it. */
static void
sweep_depths (Layout *layout, int step)
{
  const int n_cells = layout->shape->width * layout->shape->height;

  for (int i = step > 0 ? 0 : n_cells - 1; i >= 0 && i < n_cells; i += step)
    {
      const LlkCell cell = llk_link_field_cell (layout->shape, i);
      const int beside = get_depth (layout, LLK_CELL (cell.column - step, cell.row));
      const int above = get_depth (layout, LLK_CELL (cell.column, cell.row - step));

      layout->depths[i] = MIN (layout->depths[i], 1 + MIN (beside, above));
    }
}

/* The centre is that of the thickest part, so that limbs do not pull a pattern off the body. */
static void
layout_init (Layout *layout, LlkLinkField *shape, LlkRandom *random)
{
  const int n_cells = shape->width * shape->height;
  LlkCell sum = { 0, 0 };
  int total = 0;

  *layout = (Layout){ .shape = shape, .random = random, .is_symmetric = TRUE, .is_reversible = TRUE };
  for (int i = 0; i < n_cells; i++)
    layout->depths[i] = shape->kinds[i] != LLK_LINK_EMPTY ? MAX_CELLS : 0;
  sweep_depths (layout, 1);
  sweep_depths (layout, -1);
  for (int i = 0; i < n_cells; i++)
    {
      const LlkCell cell = llk_link_field_cell (shape, i);
      const int weight = layout->depths[i] * layout->depths[i] * layout->depths[i];

      sum = llk_cell_add (sum, LLK_CELL (weight * cell.column, weight * cell.row));
      total += weight;
      if (llk_link_field_get (shape, LLK_CELL (shape->width - 1 - cell.column, cell.row)) != shape->kinds[i])
        layout->is_symmetric = FALSE;
      if (llk_link_field_get (shape, LLK_CELL (cell.column, shape->height - 1 - cell.row)) != shape->kinds[i])
        layout->is_reversible = FALSE;
    }
  total = MAX (total, 1);
  layout->centre = LLK_CELL ((4 * sum.column + total) / (2 * total), (4 * sum.row + total) / (2 * total));
}

/* How many cells lie between @cell and the centre, on each axis. */
static LlkCell
get_offset (const Layout *layout, LlkCell cell)
{
  return LLK_CELL (ABS (2 * cell.column - layout->centre.column) / 2,
                   ABS (2 * cell.row - layout->centre.row) / 2);
}

/* Whether @cell is empty, and its row and its column both have something on either side of it. */
static gboolean
is_hole (const Layout *layout, LlkCell cell)
{
  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      LlkCell next = cell;

      while (llk_link_field_contains (layout->shape, next) && get_depth (layout, next) == 0)
        next = llk_cell_add (next, sides[i]);
      if (!llk_link_field_contains (layout->shape, next))
        return FALSE;
    }
  return get_depth (layout, cell) == 0;
}

static gboolean
is_beside_hole (const Layout *layout, LlkCell cell)
{
  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    if (is_hole (layout, llk_cell_add (cell, sides[i])))
      return TRUE;
  return FALSE;
}

/* A pattern keeps whatever symmetry the shape has. */
static gboolean
covers (const Layout *layout, Pattern pattern, LlkCell cell)
{
  const int x = get_offset (layout, cell).column;
  const int y = get_offset (layout, cell).row;
  const int across = pattern.across;
  const int down = pattern.down;
  const gboolean is_upper = 2 * cell.row <= layout->centre.row;
  const int from_side = MIN (cell.column, layout->shape->width - 1 - cell.column);
  const int from_bottom = layout->shape->height - 1 - cell.row;
  const int from_end = MIN (cell.row, from_bottom);
  const gboolean stands = layout->is_symmetric && !layout->is_reversible;

  switch (pattern.kind)
    {
    case PATTERN_BLOCK:
      return x < across && y <= down;
    case PATTERN_DIAMOND:
      return x + y <= across && y <= down + 1;
    case PATTERN_RING:
      return x + y == across && y <= down + 1;
    case PATTERN_BRACKETS:
      return (x == across && y <= down + 1) || (y == down + 1 && x > 0 && x < across);
    case PATTERN_BARS:
      return x == across && y <= down + 1;
    case PATTERN_DIAGONALS:
      return x == y + across - 1 && y <= down + 1;
    case PATTERN_DOTS:
      return x == across && y == down + 1;
    case PATTERN_QUINCUNX:
      return (x == across + 1 && y == down + 1) || x + y == 0;
    case PATTERN_TWIN_BLOCKS:
      return (x == across || x == across + 1) && y <= down;
    case PATTERN_CORE:
      return get_depth (layout, cell) >= 2 + down;
    case PATTERN_BAND:
      return layout->is_symmetric && y == (layout->is_reversible ? down * across : 0);
    case PATTERN_WALL:
      return layout->is_symmetric && x == 0;
    case PATTERN_CRUST:
      return !layout->is_reversible && is_upper
             && get_depth (layout, LLK_CELL (cell.column, cell.row - 1)) == 0;
    case PATTERN_CAP:
      return stands && cell.row < across;
    case PATTERN_BASE:
      return stands && from_bottom < across;
    case PATTERN_SIDES:
      return layout->is_symmetric && from_side <= down;
    case PATTERN_GATE:
      return stands && x <= down && from_bottom <= across;
    case PATTERN_CORNERS:
      return layout->is_symmetric && layout->is_reversible && from_side + from_end <= across;
    case PATTERN_SHORE:
      return is_beside_hole (layout, cell);
    default:
      g_assert_not_reached ();
    }
}

static gboolean
is_bare_tile (const Layout *layout, LlkCell cell)
{
  return llk_link_is_tile (llk_link_field_get (layout->shape, cell))
         && llk_link_field_get_mark (layout->shape, cell) == 0;
}

/* Lists the tiles under @pattern. Returns how many they are, or 0 if it would be broken. */
static guint
list_covered (const Layout *layout, Pattern pattern, LlkCell *cells)
{
  const LlkLinkField *shape = layout->shape;
  guint n_cells = 0;

  for (int row = -1; row <= shape->height; row++)
    for (int column = -1; column <= shape->width; column++)
      {
        const LlkCell cell = { column, row };

        if (!covers (layout, pattern, cell))
          continue;
        if (is_bare_tile (layout, cell))
          cells[n_cells++] = cell;
        else if (pattern.kind < FIRST_CLIPPED_PATTERN || llk_link_field_blocks (shape, cell))
          return 0;
      }
  return n_cells;
}

/* Finds a pattern of one of the @kinds that has from @least to @most tiles. */
static gboolean
choose_pattern (const Layout *layout, const PatternKind *kinds, guint n_kinds, guint least, guint most,
                Covering *covering)
{
  for (int i = 0; i < MAX_TRIES; i++)
    {
      Pattern *pattern = &covering->pattern;

      if (i % TRIES_A_KIND == 0)
        pattern->kind = kinds[llk_random_below (layout->random, n_kinds)];
      pattern->across = 1 + (int) llk_random_below (layout->random, 3);
      pattern->down = (int) llk_random_below (layout->random, 2);
      covering->n_cells = list_covered (layout, *pattern, covering->cells);
      if (covering->n_cells >= least && covering->n_cells <= most)
        return TRUE;
    }
  return FALSE;
}

gboolean
llk_link_lay_stones (LlkLinkField *shape, LlkRandom *random)
{
  static const PatternKind kinds[] = { PATTERN_BLOCK,    PATTERN_DOTS,        PATTERN_DOTS, PATTERN_QUINCUNX,
                                       PATTERN_QUINCUNX, PATTERN_TWIN_BLOCKS, PATTERN_BLOCK };
  Covering covering = { 0 };
  Layout layout;

  layout_init (&layout, shape, random);
  if (!choose_pattern (&layout, kinds, G_N_ELEMENTS (kinds), MIN_STONES, MAX_STONES, &covering))
    return FALSE;
  for (guint i = 0; i < covering.n_cells; i++)
    {
      if (get_depth (&layout, covering.cells[i]) < 2)
        return FALSE;
      shape->kinds[llk_link_field_index (shape, covering.cells[i])] = LLK_LINK_STONE;
    }
  return TRUE;
}

/* Marks up to @percent of the tiles. */
static gboolean
lay_pattern (const Layout *layout, LlkLinkMark mark, const PatternKind *kinds, guint n_kinds, guint percent,
             Covering *covering)
{
  const guint most = llk_link_field_count_tiles (layout->shape) * percent / 100;

  if (!choose_pattern (layout, kinds, n_kinds, most * 2 / 5, most, covering))
    return FALSE;
  for (guint i = 0; i < covering->n_cells; i++)
    llk_link_field_add_mark (layout->shape, covering->cells[i], mark);
  return TRUE;
}

/* Takes every other tile out of a wall or a band of ice, which then stops links but has less to give. */
static void
hollow_out (const Layout *layout, const Covering *covering)
{
  for (guint i = 0; i < covering->n_cells; i++)
    {
      const LlkCell offset = get_offset (layout, covering->cells[i]);

      if ((covering->pattern.kind == PATTERN_WALL ? offset.row : offset.column) % 2 != 0)
        layout->shape->kinds[llk_link_field_index (layout->shape, covering->cells[i])] = LLK_LINK_EMPTY;
    }
}

static void
freeze_holes (const Layout *layout, Pattern pattern)
{
  for (int i = 0; i < layout->shape->width * layout->shape->height; i++)
    {
      const LlkCell cell = llk_link_field_cell (layout->shape, i);

      if (is_hole (layout, cell) && (pattern.kind == PATTERN_SHORE || covers (layout, pattern, cell)))
        llk_link_field_add_mark (layout->shape, cell, LLK_LINK_ICE);
    }
}

static gboolean
lay_ice (const Layout *layout, guint percent)
{
  static const PatternKind kinds[] = { PATTERN_BLOCK,    PATTERN_DIAMOND,   PATTERN_RING,  PATTERN_RING,
                                       PATTERN_CORE,     PATTERN_DIAGONALS, PATTERN_SHORE, PATTERN_BAND,
                                       PATTERN_WALL,     PATTERN_CRUST,     PATTERN_CAP,   PATTERN_BASE,
                                       PATTERN_QUINCUNX, PATTERN_BRACKETS };
  Covering covering = { 0 };

  if (!lay_pattern (layout, LLK_LINK_ICE, kinds, G_N_ELEMENTS (kinds), percent, &covering))
    return FALSE;
  freeze_holes (layout, covering.pattern);
  if ((covering.pattern.kind == PATTERN_WALL || covering.pattern.kind == PATTERN_BAND)
      && llk_random_below (layout->random, 2) == 0)
    hollow_out (layout, &covering);
  return llk_link_field_count_tiles (layout->shape) % 2 == 0;
}

static gboolean
lay_locks (const Layout *layout, guint percent)
{
  static const PatternKind kinds[] = {
    PATTERN_BLOCK,       PATTERN_BRACKETS, PATTERN_BRACKETS, PATTERN_BARS,  PATTERN_CORNERS, PATTERN_SIDES,
    PATTERN_TWIN_BLOCKS, PATTERN_GATE,     PATTERN_GATE,     PATTERN_SHORE, PATTERN_BAND,    PATTERN_DIAMOND
  };
  Covering covering = { 0 };

  return lay_pattern (layout, LLK_LINK_LOCK, kinds, G_N_ELEMENTS (kinds), percent, &covering);
}

/* A key or a fuse may be frozen, but needs a tile beside it that can be picked. */
static gboolean
can_hold_prize (const Layout *layout, LlkCell cell)
{
  int n_open = 0;

  if (!llk_link_is_tile (llk_link_field_get (layout->shape, cell)) || get_depth (layout, cell) < 2
      || (llk_link_field_get_mark (layout->shape, cell) & ~(LlkLinkMark) LLK_LINK_ICE) != 0)
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      const LlkCell side = llk_cell_add (cell, sides[i]);

      if ((llk_link_field_get_mark (layout->shape, side) & (LLK_LINK_KEY | LLK_LINK_FUSE)) != 0)
        return FALSE;
      n_open += llk_link_field_can_pick (layout->shape, side);
    }
  return n_open > 0;
}

/* Finds a buried tile, so that the player has to plan a way to it. One alone is near the centre; one of
 * @twins is well to the left of it. */
static gboolean
find_buried (const Layout *layout, gboolean twins, LlkCell *found)
{
  int best = G_MININT;

  for (int i = 0; i < layout->shape->width * layout->shape->height; i++)
    {
      const LlkCell cell = llk_link_field_cell (layout->shape, i);
      const LlkCell offset = get_offset (layout, cell);
      int score = 2 * layout->depths[i] - offset.row + (int) llk_random_below (layout->random, 2);

      if (!can_hold_prize (layout, cell))
        continue;
      if (twins && (offset.column < 2 || !can_hold_prize (layout, mirror_cell (layout, cell))))
        continue;
      if (!twins && layout->is_symmetric && offset.column > 0)
        continue;
      if (twins)
        score += offset.column;
      if (score > best)
        {
          best = score;
          *found = cell;
        }
    }
  return best > G_MININT;
}

/* Lays @mark alone, or with @twin_mark in its mirror image. */
static gboolean
lay_prizes (const Layout *layout, LlkLinkMark mark, LlkLinkMark twin_mark)
{
  gboolean twins = layout->is_symmetric && llk_random_below (layout->random, 3) == 0;
  LlkCell cell = { 0, 0 };

  if (!find_buried (layout, twins, &cell))
    {
      twins = !twins;
      if (!find_buried (layout, twins, &cell))
        return FALSE;
    }
  llk_link_field_add_mark (layout->shape, cell, mark);
  if (twins)
    llk_link_field_add_mark (layout->shape, mirror_cell (layout, cell), twin_mark);
  return TRUE;
}

gboolean
llk_link_lay_marks (LlkLinkField *shape, LlkLinkMark flags, guint fuse_moves, LlkRandom *random)
{
  const guint percent = (flags & LLK_LINK_ICE) != 0 && (flags & LLK_LINK_LOCK) != 0 ? 18 : 28;
  const guint head_start = MOVES_BETWEEN_FUSES * llk_random_below (random, 2);
  Layout layout;

  layout_init (&layout, shape, random);
  if ((flags & LLK_LINK_LOCK) != 0 && !lay_locks (&layout, percent))
    return FALSE;
  if ((flags & LLK_LINK_ICE) != 0 && !lay_ice (&layout, percent))
    return FALSE;
  if ((flags & LLK_LINK_FUSE) != 0
      && !lay_prizes (&layout, llk_link_fuse_of (fuse_moves), llk_link_fuse_of (fuse_moves - head_start)))
    return FALSE;
  return (flags & LLK_LINK_LOCK) == 0 || lay_prizes (&layout, LLK_LINK_KEY, LLK_LINK_KEY);
}
