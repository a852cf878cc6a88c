/* The face on the button that deals again. */

#include "games/mines/view/llk-mines-view.h"

#include <math.h>

#define INK 0x3d2a00

static void
draw_eye (cairo_t *cr, double x, LlkStatus status)
{
  if (status == LLK_STATUS_LOST)
    {
      llk_draw_star (cr, (LlkPoint){ x, -0.22 }, 0.25, 0.08, 4, G_PI_4);
      llk_draw_fill (cr, INK, 1);
    }
  else if (status == LLK_STATUS_WON)
    {
      cairo_arc (cr, x, -0.12, 0.19, G_PI, 0);
      llk_draw_stroke (cr, 0.13, INK, 1);
    }
  else
    {
      llk_draw_circle (cr, (LlkPoint){ x, -0.22 }, 0.13);
      llk_draw_fill (cr, INK, 1);
    }
}

void
llk_mines_view_draw_face (const LlkView *view, cairo_t *cr, LlkRect area)
{
  const LlkStatus status = ((const LlkMinesView *) view)->state->status;
  const double radius = fmin (area.width, area.height) * 0.43;

  cairo_translate (cr, llk_rect_center (area).x, llk_rect_center (area).y);
  cairo_scale (cr, radius, radius);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  llk_draw_circle (cr, (LlkPoint){ 0, 0 }, 1);
  llk_draw_fill_gradient (cr, (LlkRect){ -1, -1, 2, 2 }, 0xffe680,
                          status == LLK_STATUS_LOST ? 0xff8a50 : 0xffb61f);
  draw_eye (cr, -0.35, status);
  draw_eye (cr, 0.35, status);
  if (status == LLK_STATUS_WON)
    {
      cairo_arc (cr, 0, 0.15, 0.53, 0, G_PI);
      llk_draw_fill (cr, INK, 1);
      return;
    }
  if (status == LLK_STATUS_LOST)
    cairo_arc (cr, 0, 0.82, 0.48, G_PI * 1.25, G_PI * 1.75);
  else
    cairo_arc (cr, 0, 0.02, 0.54, G_PI * 0.2, G_PI * 0.8);
  llk_draw_stroke (cr, 0.13, INK, 1);
}
