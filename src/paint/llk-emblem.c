#include "paint/llk-emblem.h"

#include <math.h>

#define SEAL_COLOR 0xd7362c
#define MIN_RADIUS 0.1 /* cairo cannot scale by 0 */

void
llk_emblem_heart (cairo_t *cr, LlkPoint center, double radius, gboolean is_full)
{
  llk_draw_enter (cr, center, MAX (radius, MIN_RADIUS));
  cairo_move_to (cr, 0, -0.5);
  cairo_curve_to (cr, 0.25, -1.05, 0.98, -0.85, 0.95, -0.22);
  cairo_curve_to (cr, 0.92, 0.25, 0.3, 0.6, 0, 0.88);
  cairo_curve_to (cr, -0.3, 0.6, -0.92, 0.25, -0.95, -0.22);
  cairo_curve_to (cr, -0.98, -0.85, -0.25, -1.05, 0, -0.5);
  if (is_full)
    {
      llk_draw_fill_gradient (cr, (LlkRect){ -1, -0.8, 2, 1.7 }, 0xff8a80, 0xe02d22);
      cairo_arc (cr, -0.4, -0.25, 0.33, G_PI, 1.45 * G_PI);
    }
  llk_draw_stroke (cr, 0.13, 0xffffff, 0.7);
  cairo_restore (cr);
}

void
llk_emblem_star (cairo_t *cr, LlkPoint center, double radius, gboolean is_full)
{
  llk_draw_enter (cr, center, MAX (radius, MIN_RADIUS));
  cairo_set_line_width (cr, 0.16);
  for (int layer = is_full ? 2 : -1; layer >= 0; layer--)
    {
      llk_draw_star (cr, (LlkPoint){ 0, layer * 0.06 }, 1, 0.52, 5, 0);
      if (layer == 0)
        llk_draw_set_gradient (cr, (LlkRect){ -1, -1, 2, 2 }, 0xfff09a, 0xffb219);
      else
        llk_draw_set_color (cr, layer == 1 ? 0xc9770c : 0x001410, layer == 1 ? 1 : 0.2);
      cairo_fill_preserve (cr);
      cairo_stroke (cr);
    }
  llk_draw_star (cr, (LlkPoint){ 0, 0 }, is_full ? 0.62 : 0.96, is_full ? 0.32 : 0.5, 5, 0);
  llk_draw_set_color (cr, is_full ? 0xffffff : 0x101820, is_full ? 0.4 : 0.6);
  cairo_fill_preserve (cr);
  llk_draw_stroke (cr, 0.1, 0xffffff, is_full ? 0 : 0.6);
  cairo_restore (cr);
}

void
llk_emblem_seal (cairo_t *cr, LlkPoint center, double radius, gboolean is_solid)
{
  const LlkColor ink = is_solid ? 0xfff6e0 : SEAL_COLOR;

  llk_draw_enter (cr, center, MAX (radius, MIN_RADIUS));
  cairo_rotate (cr, -0.18);
  llk_draw_star (cr, (LlkPoint){ 0, 0 }, 1, 0.9, 16, 0);
  llk_draw_stroke_preserve (cr, 0.1, SEAL_COLOR, 1);
  llk_draw_fill (cr, is_solid ? SEAL_COLOR : 0xfff6e0, 1);
  llk_draw_circle (cr, (LlkPoint){ 0, 0 }, 0.72);
  llk_draw_stroke (cr, 0.06, ink, 1);
  cairo_move_to (cr, -0.36, 0.02);
  cairo_line_to (cr, -0.1, 0.3);
  cairo_line_to (cr, 0.38, -0.26);
  llk_draw_stroke (cr, 0.19, ink, 1);
  cairo_restore (cr);
}

static void
add_flag_corner (cairo_t *cr, int column, int row)
{
  cairo_line_to (cr, -0.7 + column * 0.4, -0.85 + row * 0.36 + 0.09 * sin (column * 1.5));
}

void
llk_emblem_flag (cairo_t *cr, LlkPoint center, double radius)
{
  llk_draw_enter (cr, center, radius);
  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 4; column++)
      {
        add_flag_corner (cr, column, row);
        add_flag_corner (cr, column + 1, row);
        add_flag_corner (cr, column + 1, row + 1);
        add_flag_corner (cr, column, row + 1);
        llk_draw_fill (cr, (row + column) % 2 == 0 ? 0xffffff : 0x30343c, 1);
      }
  llk_draw_polyline (cr, (LlkPoint[]){ { -0.74, -0.92 }, { -0.74, 0.95 } }, 2);
  llk_draw_stroke (cr, 0.13, 0xffd460, 1);
  cairo_restore (cr);
}
