#include "paint/room/llk-room-parts.h"

#include "paint/llk-room-art.h"

#include <math.h>

void
llk_room_paint_shape (cairo_t *cr, LlkColor top, LlkColor bottom)
{
  double left, upper, right, lower;

  cairo_path_extents (cr, &left, &upper, &right, &lower);
  /* The fill covers the inner half of the line, and the lines between shapes that overlap. */
  llk_draw_stroke_preserve (cr, 2 * LLK_ROOM_LINE, LLK_ROOM_INK, 1);
  llk_draw_fill_gradient (cr, (LlkRect){ left, upper, right - left, lower - upper }, top, bottom);
}

void
llk_room_paint_shaded (cairo_t *cr, LlkColor color)
{
  llk_room_paint_shape (cr, llk_color_mix (color, 0xffffff, 0.25), llk_color_mix (color, LLK_ROOM_INK, 0.1));
}

void
llk_room_paint_line (cairo_t *cr, double width, LlkColor color)
{
  llk_draw_stroke_preserve (cr, width + 2 * LLK_ROOM_LINE, LLK_ROOM_INK, 1);
  llk_draw_stroke (cr, width, color, 1);
}

void
llk_room_add_oval (cairo_t *cr, LlkPoint center, double x_radius, double y_radius)
{
  cairo_save (cr);
  cairo_translate (cr, center.x, center.y);
  cairo_scale (cr, x_radius, y_radius);
  llk_draw_circle (cr, (LlkPoint){ 0, 0 }, 1);
  cairo_restore (cr);
}

void
llk_room_draw_sparkle (cairo_t *cr, LlkPoint center, double radius, LlkColor color)
{
  llk_draw_enter (cr, center, radius);
  cairo_move_to (cr, 0, -1);
  for (int i = 0; i < 4; i++)
    {
      cairo_curve_to (cr, 0.12, -0.3, 0.3, -0.12, 1, 0);
      cairo_rotate (cr, G_PI_2);
    }
  llk_draw_fill (cr, color, 1);
  cairo_restore (cr);
}

void
llk_room_draw_grin (cairo_t *cr, LlkPoint top, double radius)
{
  llk_draw_enter (cr, top, radius);
  cairo_move_to (cr, -1, 0);
  cairo_curve_to (cr, -0.4, 0.1, 0.4, 0.1, 1, 0);
  cairo_curve_to (cr, 0.95, 1.45, -0.95, 1.45, -1, 0);
  cairo_close_path (cr);
  llk_draw_stroke_preserve (cr, 0.2, 0x6b2418, 1);
  cairo_clip (cr);
  cairo_paint (cr);
  llk_draw_circle (cr, (LlkPoint){ 0, 1.25 }, 0.7);
  llk_draw_fill (cr, 0xff7a70, 1);
  cairo_restore (cr);
}

PangoLayout *
llk_room_new_text (cairo_t *cr, const char *text, double size, gboolean is_bold)
{
  PangoLayout *layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font =
      pango_font_description_from_string ("Adwaita Sans, Cantarell, sans-serif");
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  pango_font_description_set_weight (font, is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size (font, fmax (1, size) * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_text (layout, valid, -1);
  return layout;
}

LlkColor
llk_seat_color (int seat)
{
  /* Those that have a like hue to the colour-blind differ in lightness. */
  static const LlkColor colors[LLK_N_SEAT_COLORS] = { 0xffd460, 0x7fd6ff, 0xff7454,
                                                      0x9c84ff, 0x5cf0b4, 0xf478b4 };

  return colors[(MAX (seat, 1) - 1) % LLK_N_SEAT_COLORS];
}
