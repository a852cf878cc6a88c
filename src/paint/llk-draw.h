#pragma once

#include <pango/pangocairo.h>

/* Geometry types and cairo helpers. */

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_pattern_t, cairo_pattern_destroy)

typedef guint32 LlkColor; /* 0xRRGGBB */

typedef struct
{
  double x;
  double y;
} LlkPoint;

typedef struct
{
  double x;
  double y;
  double width;
  double height;
} LlkRect;

/* A cached image and where to paint it. At zoom 1 it lies on whole device pixels, so painting it is a sharp
 * and fast copy. */
typedef struct
{
  cairo_surface_t *image;
  LlkPoint corner;
  double zoom; /* about its middle */
  double alpha;
} LlkStamp;

static inline gboolean
llk_stamp_shows (LlkStamp stamp)
{
  return stamp.zoom >= 0.05 && stamp.alpha > 0;
}

LlkRect llk_stamp_get_bounds (LlkStamp stamp);

/* Leaves the image as the source of @cr. */
void llk_stamp_draw (LlkStamp stamp, cairo_t *cr);

static inline LlkPoint
llk_rect_center (LlkRect rect)
{
  return (LlkPoint){ rect.x + rect.width / 2, rect.y + rect.height / 2 };
}

static inline LlkRect
llk_rect_around (LlkPoint center, double width, double height)
{
  return (LlkRect){ center.x - width / 2, center.y - height / 2, width, height };
}

static inline LlkRect
llk_rect_inset (LlkRect rect, double by)
{
  return (LlkRect){ rect.x + by, rect.y + by, rect.width - 2 * by, rect.height - 2 * by };
}

static inline gboolean
llk_rect_equal (LlkRect one, LlkRect other)
{
  return one.x == other.x && one.y == other.y && one.width == other.width && one.height == other.height;
}

static inline gboolean
llk_rect_contains (LlkRect rect, LlkPoint point)
{
  return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y
         && point.y < rect.y + rect.height;
}

LlkColor llk_color_mix (LlkColor from, LlkColor to, double amount);

void llk_draw_set_color (cairo_t *cr, LlkColor color, double alpha);

/* Sets a source that runs from @top to @bottom down @rect. */
void llk_draw_set_gradient (cairo_t *cr, LlkRect rect, LlkColor top, LlkColor bottom);
void llk_draw_add_stop (cairo_pattern_t *gradient, double offset, LlkColor color, double alpha);

/* Saves @cr, moves its origin to @center, scales it by @unit and makes its lines round. */
void llk_draw_enter (cairo_t *cr, LlkPoint center, double unit);

/* These add to the path. */
void llk_draw_rounded (cairo_t *cr, LlkRect rect, double radius);
void llk_draw_circle (cairo_t *cr, LlkPoint center, double radius);
void llk_draw_star (cairo_t *cr, LlkPoint center, double outer, double inner, int n_points, double angle);

/* Begins a new path, to be stroked with round ends and corners. */
void llk_draw_polyline (cairo_t *cr, const LlkPoint *points, guint n_points);

/* These set the source, and the line's width, and paint the path with them. */
void llk_draw_fill (cairo_t *cr, LlkColor color, double alpha);
void llk_draw_fill_gradient (cairo_t *cr, LlkRect rect, LlkColor top, LlkColor bottom);
void llk_draw_stroke (cairo_t *cr, double width, LlkColor color, double alpha);
void llk_draw_stroke_preserve (cairo_t *cr, double width, LlkColor color, double alpha);

void llk_draw_fill_rounded (cairo_t *cr, LlkRect rect, double radius, LlkColor color, double alpha);

/* Draws bold text in the current source, centred on @center and made smaller if it is wider than @max_width.
 */
void llk_draw_label (cairo_t *cr, const char *text, LlkPoint center, double size, double max_width);

/* A transparent image of at least @width by @height, with @scale device pixels to the unit. */
cairo_surface_t *llk_draw_new_image (double width, double height, double scale);
