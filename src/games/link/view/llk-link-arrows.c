#include "games/link/board/llk-link-movement.h"
#include "games/link/view/llk-link-view.h"

#include <math.h>

/* -1, 0 or 1: which way @cell slides along one axis. */
static int
get_slide (const LlkLinkField *field, LlkCell cell, gboolean vertical)
{
  const LlkLinkPacking packing =
      llk_link_field_get_packing (field, vertical, vertical ? cell.column : cell.row);
  const int bit = vertical ? cell.row : cell.column;

  return (int) (packing.to_end >> bit & 1) - (int) (packing.to_start >> bit & 1);
}

void
llk_link_draw_arrow (cairo_t *cr, LlkPoint center, double size, double angle)
{
  static const LlkPoint outline[] = { { 1, 0 },         { 0.1, 0.75 },  { 0.1, 0.27 }, { -0.95, 0.27 },
                                      { -0.95, -0.27 }, { 0.1, -0.27 }, { 0.1, -0.75 } };

  cairo_save (cr);
  cairo_translate (cr, center.x, center.y);
  cairo_rotate (cr, angle);
  for (gsize i = 0; i < G_N_ELEMENTS (outline); i++)
    cairo_line_to (cr, outline[i].x * size, outline[i].y * size);
  cairo_close_path (cr);
  cairo_restore (cr);

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  llk_draw_stroke_preserve (cr, size * 0.24, 0x6b3a05, 1);
  llk_draw_fill_gradient (cr, (LlkRect){ center.x - size, center.y - size, 2 * size, 2 * size }, 0xffe680,
                          0xffa816);
}

void
llk_link_draw_arrows (cairo_t *cr, LlkLinkRule rule, LlkRect board)
{
  g_autoptr (LlkLinkField) quarters = llk_link_shape_new (2, 2, rule);

  for (int i = 0; i < 4; i++)
    {
      const LlkCell cell = llk_link_field_cell (quarters, i);
      const int dx = get_slide (quarters, cell, FALSE);
      const int dy = get_slide (quarters, cell, TRUE);

      if (dx != 0 || dy != 0)
        llk_link_draw_arrow (cr,
                             (LlkPoint){ board.x + board.width * (0.25 + 0.5 * cell.column),
                                         board.y + board.height * (0.25 + 0.5 * cell.row) },
                             fmin (board.width, board.height) * 0.21, atan2 (dy, dx));
    }
}

static void
draw_chevron (cairo_t *cr, LlkPoint at, LlkPoint way, double size)
{
  if (way.x == 0 && way.y == 0)
    return;
  cairo_move_to (cr, at.x - size * (way.x / 2 + way.y), at.y - size * (way.y / 2 + way.x));
  cairo_line_to (cr, at.x + size * way.x / 2, at.y + size * way.y / 2);
  cairo_line_to (cr, at.x - size * (way.x / 2 - way.y), at.y - size * (way.y / 2 - way.x));
}

/* Arrows at both ends of each row and column, which show the direction that its tiles slide in. */
static void
draw_edge_arrows (cairo_t *cr, const LlkLinkField *field, const LlkGrid *grid, double alpha)
{
  const double unit = fmin (grid->cell_width, grid->cell_height);
  const double beyond = 0.74; /* from the middle of the last cell */

  for (int end = 0; end < 2; end++)
    {
      const LlkCell last = LLK_CELL (end * (field->width - 1), end * (field->height - 1));
      const double out = end == 0 ? -beyond : beyond;

      for (int column = 0; column < field->width; column++)
        draw_chevron (cr, llk_rect_center (llk_grid_rect (grid, column, last.row + out)),
                      (LlkPoint){ 0, get_slide (field, LLK_CELL (column, last.row), TRUE) }, unit * 0.15);
      for (int row = 0; row < field->height; row++)
        draw_chevron (cr, llk_rect_center (llk_grid_rect (grid, last.column + out, row)),
                      (LlkPoint){ get_slide (field, LLK_CELL (last.column, row), FALSE), 0 }, unit * 0.15);
    }
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  llk_draw_stroke (cr, fmax (1.5, unit * 0.06), 0xffe680, alpha);
}

void
llk_link_draw_edges (cairo_t *cr, const LlkLinkField *field, const LlkGrid *grid, gboolean contrast)
{
  const double unit = fmin (grid->cell_width, grid->cell_height);

  if (!field->outside)
    {
      llk_draw_rounded (cr, llk_rect_inset (llk_grid_bounds (grid), -unit * 0.12), unit * 0.24);
      llk_draw_stroke_preserve (cr, unit * 0.12, 0x4d545b, 1);
      llk_draw_stroke (cr, unit * 0.06, contrast ? 0xffffff : 0x8f979c, 1);
    }
  draw_edge_arrows (cr, field, grid, contrast ? 1 : 0.75);
}
