#include "games/blocks/view/llk-blocks-view.h"

#include <math.h>

/* Places the Blocks field and its side panels in the view. */

#define MIN_PANEL_WIDTH 88

LlkBlocksLayout
llk_blocks_view_get_layout (const LlkBlocksView *self)
{
  const LlkLook *look = &self->parent.look;
  const double rows = LLK_BLOCKS_HEIGHT + (self->state->mode == LLK_BLOCKS_CLASSIC ? 3 : 1);
  const double fit = fmin (look->height / (rows + 1.1), look->width / 20.0);
  const double size = fmax (2, floor (fit * look->scale)) / look->scale;
  const double gap = round (0.7 * size);
  const LlkRect well = { round ((look->width - LLK_BLOCKS_WIDTH * size) / 2 * look->scale) / look->scale,
                         round ((look->height - rows * size) / 2 * look->scale) / look->scale,
                         LLK_BLOCKS_WIDTH * size, rows * size };
  const double side = floor (fmax (1, fmin (fmax (5.2 * size, MIN_PANEL_WIDTH), well.x - 1.6 * gap)));

  return (LlkBlocksLayout){
    .field = { LLK_BLOCKS_WIDTH, LLK_BLOCKS_HEIGHT, well.x, well.y + size, size, size },
    .well = well,
    .left = { well.x - gap - side, well.y, side, well.height },
    .right = { well.x + well.width + gap, well.y, side, well.height },
  };
}

int
llk_blocks_get_height (const LlkBlocksState *state, int column)
{
  int height = LLK_BLOCKS_ROWS;

  while (height > 0 && state->cells[height - 1][column] == LLK_BLOCKS_NONE)
    height--;
  return height;
}
