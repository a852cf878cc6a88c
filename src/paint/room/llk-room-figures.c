/* The people and robots in a room's pictures. */

#include "paint/llk-room-art.h"
#include "paint/room/llk-room-parts.h"

void
llk_room_draw_robot_head (cairo_t *cr, LlkPoint center, double radius, LlkColor color)
{
  llk_draw_enter (cr, center, radius);
  llk_draw_polyline (cr, (LlkPoint[]){ { 0, -0.8 }, { 0, -0.4 } }, 2);
  llk_draw_stroke (cr, 0.13, LLK_ROOM_INK, 1);
  llk_draw_circle (cr, (LlkPoint){ 0, -0.84 }, 0.13);
  llk_room_paint_shape (cr, 0xff8a80, 0xe02d22);
  llk_draw_rounded (cr, (LlkRect){ -0.95, -0.14, 1.9, 0.5 }, 0.14);
  llk_room_paint_shaded (cr, color);
  llk_draw_rounded (cr, (LlkRect){ -0.75, -0.5, 1.5, 1.22 }, 0.42);
  llk_room_paint_shape (cr, 0xffffff, 0xc9d8e6);
  llk_draw_rounded (cr, (LlkRect){ -0.6, -0.3, 1.2, 0.84 }, 0.3);
  llk_draw_fill_gradient (cr, (LlkRect){ -1, -0.3, 2, 0.84 }, 0x1c2a44, 0x324a70);
  for (int side = -1; side <= 1; side += 2)
    llk_room_add_oval (cr, (LlkPoint){ side * 0.29, 0.03 }, 0.125, 0.17);
  llk_draw_fill (cr, 0x9ff6ff, 1);
  cairo_arc (cr, 0, 0.17, 0.2, 0.25 * G_PI, 0.75 * G_PI);
  llk_draw_stroke (cr, 0.07, 0x9ff6ff, 1);
  cairo_restore (cr);
}

static void
draw_shoulders (cairo_t *cr, LlkColor color)
{
  cairo_move_to (cr, -0.6, 0.88);
  cairo_curve_to (cr, -0.62, 0.05, 0.62, 0.05, 0.6, 0.88);
  cairo_curve_to (cr, 0.5, 1, -0.5, 1, -0.6, 0.88);
  cairo_close_path (cr);
  llk_room_paint_shaded (cr, color);
}

void
llk_room_draw_robot (cairo_t *cr, LlkPoint center, double radius, int seat)
{
  llk_draw_enter (cr, center, radius);
  draw_shoulders (cr, llk_seat_color (seat));
  llk_draw_fill_rounded (cr, (LlkRect){ -0.28, 0.56, 0.56, 0.24 }, 0.12, 0x1c2a44, 1);
  for (int i = -1; i <= 1; i++)
    llk_draw_circle (cr, (LlkPoint){ i * 0.15, 0.68 }, 0.05);
  llk_draw_fill (cr, 0x9ff6ff, 1);
  llk_room_draw_robot_head (cr, (LlkPoint){ 0, -0.2 }, 0.78, llk_seat_color (seat));
  cairo_restore (cr);
}

static void
draw_face (cairo_t *cr)
{
  for (int side = -1; side <= 1; side += 2)
    {
      llk_room_add_oval (cr, (LlkPoint){ side * 0.36, 0.03 }, 0.11, 0.07);
      llk_draw_fill (cr, 0xff6a5c, 0.45);
      llk_room_add_oval (cr, (LlkPoint){ side * 0.22, -0.14 }, 0.068, 0.09);
      llk_draw_fill (cr, 0x2a1810, 1);
      llk_draw_circle (cr, (LlkPoint){ side * 0.22 + 0.02, -0.175 }, 0.026);
      llk_draw_fill (cr, 0xffffff, 1);
    }
  llk_room_draw_grin (cr, (LlkPoint){ 0, 0.02 }, 0.14);
}

void
llk_room_draw_person (cairo_t *cr, LlkPoint center, double radius, int seat, gboolean is_waving)
{
  static const struct
  {
    LlkColor skin;
    LlkColor hair;
    gboolean has_buns;
  } looks[] = { { 0xffd9b3, 0x7a4526, FALSE }, { 0xf7c99b, 0x3a3448, TRUE }, { 0xc98a5a, 0x3d2a22, FALSE } };
  const gsize look = (gsize) (seat - 1) % G_N_ELEMENTS (looks);

  llk_draw_enter (cr, center, radius);
  if (is_waving)
    {
      llk_draw_polyline (cr, (LlkPoint[]){ { -0.3, 0.6 }, { -0.68, 0.42 }, { -0.83, 0.12 } }, 3);
      llk_room_paint_line (cr, 0.24, llk_seat_color (seat));
      llk_room_add_oval (cr, (LlkPoint){ -0.88, -0.04 }, 0.15, 0.18);
      llk_room_paint_shaded (cr, looks[look].skin);
    }
  draw_shoulders (cr, llk_seat_color (seat));
  llk_draw_star (cr, (LlkPoint){ 0, 0.68 }, 0.17, 0.085, 5, 0);
  llk_draw_fill (cr, 0xffffff, 0.9);

  for (int side = -1; looks[look].has_buns && side <= 1; side += 2)
    llk_draw_circle (cr, (LlkPoint){ side * 0.46, -0.72 }, 0.21);
  llk_room_add_oval (cr, (LlkPoint){ 0, -0.33 }, 0.6, 0.54);
  llk_room_paint_shaded (cr, looks[look].hair);
  llk_room_add_oval (cr, (LlkPoint){ 0, -0.14 }, 0.53, 0.46);
  llk_room_paint_shaded (cr, looks[look].skin);

  /* The fringe. */
  cairo_move_to (cr, -0.59, -0.2);
  cairo_curve_to (cr, -0.66, -0.98, 0.66, -0.98, 0.59, -0.2);
  cairo_curve_to (cr, 0.42, -0.24, 0.26, -0.36, 0.18, -0.5);
  cairo_curve_to (cr, 0, -0.34, -0.34, -0.3, -0.59, -0.2);
  llk_draw_fill_gradient (cr, (LlkRect){ -1, -0.87, 2, 0.8 },
                          llk_color_mix (looks[look].hair, 0xffffff, 0.25), looks[look].hair);
  draw_face (cr);
  cairo_restore (cr);
}
