/* The line and the bursts of a link, which get richer with its heat. */

#include "games/link/view/llk-link-view.h"

#include <math.h>

#define BURST_MS 420 /* and its line's sparkles */
#define RING_HEAT 0.3

static const LlkLineStyle *
get_line_style (const LlkLinkView *self)
{
  return self->parent.look.contrast ? llk_line_style_find (NULL) : self->line_style;
}

static void
draw_seat_line (cairo_t *cr, const LlkLine *line, int seat)
{
  llk_draw_polyline (cr, line->points, line->n_points);
  llk_draw_stroke_preserve (cr, line->width * 2.6, llk_seat_color (seat), 0.3);
  llk_draw_stroke (cr, line->width * 1.4, llk_seat_color (seat), 1);
}

void
llk_link_draw_beam (cairo_t *cr, const LlkPoint *points, guint n_points, double width)
{
  llk_line_style_draw (llk_line_style_find (NULL), cr, &(LlkLine){ points, n_points, width });
}

static void
drop_segments (LlkLinkBeam *beam)
{
  for (gsize i = 0; i < G_N_ELEMENTS (beam->segments); i++)
    g_clear_pointer (&beam->segments[i].image, cairo_surface_destroy);
}

void
llk_link_view_drop_beam_images (LlkLinkView *self)
{
  for (int i = 0; i < LLK_LINK_N_BEAMS; i++)
    drop_segments (&self->beams[i]);
}

/* Takes the place of the oldest. */
static LlkLinkBeam *
take_beam (LlkLinkView *self)
{
  LlkLinkBeam *beam = &self->beams[self->next_beam++ % LLK_LINK_N_BEAMS];

  drop_segments (beam);
  return beam;
}

void
llk_link_view_add_beam (LlkLinkView *self, LlkLinkPair pair, int seat)
{
  LlkLinkBeam *beam = take_beam (self);
  const LlkView *view = &self->parent;

  llk_link_find_path (self->state->field, pair.from, pair.to, &beam->path);
  beam->seat = seat;
  beam->heat = seat == 0 ? llk_link_view_get_heat (self) : 0;
  beam->span = llk_view_readable_span (view, LLK_LINK_BEAM_MS);
  beam->burst = llk_view_span (view, 0, beam->heat > 0 ? BURST_MS : 0);
}

void
llk_link_view_add_burst (LlkLinkView *self, LlkCell cell)
{
  *take_beam (self) = (LlkLinkBeam){ .path = { .points = { cell }, .n_points = 1 },
                                     .heat = 1,
                                     .span = llk_view_span (&self->parent, 0, LLK_LINK_BEAM_MS),
                                     .burst = llk_view_span (&self->parent, 0, BURST_MS) };
}

/* The box around the segment that ends at @to, on whole device pixels. */
static LlkRect
get_segment_box (const LlkPoint *to, double margin, double scale)
{
  const LlkPoint from = to[-1];
  const double left = floor ((fmin (from.x, to->x) - margin) * scale) / scale;
  const double top = floor ((fmin (from.y, to->y) - margin) * scale) / scale;

  return (LlkRect){ left, top, ceil ((fmax (from.x, to->x) + margin) * scale) / scale - left,
                    ceil ((fmax (from.y, to->y) + margin) * scale) / scale - top };
}

/* The part of @line around the segment that ends at its point @end. A corner belongs to the earlier. */
static LlkStamp
render_segment (const LlkLinkView *self, const LlkLine *line, guint end, int seat)
{
  const double margin = LLK_LINE_REACH * line->width;
  const double scale = self->parent.look.scale;
  const LlkRect box = get_segment_box (&line->points[end], margin, scale);
  const LlkStamp stamp = { llk_draw_new_image (box.width, box.height, scale), { box.x, box.y }, 1, 1 };
  g_autoptr (cairo_t) cr = cairo_create (stamp.image);

  cairo_translate (cr, -box.x, -box.y);
  if (seat != 0)
    draw_seat_line (cr, line, seat);
  else
    llk_line_style_draw (get_line_style (self), cr, line);
  if (end > 1)
    {
      const LlkRect before = get_segment_box (&line->points[end - 1], margin, scale);

      cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
      cairo_rectangle (cr, before.x, before.y, before.width, before.height);
      cairo_fill (cr);
    }
  return stamp;
}

/* A line is rendered once and then only fades, so a frame costs the same in every style. A stamp costs as
 * much as its bounding box, so each segment is one. */
static void
add_line (const LlkLinkView *self, LlkDisplayList *display_list, LlkLinkBeam *beam, const LlkLine *line,
          double alpha)
{
  for (guint end = 1; end < line->n_points; end++)
    {
      LlkStamp *segment = &beam->segments[end - 1];

      if (segment->image == NULL)
        *segment = render_segment (self, line, end, beam->seat);
      segment->alpha = alpha;
      llk_display_list_add_stamp (display_list, *segment);
    }
}

static void
draw_sparks (const LlkLineStyle *style, cairo_t *cr, LlkPoint center, double unit, double t, int twist)
{
  const int n_sparks = 8;

  for (int i = 0; i < n_sparks; i++)
    {
      const double angle = twist + i * 2 * G_PI / n_sparks;
      const double distance = unit * (0.3 + llk_ease_out (t) * (i % 2 == 0 ? 0.55 : 0.32));
      const double size = unit * (i % 2 == 0 ? 0.13 : 0.09) * sin (G_PI * sqrt (t));

      llk_line_style_draw_spark (
          style, cr, i, (LlkPoint){ center.x + distance * cos (angle), center.y + distance * sin (angle) },
          size, t);
    }
}

