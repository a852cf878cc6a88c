/* After a win, a rainbow of blocks rises through the well and sweeps the stack away. After a loss, the stack
 * turns grey from the bottom up. */

#include "games/blocks/view/llk-blocks-view.h"

#include <math.h>

#define GREYING_SHARE 0.75 /* of a loss */
#define PEAK_ROWS 3.0      /* how far the rainbow's middle leads its sides */

/* From the top. */
static const LlkBlocksShape rainbow[] = { LLK_BLOCKS_Z, LLK_BLOCKS_L, LLK_BLOCKS_O, LLK_BLOCKS_S,
                                          LLK_BLOCKS_I, LLK_BLOCKS_J, LLK_BLOCKS_T };

/* How many rows ago the rainbow's top edge passed @cell. It is negative before then. */
static double
get_depth (const LlkBlocksView *self, LlkCell cell)
{
  const double t = llk_ending_get_progress (&self->parent.ending, self->parent.now);
  const double aside = fabs (cell.column - (LLK_BLOCKS_WIDTH - 1) / 2.0) / (LLK_BLOCKS_WIDTH / 2.0);
  const double way = LLK_BLOCKS_HEIGHT + PEAK_ROWS + 2 * G_N_ELEMENTS (rainbow);

  return t * way - cell.row - floor (aside * PEAK_ROWS) - 0.5;
}

LlkBlocksShape
llk_blocks_view_get_shown_shape (const LlkBlocksView *self, LlkCell cell, LlkBlocksShape shape)
{
  const LlkView *view = &self->parent;
  double depth;

  if (!llk_ending_is_on (&view->ending))
    return shape;
  if (self->state->status == LLK_STATUS_LOST)
    {
      const double grey_rows =
          llk_ending_get_loss_progress (&view->ending, view->now) / GREYING_SHARE * (LLK_BLOCKS_HEIGHT + 1);

      return shape != LLK_BLOCKS_NONE && cell.row < grey_rows ? LLK_BLOCKS_GIVEN : shape;
    }
  depth = get_depth (self, cell);
  if (depth < 0)
    return shape;
  return (gsize) depth < G_N_ELEMENTS (rainbow) ? rainbow[(gsize) depth] : LLK_BLOCKS_NONE;
}

void
llk_blocks_view_draw_ending (LlkBlocksView *self, LlkDisplayList *display_list, const LlkGrid *field)
{
  if (!llk_ending_is_on (&self->parent.ending) || self->state->status == LLK_STATUS_LOST)
    return;
  for (int row = 0; row < LLK_BLOCKS_HEIGHT; row++)
    for (int column = row % 2; column < LLK_BLOCKS_WIDTH; column += 2)
      {
        const double t = get_depth (self, LLK_CELL (column, row)) / G_N_ELEMENTS (rainbow) - 1;

        if (t > 0 && t < 1)
          llk_sparkles_add (llk_view_get_sparkles (&self->parent), display_list,
                            llk_rect_center (llk_grid_rect (field, column, field->rows - 1 - row)),
                            field->cell_width * 0.6 * (1 - t), (guint) (row + column / 2));
      }
}
