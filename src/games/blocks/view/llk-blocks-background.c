#include "games/blocks/play/llk-blocks-piece.h"
#include "games/blocks/view/llk-blocks-view.h"

#include <math.h>

#define PATTERN_CELL 44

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
