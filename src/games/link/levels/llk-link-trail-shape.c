#include "games/link/levels/llk-link-trail-shape.h"

#include "games/link/board/llk-link-movement.h"
#include "games/link/levels/llk-link-grammar.h"
#include "games/link/levels/llk-link-patterns.h"

#include <string.h>

#define MAX_TRIES 200

/* The Journey's sizes. */
#define MIN_WIDTH 8
#define MAX_WIDTH 14
#define MIN_HEIGHT 6
#define MAX_HEIGHT 9

/* A closed board needs room for links inside it. */
#define CELLS_A_GAP_IF_CLOSED 6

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

/* Whether some cell of the first and of the last column is used, so that the shape is centred. */
static gboolean
fills_its_width (const LlkLinkField *shape)
{
  gboolean left = FALSE;
  gboolean right = FALSE;

  for (int row = 0; row < shape->height; row++)
    {
      left |= llk_link_field_blocks (shape, LLK_CELL (0, row));
      right |= llk_link_field_blocks (shape, LLK_CELL (shape->width - 1, row));
    }
  return left && right;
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

  if (plan->is_closed
      && count_cells (shape, LLK_LINK_EMPTY) * CELLS_A_GAP_IF_CLOSED < shape->width * shape->height)
    return FALSE;
  return n_tiles % 2 == 0 && n_tiles >= plan->least_tiles && n_tiles <= plan->most_tiles
         && fills_its_width (shape) && !has_stray_tile (shape) && is_at_rest (shape);
}

/* From a third of the game on the hardest levels, to two thirds on the easiest. */
static guint
choose_fuse_moves (const LlkLinkField *shape, const LlkLinkTrailPlan *plan)
{
  return llk_link_field_count_tiles (shape) / 2 * (guint) (40 + plan->wins / 3) / 100;
}

static LlkLinkField *
try_shape (const LlkLinkTrailPlan *plan, guint family, LlkRandom *random)
{
  LlkLinkSketch sketch = { 0 };
  g_autoptr (LlkLinkField) shape = NULL;

  if (!llk_link_grammar_draw (plan->symbol, family, &sketch, random) || sketch.width < MIN_WIDTH
      || sketch.width > MAX_WIDTH || sketch.height < MIN_HEIGHT || sketch.height > MAX_HEIGHT)
    return NULL;
  shape = llk_link_sketch_to_field (&sketch);
  shape->rule = plan->rule;
  shape->outside = !plan->is_closed;
  if ((sketch.wants_stones || plan->has_stones) && count_cells (shape, LLK_LINK_STONE) == 0
      && !llk_link_lay_stones (shape, random))
    return NULL;
  if (!suits (shape, plan)
      || !llk_link_lay_marks (shape, plan->marks, choose_fuse_moves (shape, plan), random))
    return NULL;
  return g_steal_pointer (&shape);
}

LlkLinkField *
llk_link_trail_draw_shape (const LlkLinkTrailPlan *plan, guint family, LlkRandom *random)
{
  LlkLinkField *shape = NULL;

  for (int i = 0; i < MAX_TRIES && shape == NULL; i++)
    shape = try_shape (plan, family, random);
  return shape;
}
