/* The props. Each has a dark outline and a light body or rim, so that it shows on any ground. */

#include "paint/llk-emblem.h"
#include "paint/llk-room-art.h"
#include "paint/room/llk-room-parts.h"

#include <math.h>

static void
draw_hint (cairo_t *cr)
{
  for (int i = -2; i <= 2; i++)
    {
      const double x = sin (i * 0.85), y = -cos (i * 0.85);

      cairo_move_to (cr, 0.75 * x, 0.75 * y - 0.06);
      cairo_line_to (cr, 0.87 * x, 0.87 * y - 0.06);
    }
  llk_draw_stroke (cr, 0.13, 0xffb219, 1);

  llk_draw_rounded (cr, (LlkRect){ -0.24, 0.5, 0.48, 0.41 }, 0.17);
  llk_room_paint_shape (cr, 0xf2f6fa, 0x93a4b8);
  llk_draw_polyline (cr, (LlkPoint[]){ { -0.22, 0.75 }, { 0.22, 0.72 } }, 2);
  llk_draw_stroke (cr, 0.05, LLK_ROOM_INK, 0.6);
  cairo_arc (cr, 0, -0.06, 0.52, 0.78 * G_PI, 2.22 * G_PI);
  cairo_curve_to (cr, 0.3, 0.38, 0.26, 0.44, 0.26, 0.54);
  cairo_line_to (cr, -0.26, 0.54);
  cairo_curve_to (cr, -0.26, 0.44, -0.3, 0.38, -0.4, 0.27);
  cairo_close_path (cr);
  llk_room_paint_shape (cr, 0xfff7b0, 0xffc226);
  llk_draw_polyline (
      cr, (LlkPoint[]){ { -0.08, 0.5 }, { -0.18, 0.04 }, { 0, 0.15 }, { 0.18, 0.04 }, { 0.08, 0.5 } }, 5);
  llk_draw_stroke (cr, 0.065, 0xdb7c0a, 1);
  cairo_arc (cr, 0, -0.06, 0.36, 1.08 * G_PI, 1.42 * G_PI);
  llk_draw_stroke (cr, 0.1, 0xffffff, 1);
}

static void
draw_bomb (cairo_t *cr)
{
  const LlkPoint middle = { -0.14, 0.22 };
  const LlkPoint spark = { 0.66, -0.64 };

  llk_draw_circle (cr, middle, 0.775);
  llk_draw_fill (cr, 0xdfe8f5, 0.9);
  cairo_move_to (cr, 0.18, -0.4);
  cairo_curve_to (cr, 0.26, -0.7, 0.42, -0.8, spark.x, spark.y);
  llk_room_paint_line (cr, 0.09, 0xf0cf96);
  llk_draw_enter (cr, middle, 1);
  cairo_rotate (cr, 0.48);
  llk_draw_rounded (cr, (LlkRect){ -0.19, -0.82, 0.38, 0.3 }, 0.06);
  llk_room_paint_shape (cr, 0xe6edf5, 0x8494ab);
  cairo_restore (cr);
  llk_draw_circle (cr, middle, 0.64);
  llk_room_paint_shape (cr, 0x7886b4, 0x2a304c);
  cairo_arc (cr, middle.x, middle.y, 0.44, 1.05 * G_PI, 1.36 * G_PI);
  llk_draw_stroke (cr, 0.13, 0xffffff, 0.85);
  cairo_arc (cr, middle.x, middle.y, 0.52, 0.1 * G_PI, 0.45 * G_PI);
  llk_draw_stroke (cr, 0.07, 0x8fa2d6, 0.5);
  llk_draw_star (cr, spark, 0.34, 0.18, 7, 0.2);
  llk_draw_fill (cr, 0xff6a2b, 1);
  llk_draw_star (cr, spark, 0.21, 0.11, 7, 0.2);
  llk_draw_fill (cr, 0xfff09a, 1);
}

static void
draw_ice (cairo_t *cr)
{
  cairo_save (cr);
  cairo_rotate (cr, -0.14);
  llk_draw_rounded (cr, (LlkRect){ -0.76, -0.78, 1.52, 1.56 }, 0.3);
  llk_draw_stroke_preserve (cr, 2 * LLK_ROOM_LINE, 0x17497a, 1);
  llk_draw_fill_gradient (cr, (LlkRect){ -1, -0.8, 2, 1.6 }, 0xe6faff, 0x6fc4f5);
  llk_draw_rounded (cr, (LlkRect){ -0.66, -0.68, 1.32, 1.32 }, 0.22);
  llk_draw_fill_gradient (cr, (LlkRect){ -1, -0.7, 2, 1.4 }, 0x62c6f7, 0x2384d8);
  cairo_translate (cr, 0, -0.02);
  for (int arm = 0; arm < 6; arm++)
    {
      cairo_move_to (cr, 0, 0);
      cairo_line_to (cr, 0, -0.54);
      cairo_move_to (cr, -0.14, -0.44);
      cairo_line_to (cr, 0, -0.31);
      cairo_line_to (cr, 0.14, -0.44);
      cairo_rotate (cr, G_PI / 3);
    }
  llk_draw_stroke (cr, 0.095, 0xffffff, 1);
  cairo_restore (cr);
  llk_room_draw_sparkle (cr, (LlkPoint){ 0.6, -0.7 }, 0.28, 0xffffff);
}

static void
draw_tile (cairo_t *cr, LlkPoint center, double angle)
{
  llk_draw_enter (cr, center, 1);
  cairo_rotate (cr, angle);
  llk_draw_rounded (cr, (LlkRect){ -0.39, -0.52, 0.78, 1.04 }, 0.15);
  llk_room_paint_shape (cr, 0xe8c48a, 0xd9a55c);
  llk_draw_rounded (cr, (LlkRect){ -0.39, -0.52, 0.78, 0.91 }, 0.15);
  llk_draw_fill_gradient (cr, (LlkRect){ -1, -0.5, 2, 0.9 }, 0xffffff, 0xfff1d4);
  llk_emblem_heart (cr, (LlkPoint){ 0, -0.07 }, 0.29, TRUE);
  cairo_restore (cr);
}

static void
draw_pairs (cairo_t *cr)
{
  const LlkPoint badge = { 0, 0.53 };

  draw_tile (cr, (LlkPoint){ -0.43, -0.24 }, -0.2);
  draw_tile (cr, (LlkPoint){ 0.43, -0.24 }, 0.2);
  llk_draw_circle (cr, badge, 0.39);
  llk_room_paint_shape (cr, 0xc07cff, 0x8338d8);
  cairo_move_to (cr, badge.x - 0.21, badge.y);
  cairo_rel_line_to (cr, 0.42, 0);
  cairo_move_to (cr, badge.x, badge.y - 0.21);
  cairo_rel_line_to (cr, 0, 0.42);
  llk_draw_stroke (cr, 0.15, 0xffffff, 1);
}

void
llk_room_art_prop (cairo_t *cr, LlkPoint center, double radius, const char *id)
{
  static const struct
  {
    const char *id;
    void (*draw) (cairo_t *cr);
  } props[] = { { "hint", draw_hint }, { "bomb", draw_bomb }, { "ice", draw_ice }, { "pairs", draw_pairs } };

  cairo_new_path (cr);
  llk_draw_enter (cr, center, fmax (radius, LLK_ROOM_MIN_RADIUS));
  for (gsize i = 0; i < G_N_ELEMENTS (props); i++)
    if (g_strcmp0 (id, props[i].id) == 0)
      props[i].draw (cr);
  cairo_restore (cr);
}
