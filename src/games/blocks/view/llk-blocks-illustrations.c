#include "games/blocks/play/llk-blocks-piece.h"
#include "games/blocks/view/llk-blocks-view.h"

#include <math.h>

/* Draws the illustrations and the background of Blocks. */

#define PICTURE_ROWS 6
#define PATTERN_CELL 44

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

typedef struct
{
  const char *id;
  LlkColor top;
  LlkColor bottom;
} Background;

static Background
find_background (const LlkBlocksView *self)
{
  static const Background fixed[] = { { "grey", 0x8c8e92, 0x5c5e63 },
                                      { "green", 0x2f9058, 0x145434 },
                                      { "red", 0xb83a3c, 0x6c1822 } };

  for (guint i = 0; i < G_N_ELEMENTS (fixed); i++)
    if (g_str_equal (fixed[i].id, self->background))
      return fixed[i];
  return self->parent.look.dark ? (Background){ NULL, 0x2e3454, 0x202236 }
                                : (Background){ NULL, 0xdfe8f8, 0xb4c2e4 };
}

void
llk_blocks_view_paint_background (const LlkView *view, cairo_t *cr)
{
  const Background background = find_background ((const LlkBlocksView *) view);
  const double size = fmax (PATTERN_CELL / 2.0, round (view->look.height / 1000.0 * PATTERN_CELL));

  llk_draw_set_gradient (cr, llk_view_get_area (view), background.top, background.bottom);
  cairo_paint (cr);

  /* Faint pieces, scattered on a staggered lattice. */
  llk_draw_set_color (cr, 0xffffff, background.id == NULL && !view->look.dark ? 0.24 : 0.045);
  for (int row = 0; row * 4 * size < view->look.height; row++)
    for (int column = 0; (column * 5 - 3) * size < view->look.width; column++)
      {
        const LlkBlocksPiece piece = { .shape = LLK_BLOCKS_I + (column * 2 + row * 3) % 7,
                                       .turn = (column + row * row) % 4 };
        LlkCell cells[4];

        llk_blocks_piece_get_cells (piece, cells);
        for (guint i = 0; i < 4; i++)
          {
            const LlkRect rect = { (column * 5 - row % 2 * 2 + cells[i].column) * size,
                                   (row * 4 + cells[i].row) * size, size, size };

            llk_draw_rounded (cr, llk_rect_inset (rect, 0.05 * size), 0.16 * size);
          }
        cairo_fill (cr);
      }
}
