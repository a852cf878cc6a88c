#include "games/blocks/play/llk-blocks-piece.h"
#include "games/blocks/view/llk-blocks-view.h"

/* Draws the pictures of the welcome, pause and result screens. */

#define PICTURE_ROWS 6

static const char *const welcome[PICTURE_ROWS] = { "....TTT...", ".....T....", "I.........",
                                                   "IJ......OO", "IJJJ...LOO", "IZZSS.LLLT" };
static const char *const won[PICTURE_ROWS] = { "..OOOOOO..", "LLOOOOOOLL", "L.OOOOOO.L",
                                               ".L.OOOO.L.", "....OO....", "..JJJJJJ.." };
static const char *const paused[PICTURE_ROWS] = { "..........", "..II..II..", "..II..II..",
                                                  "..II..II..", "..II..II..", ".........." };

static LlkBlocksShape
get_shape (LlkScene scene, int column, int row)
{
  if (scene == LLK_SCENE_PAUSED)
    return llk_blocks_shape_from_letter (paused[row][column]);
  return llk_blocks_shape_from_letter ((scene == LLK_SCENE_WON ? won : welcome)[row][column]);
}

/* A lost game shows the player's own stack, and so does one that ran out with no line cleared. */
void
llk_blocks_view_illustrate (LlkView *view, LlkScene scene, cairo_t *cr, LlkRect area)
{
  const LlkBlocksView *self = (const LlkBlocksView *) view;
  const gboolean shows_stack = scene == LLK_SCENE_LOST || (scene == LLK_SCENE_WON && self->state->lines == 0);
  const int rows = shows_stack ? LLK_BLOCKS_HEIGHT + 1 : PICTURE_ROWS;
  const LlkGrid grid =
      llk_grid_fit (LLK_BLOCKS_WIDTH, rows, area, view->look.scale, &(LlkGridStyle){ 1, 1, 44, 0.5 });
  g_auto (LlkBlocksArt) art = { 0 };

  llk_blocks_art_prepare (&art, self->style, grid.cell_width, &view->look);
  llk_draw_rounded (cr, llk_rect_inset (llk_grid_bounds (&grid), -0.35 * art.size), 0.5 * art.size);
  llk_draw_set_color (cr, 0x000000, 1);
  cairo_fill_preserve (cr);
  llk_draw_stroke (cr, 0.12 * art.size, 0x3c4152, 1);
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < LLK_BLOCKS_WIDTH; column++)
      {
        const LlkBlocksShape shape = shows_stack ? self->state->cells[LLK_BLOCKS_HEIGHT - row][column]
                                                 : get_shape (scene, column, row);
        const LlkPoint corner = llk_grid_corner (&grid, column, row);

        if (shape != LLK_BLOCKS_NONE)
          llk_stamp_draw (llk_blocks_art_get_stamp (&art, shape, corner, 1), cr);
      }
}
