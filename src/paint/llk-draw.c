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
llk_draw_enter (cairo_t *cr, LlkPoint center, double unit)
{
  cairo_save (cr);
  cairo_translate (cr, center.x, center.y);
  cairo_scale (cr, unit, unit);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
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
llk_draw_polyline (cairo_t *cr, const LlkPoint *points, guint n_points)
{
  cairo_new_path (cr);
  for (guint i = 0; i < n_points; i++)
    cairo_line_to (cr, points[i].x, points[i].y);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
}

void
llk_draw_fill (cairo_t *cr, LlkColor color, double alpha)
{
  llk_draw_set_color (cr, color, alpha);
  cairo_fill (cr);
}

void
llk_draw_fill_gradient (cairo_t *cr, LlkRect rect, LlkColor top, LlkColor bottom)
{
  llk_draw_set_gradient (cr, rect, top, bottom);
  cairo_fill (cr);
}

void
llk_draw_stroke_preserve (cairo_t *cr, double width, LlkColor color, double alpha)
{
  cairo_set_line_width (cr, width);
  llk_draw_set_color (cr, color, alpha);
  cairo_stroke_preserve (cr);
}

void
llk_draw_stroke (cairo_t *cr, double width, LlkColor color, double alpha)
{
  llk_draw_stroke_preserve (cr, width, color, alpha);
  cairo_new_path (cr);
}

void
llk_draw_fill_rounded (cairo_t *cr, LlkRect rect, double radius, LlkColor color, double alpha)
{
  llk_draw_rounded (cr, rect, radius);
  llk_draw_fill (cr, color, alpha);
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
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) ceil (width * scale - 0.001), (int) ceil (height * scale - 0.001));

  cairo_surface_set_device_scale (image, scale, scale);
  return image;
}

/* Where the image lies before it is zoomed. */
static LlkRect
get_place (LlkStamp stamp)
{
  double scale;

  cairo_surface_get_device_scale (stamp.image, &scale, NULL);
  return (LlkRect){ round (stamp.corner.x * scale) / scale, round (stamp.corner.y * scale) / scale,
                    cairo_image_surface_get_width (stamp.image) / scale,
                    cairo_image_surface_get_height (stamp.image) / scale };
}

LlkRect
llk_stamp_get_bounds (LlkStamp stamp)
{
  const LlkRect place = get_place (stamp);

  /* Resampling blurs the edge outwards. */
  if (stamp.zoom != 1)
    return llk_rect_around (llk_rect_center (place), (place.width + 2) * stamp.zoom,
                            (place.height + 2) * stamp.zoom);
  return place;
}

void
llk_stamp_draw (LlkStamp stamp, cairo_t *cr)
{
  const LlkRect place = get_place (stamp);
  const LlkPoint middle = llk_rect_center (place);
  cairo_matrix_t matrix;

  if (!llk_stamp_shows (stamp))
    return;
  cairo_get_matrix (cr, &matrix);
  if (stamp.zoom != 1)
    {
      cairo_translate (cr, middle.x * (1 - stamp.zoom), middle.y * (1 - stamp.zoom));
      cairo_scale (cr, stamp.zoom, stamp.zoom);
    }
  cairo_set_source_surface (cr, stamp.image, place.x, place.y);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint_with_alpha (cr, stamp.alpha);
  cairo_set_matrix (cr, &matrix);
}
