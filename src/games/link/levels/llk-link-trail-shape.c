#include "games/link/levels/llk-link-trail-shape.h"

#include "games/link/board/llk-link-movement.h"
#include "games/link/levels/llk-link-grammar.h"
#include "games/link/levels/llk-link-patterns.h"

#include <string.h>

#define TRIES_A_ROUND 1500
#define MAX_ROUNDS 16
#define TRIES_AT_MARKS 3

/* How often a level that is not about stones may have some. */
#define STONES_PERCENT 40
#define STONES_AMONG_MARKS_PERCENT 12

#define MAX_STONES 18
#define MAX_STONES_AMONG_MARKS 8

/* Nine in ten of the Journey's boards have at most 48 corners. */
#define USUAL_CORNERS 46
#define MAX_CORNERS 64

#define MIN_WIDTH 8
#define MIN_HEIGHT 5

/* A closed board needs room for links inside it. */
#define CELLS_A_GAP_IF_CLOSED 6

/* The largest sizes, each about as often as the Journey has it. The last is the most roomy. */
static const LlkCell frames[] = { { 10, 7 }, { 12, 7 }, { 12, 7 }, { 12, 7 }, { 14, 7 },
                                  { 10, 8 }, { 10, 9 }, { 10, 9 }, { 12, 7 }, { 12, 8 } };

typedef struct
{
  const LlkLinkTrailPlan *plan;
  guint family;
  int class;
  LlkCell frame; /* the most columns and rows */
  int max_corners;
  gboolean with_stones;
} Request;

static gboolean
is_at_rest (const LlkLinkField *shape)
{
  g_autoptr (LlkLinkField) moved = llk_link_field_copy (shape);

  llk_link_field_move (moved);
  return memcmp (moved->kinds, shape->kinds, sizeof *shape->kinds * shape->width * shape->height) == 0;
}

static int
count_cells (const LlkLinkField *shape, LlkLinkKind kind)
{
  int count = 0;

  for (int i = 0; i < shape->width * shape->height; i++)
    count += shape->kinds[i] == kind;
  return count;
}

/* Whether the first and the last column are both used, or both empty round a closed shape. */
static gboolean
is_centred (const LlkLinkField *shape)
{
  gboolean left = FALSE;
  gboolean right = FALSE;

  for (int row = 0; row < shape->height; row++)
    {
      left |= llk_link_field_blocks (shape, LLK_CELL (0, row));
      right |= llk_link_field_blocks (shape, LLK_CELL (shape->width - 1, row));
    }
  return left == right && (left || !shape->outside);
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

static gboolean
suits (const LlkLinkField *shape, const LlkLinkTrailPlan *plan)
{
  const guint n_tiles = llk_link_field_count_tiles (shape);
  const int n_stones = count_cells (shape, LLK_LINK_STONE);

  if ((plan->has_stones && n_stones == 0)
      || n_stones > (plan->marks != 0 ? MAX_STONES_AMONG_MARKS : MAX_STONES))
    return FALSE;
  if (plan->is_closed
      && count_cells (shape, LLK_LINK_EMPTY) * CELLS_A_GAP_IF_CLOSED < shape->width * shape->height)
    return FALSE;
  return n_tiles % 2 == 0 && n_tiles >= plan->least_tiles && n_tiles <= plan->most_tiles && is_centred (shape)
         && !has_stray_tile (shape) && is_at_rest (shape);
}

/* From under half of the game on the hardest levels, to three quarters on the easiest. */
static guint
choose_fuse_moves (const LlkLinkField *shape, const LlkLinkTrailPlan *plan)
{
  return llk_link_field_count_tiles (shape) / 2 * (guint) (38 + plan->wins / 2) / 100;
}

static gboolean
fits (const LlkLinkSketch *sketch, LlkCell frame)
{
  return sketch->width >= MIN_WIDTH && sketch->width <= frame.column && sketch->height >= MIN_HEIGHT
         && sketch->height <= frame.row;
}

/* A bit for each thing that has an outline at @cell: the shape itself, stones, ice and locks. */
static guint
get_layers (const LlkLinkField *shape, LlkCell cell)
{
  const LlkLinkMark mark = llk_link_field_get_mark (shape, cell) & (LLK_LINK_ICE | LLK_LINK_LOCK);

  return mark << 2 | (guint) (llk_link_field_get (shape, cell) == LLK_LINK_STONE) << 1
         | (guint) llk_link_field_blocks (shape, cell);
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
try_shape (const Request *request, LlkRandom *random)
{
  const LlkLinkTrailPlan *plan = request->plan;
  LlkLinkSketch sketch = { 0 };
  g_autoptr (LlkLinkField) shape = NULL;

  if (!llk_link_grammar_draw (plan->symbol, request->family, &sketch, random)
      || !fits (&sketch, request->frame))
    return NULL;
  shape = llk_link_sketch_to_field (&sketch, request->with_stones);
  shape->rule = plan->rule;
  shape->outside = !plan->is_closed;
  if (request->with_stones && sketch.takes_stones && count_cells (shape, LLK_LINK_STONE) == 0
      && !llk_link_lay_stones (shape, random))
    return NULL;
  if ((request->class != LLK_LINK_ANY_SHAPE_CLASS && get_class (shape) != request->class)
      || !suits (shape, plan))
    return NULL;
  for (int i = 0; i < TRIES_AT_MARKS; i++)
    {
      g_autoptr (LlkLinkField) marked = llk_link_field_copy (shape);

      if (llk_link_lay_marks (marked, plan->marks, choose_fuse_moves (shape, plan), random)
          && count_corners (marked) <= request->max_corners)
        return g_steal_pointer (&marked);
    }
  return NULL;
}

LlkLinkField *
llk_link_trail_draw_shape (const LlkLinkTrailPlan *plan, guint family, int class, LlkRandom *random)
{
  const guint stones_percent = plan->marks != 0 ? STONES_AMONG_MARKS_PERCENT : STONES_PERCENT;
  Request request = { .plan = plan, .class = class, .max_corners = USUAL_CORNERS };
  LlkLinkField *shape = NULL;

  request.with_stones = llk_random_below (random, 100) < stones_percent || plan->has_stones;
  for (int round = 0; round < MAX_ROUNDS && shape == NULL; round++)
    {
      /* A family gets two frames. If several have no shape of the class, wider limits allow many more. */
      request.family = family + (guint) round / 2;
      request.frame = frames[llk_random_below (random, G_N_ELEMENTS (frames))];
      if (round >= MAX_ROUNDS / 2)
        {
          request.frame = frames[G_N_ELEMENTS (frames) - 1];
          request.max_corners = MAX_CORNERS;
          request.with_stones = TRUE;
        }
      for (int i = 0; i < TRIES_A_ROUND && shape == NULL; i++)
        shape = try_shape (&request, random);
    }
  return shape;
}
