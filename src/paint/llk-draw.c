#include "paint/llk-draw.h"

#include <math.h>

static double
channel (LlkColor color, int shift)
{
  return ((color >> shift) & 0xff) / 255.0;
}

LlkColor
llk_color_mix (LlkColor from, LlkColor to, double amount)
{
  LlkColor mixed = 0;

  for (int shift = 0; shift < 24; shift += 8)
    mixed |= (LlkColor) lround (255 * (channel (from, shift) * (1 - amount) + channel (to, shift) * amount))
             << shift;
  return mixed;
}

void
llk_draw_set_color (cairo_t *cr, LlkColor color, double alpha)
{
  cairo_set_source_rgba (cr, channel (color, 16), channel (color, 8), channel (color, 0), alpha);
}

void
llk_draw_add_stop (cairo_pattern_t *gradient, double offset, LlkColor color, double alpha)
{
  cairo_pattern_add_color_stop_rgba (gradient, offset, channel (color, 16), channel (color, 8),
                                     channel (color, 0), alpha);
}

void
llk_draw_set_gradient (cairo_t *cr, LlkRect rect, LlkColor top, LlkColor bottom)
{
  g_autoptr (cairo_pattern_t) gradient = cairo_pattern_create_linear (0, rect.y, 0, rect.y + rect.height);

  llk_draw_add_stop (gradient, 0, top, 1);
  llk_draw_add_stop (gradient, 1, bottom, 1);
  cairo_set_source (cr, gradient);
}

void
llk_draw_rounded (cairo_t *cr, LlkRect rect, double radius)
{
  const double r = fmax (0, fmin (radius, fmin (rect.width, rect.height) / 2));

  cairo_new_sub_path (cr);
  cairo_arc (cr, rect.x + rect.width - r, rect.y + r, r, -G_PI_2, 0);
  cairo_arc (cr, rect.x + rect.width - r, rect.y + rect.height - r, r, 0, G_PI_2);
  cairo_arc (cr, rect.x + r, rect.y + rect.height - r, r, G_PI_2, G_PI);
  cairo_arc (cr, rect.x + r, rect.y + r, r, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
llk_draw_circle (cairo_t *cr, LlkPoint center, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, center.x, center.y, radius, 0, 2 * G_PI);
}

void
llk_draw_star (cairo_t *cr, LlkPoint center, double outer, double inner, int n_points, double angle)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < 2 * n_points; i++)
    {
      const double radius = i % 2 == 0 ? outer : inner;
      const double turn = angle + i * G_PI / n_points;

      cairo_line_to (cr, center.x + radius * sin (turn), center.y - radius * cos (turn));
    }
  cairo_close_path (cr);
}

void
llk_draw_label (cairo_t *cr, const char *text, LlkPoint center, double size, double max_width)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font =
      pango_font_description_from_string ("Adwaita Sans, Cantarell, sans-serif Bold");
  PangoRectangle box;

  pango_font_description_set_absolute_size (font, fmax (1, size) * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_extents (layout, NULL, &box);
  if (box.width > max_width)
    {
      pango_font_description_set_absolute_size (font, fmax (1, size * max_width / box.width) * PANGO_SCALE);
      pango_layout_set_font_description (layout, font);
      pango_layout_get_pixel_extents (layout, NULL, &box);
    }

  /* Line boxes differ from font to font; the baseline and the height of a capital hardly do. */
  cairo_move_to (cr, center.x - box.width / 2.0,
                 center.y
                     + (0.35 * pango_font_description_get_size (font) - pango_layout_get_baseline (layout))
                           / PANGO_SCALE);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

cairo_surface_t *
llk_draw_new_image (double width, double height, double scale)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) ceil (width * scale),
                                                       (int) ceil (height * scale));

  cairo_surface_set_device_scale (image, scale, scale);
  return image;
}

void
llk_draw_clip (cairo_t *cr, const cairo_region_t *region)
{
  for (int i = 0; i < cairo_region_num_rectangles (region); i++)
    {
      cairo_rectangle_int_t box;

      cairo_region_get_rectangle (region, i, &box);
      cairo_rectangle (cr, box.x, box.y, box.width, box.height);
    }
  cairo_clip (cr);
}