static guint
count_colors (const LlkLinkBeam *beam)
{
  return 2 + (guint) (beam->heat * (LLK_N_SPARKLE_COLORS - 2));
}

static void
add_burst (LlkLinkView *self, LlkDisplayList *display_list, const LlkLinkBeam *beam, LlkPoint center,
           double unit)
{
  const double t = (llk_span_progress (beam->burst, self->parent.now) - 0.15) / 0.85;
  const LlkBurst burst = { center, .reach = unit * (0.42 + 0.34 * beam->heat),
                           .radius = unit * (0.11 + 0.09 * beam->heat),
                           .count = 2 * (guint) (2 + 5 * beam->heat), .n_colors = count_colors (beam) };

  if (t > 0 && t < 0.6 && beam->heat >= RING_HEAT)
    {
      cairo_t *cr = llk_display_list_add_drawing (display_list);

      llk_draw_circle (cr, center, unit * (0.25 + (0.25 + 0.25 * beam->heat) * llk_ease_out (t / 0.6)));
      llk_draw_stroke (cr, unit * 0.13 * (1 - t / 0.6), llk_color_mix (0xffe680, 0xff8ac4, beam->heat), 0.9);
    }
  llk_sparkles_add_burst (llk_view_get_sparkles (&self->parent), display_list, &burst, t);
}

/* Sparkles that drift off the line, to either side in turn. */
static void
add_trail (LlkLinkView *self, LlkDisplayList *display_list, const LlkLinkBeam *beam, const LlkPoint *points,
           double unit)
{
  const double t = llk_span_progress (beam->burst, self->parent.now);
  const double gap = unit * (1.1 - 0.7 * beam->heat);
  const double radius = unit * (0.08 + 0.06 * beam->heat) * sin (G_PI * fmin (1, t / 0.85));
  guint n = 0;

  for (guint i = 1; i < beam->path.n_points; i++)
    {
      const LlkPoint from = points[i - 1];
      const double length = hypot (points[i].x - from.x, points[i].y - from.y);
      const int count = (int) (length / gap);

      for (int k = 0; k < count; k++, n++)
        {
          const LlkPoint way = { (points[i].x - from.x) / length, (points[i].y - from.y) / length };
          const double along = (k + 0.5) * length / count;
          const double aside = unit * (n % 2 == 0 ? 0.3 : -0.3) * llk_ease_out (t);

          llk_sparkles_add (
              llk_view_get_sparkles (&self->parent), display_list,
              (LlkPoint){ from.x + way.x * along - way.y * aside, from.y + way.y * along + way.x * aside },
              radius, n % count_colors (beam));
        }
    }
}

static void
draw_beam (LlkLinkView *self, LlkDisplayList *display_list, const LlkGrid *grid, LlkLinkBeam *beam,
           LlkLinkBeamLayer layer)
{
  const LlkView *view = &self->parent;
  const double t = view->look.pace > 0 ? llk_span_progress (beam->span, view->now) : 0;
  const double unit = fmin (grid->cell_width, grid->cell_height);
  const guint last = beam->path.n_points - 1;
  LlkPoint points[G_N_ELEMENTS (beam->path.points)] = { 0 };

  for (guint i = 0; i <= last; i++)
    points[i] = llk_link_view_get_middle (self, grid, beam->path.points[i]);
  if (layer == LLK_LINK_BEAM_BURSTS)
    {
      add_trail (self, display_list, beam, points, unit);
      add_burst (self, display_list, beam, points[0], unit);
      add_burst (self, display_list, beam, points[last], unit);
    }
  else if (layer == LLK_LINK_BEAM_LINE)
    add_line (self, display_list, beam,
              &(LlkLine){ points, beam->path.n_points, fmax (2.5, unit * 0.085), beam->heat },
              fmin (1, 2.5 * (1 - t)));
  else if (t > 0.25)
    {
      draw_sparks (get_line_style (self), llk_display_list_add_drawing (display_list), points[0], unit,
                   (t - 0.25) / 0.75, beam->path.points[0].row);
      draw_sparks (get_line_style (self), llk_display_list_add_drawing (display_list), points[last], unit,
                   (t - 0.25) / 0.75, beam->path.points[0].column);
    }
}

gint64
llk_link_view_draw_beams (LlkLinkView *self, LlkDisplayList *display_list, const LlkGrid *grid,
                          LlkLinkBeamLayer layer)
{
  gint64 next = LLK_NEVER;

  for (LlkLinkBeam *beam = self->beams; beam < self->beams + LLK_LINK_N_BEAMS; beam++)
    {
      const gint64 end = llk_span_end (layer == LLK_LINK_BEAM_BURSTS ? beam->burst : beam->span);

      if (beam->path.n_points == 0 || self->parent.now >= end)
        continue;
      draw_beam (self, display_list, grid, beam, layer);
      next = MIN (next, self->parent.look.pace > 0 ? self->parent.now : end);
    }
  return next;
}
