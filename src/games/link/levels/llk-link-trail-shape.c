#include "games/link/levels/llk-link-trail-shape.h"

#include "games/link/board/llk-link-marks.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/levels/llk-link-grammar.h"

#define TRIES_A_FAMILY 400
#define MAX_FAMILIES 100

#define MIN_WIDTH 7
#define MAX_WIDTH 13
#define MIN_HEIGHT 5
#define MAX_HEIGHT 9

/* What a level that is about stones needs. */
#define MIN_STONES 4

/* How many tiles may be frozen or locked. */
#define MIN_HELD 4
#define MAX_HELD_PERCENT 32

/* Stones and locks are both dark, and too many of them hide the picture. */
#define MAX_DARK 22

/* Busier boards look like noise. */
#define MAX_CORNERS 46

#define MOVES_BETWEEN_FUSES 2

/* A closed board needs room for links inside it. */
#define CELLS_A_GAP_IF_CLOSED 6

static int
count_cells (const LlkLinkField *shape, LlkLinkKind kind)
{
  int count = 0;

  for (int i = 0; i < shape->width * shape->height; i++)
    count += shape->kinds[i] == kind;
  return count;
}

/* Whether a tile touches nothing, not even at a corner, which looks like a slip. */
static gboolean
has_stray_tile (const LlkLinkField *shape)
{
  for (int i = 0; i < shape->width * shape->height; i++)
    {
      int n_filled = 0;

      for (int j = 0; j < 9; j++)
        n_filled += llk_link_field_blocks (
            shape, llk_cell_add (llk_link_field_cell (shape, i), LLK_CELL (j % 3 - 1, j / 3 - 1)));
      if (shape->kinds[i] != LLK_LINK_EMPTY && n_filled == 1)
        return TRUE;
    }
  return FALSE;
}

/* A bit for each thing that has an outline at @cell: the shape itself, ice and locks. */
static guint
get_layers (const LlkLinkField *shape, LlkCell cell)
{
  const LlkLinkMark mark = llk_link_field_get_mark (shape, cell) & (LLK_LINK_ICE | LLK_LINK_LOCK);

  return mark << 1 | (guint) llk_link_field_blocks (shape, cell);
}

/* The corners of all those outlines, which measure how busy a board looks. */
static int
count_corners (const LlkLinkField *shape)
{
  int n_corners = 0;

  for (int row = 0; row <= shape->height; row++)
    for (int column = 0; column <= shape->width; column++)
      {
        const guint a = get_layers (shape, LLK_CELL (column - 1, row - 1));
        const guint b = get_layers (shape, LLK_CELL (column, row - 1));
        const guint c = get_layers (shape, LLK_CELL (column - 1, row));
        const guint d = get_layers (shape, LLK_CELL (column, row));

        n_corners +=
            __builtin_popcount (a ^ b ^ c ^ d) + 2 * __builtin_popcount ((a ^ b) & (a ^ c) & ~(a ^ d));
      }
  return n_corners;
}

/* Whether the drawing had a place for every mark of the plan. */
static gboolean
has_marks (const LlkLinkField *shape, LlkLinkMark marks)
{
  const guint n_held = llk_link_field_count_marks (shape, LLK_LINK_ICE | LLK_LINK_LOCK);

  if ((marks & LLK_LINK_ICE) != 0 && llk_link_field_count_marks (shape, LLK_LINK_ICE) < MIN_HELD)
    return FALSE;
  if ((marks & LLK_LINK_LOCK) != 0
      && (llk_link_field_count_marks (shape, LLK_LINK_LOCK) < MIN_HELD
          || llk_link_field_count_marks (shape, LLK_LINK_KEY) == 0))
    return FALSE;
  if ((marks & LLK_LINK_FUSE) != 0 && llk_link_field_count_marks (shape, LLK_LINK_FUSE) == 0)
    return FALSE;
  return n_held * 100 <= llk_link_field_count_tiles (shape) * MAX_HELD_PERCENT;
}

static gboolean
suits (const LlkLinkField *shape, const LlkLinkTrailPlan *plan)
{
  const guint n_tiles = llk_link_field_count_tiles (shape);
  const int n_stones = count_cells (shape, LLK_LINK_STONE);

  if (shape->width < MIN_WIDTH || shape->width > MAX_WIDTH || shape->height < MIN_HEIGHT
      || shape->height > MAX_HEIGHT)
    return FALSE;
  if ((plan->has_stones && n_stones < MIN_STONES)
      || n_stones + llk_link_field_count_marks (shape, LLK_LINK_LOCK) > MAX_DARK)
    return FALSE;
  if (plan->is_closed
      && count_cells (shape, LLK_LINK_EMPTY) * CELLS_A_GAP_IF_CLOSED < shape->width * shape->height)
    return FALSE;
  return n_tiles % 2 == 0 && n_tiles >= plan->least_tiles && n_tiles <= plan->most_tiles
         && has_marks (shape, plan->marks) && !has_stray_tile (shape) && count_corners (shape) <= MAX_CORNERS
         && llk_link_field_is_at_rest (shape);
}

/* The first lasts from under half of the game on the hardest levels, to three quarters on the easiest. */
static void
light_fuses (LlkLinkField *shape, const LlkLinkTrailPlan *plan)
{
  guint n_moves = llk_link_field_count_tiles (shape) / 2 * (guint) (38 + plan->wins / 2) / 100;

  for (int i = 0; shape->marks != NULL && i < shape->width * shape->height; i++)
    if ((shape->marks[i] & LLK_LINK_FUSE) != 0)
      {
        shape->marks[i] = llk_link_fuse_of (n_moves);
        n_moves += MOVES_BETWEEN_FUSES;
      }
}

/* A hash of the tiles and the stones. */
static int
get_class (const LlkLinkField *shape)
{
  guint64 hash = (guint64) shape->width;
  LlkRandom mixer;

  for (int i = 0; i < shape->width * shape->height; i++)
    hash = hash * 3 + MIN (shape->kinds[i], 2);
  mixer = llk_random_seeded (hash);
  return (int) llk_random_below (&mixer, LLK_LINK_N_SHAPE_CLASSES);
}

static LlkLinkField *
try_shape (const LlkLinkTrailPlan *plan, guint family, int class, LlkRandom *random)
{
  const LlkLinkSketchStyle style = { plan->marks,
                                     (guint) llk_random_below (random, 1 << LLK_LINK_SKETCH_N_SWITCHES) };
  LlkLinkSketch sketch = { 0 };
  g_autoptr (LlkLinkField) shape = NULL;

  if (!llk_link_grammar_draw (plan->symbol, family, &sketch, random))
    return NULL;
  shape = llk_link_sketch_to_field (&sketch, style);
  shape->rule = plan->rule;
  shape->outside = !plan->is_closed;
  if ((class != LLK_LINK_ANY_SHAPE_CLASS && get_class (shape) != class) || !suits (shape, plan))
    return NULL;
  light_fuses (shape, plan);
  return g_steal_pointer (&shape);
}

LlkLinkField *
llk_link_trail_draw_shape (const LlkLinkTrailPlan *plan, guint family, int class, LlkRandom *random)
{
  LlkLinkField *shape = NULL;

  for (int round = 0; round < MAX_FAMILIES && shape == NULL; round++)
    {
      for (int i = 0; i < TRIES_A_FAMILY && shape == NULL; i++)
        shape = try_shape (plan, family, class, random);
      /* Taking the next family would give this level its neighbour's. */
      family = (guint) llk_random_next (random);
    }
  return shape;
}
