#include "paint/rewards/llk-line-style.h"

#include <math.h>

#define BEND 1.6 /* the radius of a rounded corner, in widths */
#define N_SPARK_COLORS 4

struct _LlkLineStyle
{
  const char *id;
  void (*draw) (cairo_t *cr, const LlkLine *line);
  void (*add_spark) (cairo_t *cr, LlkPoint center, double radius, double angle);
  LlkColor sparks[N_SPARK_COLORS];
};

static double
get_segment_length (const LlkLine *line, guint end)
{
  return fabs (line->points[end].x - line->points[end - 1].x)
         + fabs (line->points[end].y - line->points[end - 1].y);
}

static LlkPoint
get_direction (const LlkLine *line, guint end)
{
  const double length = fmax (1e-6, get_segment_length (line, end));

  return (LlkPoint){ (line->points[end].x - line->points[end - 1].x) / length,
                     (line->points[end].y - line->points[end - 1].y) / length };
}

static double
get_length (const LlkLine *line)
{
  double length = 0;

  for (guint end = 1; end < line->n_points; end++)
    length += get_segment_length (line, end);
  return length;
}

/* How far before and after the point at @corner the line bends. */
static double
get_bend (const LlkLine *line, guint corner)
{
  if (corner == 0 || corner == line->n_points - 1)
    return 0;
  return fmin (BEND * line->width,
               fmin (get_segment_length (line, corner), get_segment_length (line, corner + 1)) / 2);
}

static LlkPoint
move (LlkPoint from, LlkPoint direction, double ahead, double aside)
{
  return (LlkPoint){ from.x + direction.x * ahead - direction.y * aside,
                     from.y + direction.y * ahead + direction.x * aside };
}

/* @t runs from 0 to 1 through the bend. */
static LlkPoint
locate_in_bend (const LlkLine *line, guint corner, double t, double aside)
{
  const LlkPoint in = get_direction (line, corner);
  const LlkPoint out = get_direction (line, corner + 1);
  const double bend = get_bend (line, corner);
  const double s = sin (t * G_PI_2);
  const double c = cos (t * G_PI_2);
  const LlkPoint middle = move (move (line->points[corner], in, bend * (s - 1), 0), out, bend * (1 - c), 0);

  return move (middle, (LlkPoint){ in.x * c + out.x * s, in.y * c + out.y * s }, 0, aside);
}

/* The point at @distance along the line with its corners rounded, and @aside to the right of it. */
static LlkPoint
locate (const LlkLine *line, double distance, double aside)
{
  guint end = 1;

  for (; end < line->n_points - 1; end++)
    {
      const double beyond = distance - get_segment_length (line, end);
      const double bend = get_bend (line, end);

      if (beyond <= -bend)
        break;
      if (beyond < bend)
        return locate_in_bend (line, end, (beyond + bend) / (2 * bend), aside);
      distance = beyond;
    }
  return move (line->points[end - 1], get_direction (line, end), distance, aside);
}

static void
line_to (cairo_t *cr, LlkPoint point)
{
  cairo_line_to (cr, point.x, point.y);
}

/* Adds the line with its corners rounded, @aside to the right of its middle. */
static void
add_parallel (cairo_t *cr, const LlkLine *line, double aside)
{
  const guint last = line->n_points - 1;
  const int n_steps = 5;

  line_to (cr, move (line->points[0], get_direction (line, 1), 0, aside));
  for (guint corner = 1; corner < last; corner++)
    for (int i = 0; i <= n_steps; i++)
      line_to (cr, locate_in_bend (line, corner, (double) i / n_steps, aside));
  line_to (cr, move (line->points[last], get_direction (line, last), 0, aside));
}

/* A line is drawn once for each of its segments, clipped to that. This is the stretch that can show, as
 * distances along the line, so that the ornaments of the others cost nothing. */
typedef struct
{
  double from;
  double to;
} Stretch;

static Stretch
find_visible (cairo_t *cr, const LlkLine *line)
{
  const double margin = 2 * LLK_LINE_REACH * line->width;
  Stretch visible = { G_MAXDOUBLE, 0 };
  double start = 0;
  LlkPoint low;
  LlkPoint high;

  cairo_clip_extents (cr, &low.x, &low.y, &high.x, &high.y);
  for (guint end = 1; end < line->n_points; end++)
    {
      const LlkPoint from = line->points[end - 1];
      const LlkPoint way = get_direction (line, end);
      const double length = get_segment_length (line, end);
      const double one = (low.x - from.x) * way.x + (low.y - from.y) * way.y;
      const double other = (high.x - from.x) * way.x + (high.y - from.y) * way.y;
      const double first = fmax (0, fmin (one, other) - margin);
      const double last = fmin (length, fmax (one, other) + margin);
      const LlkPoint at = move (from, way, (first + last) / 2, 0);

      if (first <= last && at.x >= low.x - margin && at.x <= high.x + margin && at.y >= low.y - margin
          && at.y <= high.y + margin)
        visible = (Stretch){ fmin (visible.from, start + first), start + last };
      start += length;
    }
  visible.from = fmin (visible.from, visible.to);
  return visible;
}

/* From -1 to 1, and always the same for one @number. */
static double
scatter (int number)
{
  const double value = sin (number * 12.9898) * 43758.5453;

  return 2 * (value - floor (value)) - 1;
}

static void
draw_classic (cairo_t *cr, const LlkLine *line)
{
  const double heat = line->heat;

  llk_draw_polyline (cr, line->points, line->n_points);
  llk_draw_stroke_preserve (cr, line->width * (2.4 + 0.9 * heat), 0xffd84d, 0.2 + 0.25 * heat);
  llk_draw_stroke_preserve (cr, line->width * (1.3 + 0.5 * heat), llk_color_mix (0xffb61f, 0xff4a5a, heat),
                            1);
  llk_draw_stroke (cr, line->width * (0.55 + 0.3 * heat), 0xfffbe0, 1);
}

static void
draw_rainbow (cairo_t *cr, const LlkLine *line)
{
  static const LlkColor colors[] = { 0xff5468, 0xffa030, 0xffe84d, 0x54dc78, 0x48b4ff, 0xac7cff };
  const int n_bands = G_N_ELEMENTS (colors);
  const double band = line->width * (0.44 + 0.1 * line->heat);

  /* The bands overlap a little, so that no seam shows between them. */
  for (int i = 0; i < n_bands; i++)
    {
      add_parallel (cr, line, band * (i - (n_bands - 1) / 2.0));
      llk_draw_stroke (cr, band * 1.3, colors[i], 1);
    }
}

static void
add_petal (cairo_t *cr, LlkPoint center, double radius, double angle)
{
  const LlkPoint way = { cos (angle), sin (angle) };
  const LlkPoint base = move (center, way, -radius, 0);
  const LlkPoint tip = move (center, way, radius, 0);
  const LlkPoint left = move (center, way, 0.5 * radius, -1.3 * radius);
  const LlkPoint right = move (center, way, 0.5 * radius, 1.3 * radius);

  cairo_move_to (cr, base.x, base.y);
  cairo_curve_to (cr, base.x, base.y, left.x, left.y, tip.x, tip.y);
  cairo_curve_to (cr, right.x, right.y, base.x, base.y, base.x, base.y);
}

static void
add_flower (cairo_t *cr, LlkPoint center, double radius, double angle)
{
  static const double outline[][2] = { { 0, 0.5 }, { 0.16, 0.86 }, { 0.38, 1 }, { 0.62, 1 }, { 0.84, 0.86 } };

  cairo_new_sub_path (cr);
  for (int petal = 0; petal < 5; petal++)
    for (gsize i = 0; i < G_N_ELEMENTS (outline); i++)
      {
        const double turn = angle + (petal + outline[i][0]) * 2 * G_PI / 5;

        line_to (cr, move (center, (LlkPoint){ cos (turn), sin (turn) }, radius * outline[i][1], 0));
      }
}

/* A ribbon with flowers, and a loose petal between each two. */
static void
draw_blossom (cairo_t *cr, const LlkLine *line)
{
  const Stretch visible = find_visible (cr, line);
  const double length = get_length (line);
  const double gap = length / ceil (length / (7 * line->width));
  const double radius = line->width * (1.65 + 0.25 * line->heat);
  const int first = (int) floor (visible.from / gap);
  const int end = (int) ceil (visible.to / gap - 1e-6);

  add_parallel (cr, line, 0);
  llk_draw_stroke (cr, line->width * (0.7 + 0.3 * line->heat), 0xff74a8, 1);
  for (int i = first; i < end; i++)
    {
      const double aside = line->width * (i % 2 == 0 ? 1 : -1);

      add_flower (cr, locate (line, (i + 0.25) * gap, 0), radius, i);
      add_petal (cr, locate (line, (i + 0.75) * gap, aside), 0.8 * line->width, 2.4 * i);
    }
  llk_draw_fill (cr, 0xffd6e6, 1);
  for (int i = first; i < end; i++)
    llk_draw_star (cr, locate (line, (i + 0.25) * gap, 0), 0.56 * radius, 0.2 * radius, 5, i + 0.95);
  llk_draw_fill (cr, 0xe83c80, 1);
}

/* Half the width of the brush's stroke, which starts with a press and thins towards its end. */
static double
get_pressure (const LlkLine *line, double distance, double length)
{
  const double along = distance / line->width;
  const double to_end = (length - distance) / line->width;
  const double swell = 0.78 + 0.2 * sin (along * 0.33 + 1) + 0.35 * exp (-along / 5);

  return line->width * (1 + 0.1 * line->heat) * swell * sqrt (CLAMP (along / 1.2, 0, 1))
         * sqrt (CLAMP (to_end / 12, 0, 1));
}

/* The paper under the ink keeps it visible on a dark background, and shows through where the brush is dry. */
static void
draw_ink (cairo_t *cr, const LlkLine *line)
{
  const LlkColor paper = 0xf8f0dc;
  const Stretch visible = find_visible (cr, line);
  const double length = get_length (line);
  const int n_steps = (int) ceil (length / line->width);
  const double step = length / n_steps;
  const int first = (int) floor (visible.from / step);
  const int last = MIN (n_steps, (int) ceil (visible.to / step));

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  add_parallel (cr, line, 0);
  llk_draw_stroke (cr, line->width * 3.2, paper, 0.92);
  for (int i = first; i <= last; i++)
    line_to (cr, locate (line, i * step, get_pressure (line, i * step, length) * (1 + 0.09 * scatter (i))));
  for (int i = last; i >= first; i--)
    line_to (cr, locate (line, i * step, -get_pressure (line, i * step, length) * (1 + 0.09 * scatter (-i))));
  llk_draw_fill (cr, 0x15131c, 1);
  for (int i = MAX (6, first / 3 * 3 - 6); i <= MIN (last, n_steps - 8); i += 3)
    {
      const double aside = 0.55 * line->width * scatter (7 * i);

      cairo_new_sub_path (cr);
      for (int k = 0; k < 10; k++)
        {
          const int ahead = k <= 5 ? k : 10 - k;
          const double gap = 0.11 * line->width * sin (k * G_PI / 5) * (0.4 + (double) i / n_steps);

          line_to (cr, locate (line, (i + ahead) * step, aside + gap));
        }
    }
  llk_draw_fill (cr, paper, 0.85);
}

static void
add_bolt (cairo_t *cr, const LlkLine *line, int seed)
{
  const Stretch visible = find_visible (cr, line);
  const double length = get_length (line);
  const int n_steps = (int) ceil (length / (3.2 * line->width));
  const int last = MIN (n_steps, (int) ceil (visible.to / length * n_steps) + 1);

  for (int i = MAX (0, (int) (visible.from / length * n_steps) - 1); i <= last; i++)
    {
      const double freedom = i > 0 && i < n_steps ? 1 : 0;
      const double aside = (i % 2 == 0 ? 1 : -1) * (0.6 + 0.4 * scatter (seed + i));

      line_to (cr, locate (line, (i + 0.35 * freedom * scatter (seed - i)) * length / n_steps,
                           freedom * aside * line->width));
    }
}

/* Lines of different lengths get different bolts. */
static void
draw_lightning (cairo_t *cr, const LlkLine *line)
{
  const int seed = (int) get_length (line);

  add_bolt (cr, line, seed);
  llk_draw_stroke_preserve (cr, line->width * 2, 0x8c7cff, 0.45 + 0.25 * line->heat);
  llk_draw_stroke_preserve (cr, line->width * (1 + 0.3 * line->heat), 0x4cb8ff, 1);
  llk_draw_stroke (cr, line->width * (0.45 + 0.2 * line->heat), 0xffffff, 1);
}

/* Adds every second twist of a cord, each shaped like a leaf that lies across the line. */
static void
add_twists (cairo_t *cr, const LlkLine *line, int parity)
{
  static const double outline[][2] = { { -1.25, -0.85 }, { -0.75, -1 }, { -0.2, -0.72 }, { 0.7, 0.42 },
                                       { 1.25, 0.85 },   { 0.75, 1 },   { 0.2, 0.72 },   { -0.7, -0.42 } };
  const Stretch visible = find_visible (cr, line);
  const double length = get_length (line);
  const int n_twists = (int) ceil (length / (2.4 * line->width));
  const double pitch = length / n_twists;
  const double reach = line->width * (1.1 + 0.3 * line->heat);
  const int end = MIN (n_twists, (int) ceil (visible.to / pitch) + 1);

  for (int i = MAX (1, (int) (visible.from / pitch) - 1); i < end; i++)
    {
      if (i % 2 != parity)
        continue;
      cairo_new_sub_path (cr);
      for (gsize k = 0; k < G_N_ELEMENTS (outline); k++)
        line_to (cr, locate (line, (i + outline[k][0]) * pitch, outline[k][1] * reach));
    }
}

/* A cord of red and gold silk, with a bead at each end. */
static void
draw_braid (cairo_t *cr, const LlkLine *line)
{
  add_parallel (cr, line, 0);
  llk_draw_stroke (cr, line->width * (2.3 + 0.6 * line->heat), 0x70140c, 1);
  add_twists (cr, line, 1);
  llk_draw_fill (cr, 0xff4a3c, 1);
  add_twists (cr, line, 0);
  llk_draw_circle (cr, locate (line, line->width, 0), 1.6 * line->width);
  llk_draw_circle (cr, locate (line, get_length (line) - line->width, 0), 1.6 * line->width);
  llk_draw_fill (cr, 0xffd54a, 1);
}

static void
add_twinkle (cairo_t *cr, LlkPoint center, double radius, double angle)
{
  llk_draw_star (cr, center, radius, radius * 0.36, 4, angle);
}

static void
add_drop (cairo_t *cr, LlkPoint center, double radius, double angle)
{
  llk_draw_circle (cr, center, radius * 0.55);
}

static void
add_flash (cairo_t *cr, LlkPoint center, double radius, double angle)
{
  static const LlkPoint outline[] = { { 1, -0.3 }, { -0.15, -0.55 }, { -0.1, -0.1 },
                                      { -1, 0.3 }, { 0.15, 0.55 },   { 0.1, 0.1 } };

  for (gsize i = 0; i < G_N_ELEMENTS (outline); i++)
    line_to (cr, move (center, (LlkPoint){ cos (angle + 1), sin (angle + 1) }, radius * outline[i].x,
                       radius * outline[i].y));
}

static const LlkLineStyle styles[] = {
  { "classic", draw_classic, add_twinkle, { 0xffd84d, 0xffffff, 0xffd84d, 0xffffff } },
  { "rainbow", draw_rainbow, add_twinkle, { 0xff7888, 0xffe84d, 0x60c0ff, 0x70e890 } },
  { "blossom", draw_blossom, add_petal, { 0xff9cc0, 0xffe6f0, 0xffc4da, 0xffe6f0 } },
  { "ink", draw_ink, add_drop, { 0xf8f0dc, 0x15131c, 0xe0402c, 0x15131c } },
  { "lightning", draw_lightning, add_flash, { 0x8cd8ff, 0xffffff, 0xfff27c, 0xffffff } },
  { "braid", draw_braid, add_twinkle, { 0xffd54a, 0xff6450, 0xfff2b8, 0xff6450 } },
};

const LlkLineStyle *
llk_line_style_find (const char *id)
{
  for (gsize i = 0; i < G_N_ELEMENTS (styles); i++)
    if (g_strcmp0 (id, styles[i].id) == 0)
      return &styles[i];
  return &styles[0];
}

void
llk_line_style_draw (const LlkLineStyle *style, cairo_t *cr, const LlkLine *line)
{
  if (line->width <= 0 || get_length (line) <= 0)
    return;
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  style->draw (cr, line);
  cairo_restore (cr);
}

void
llk_line_style_draw_spark (const LlkLineStyle *style, cairo_t *cr, int index, LlkPoint center, double radius,
                           double angle)
{
  style->add_spark (cr, center, radius, angle);
  llk_draw_fill (cr, style->sparks[index % N_SPARK_COLORS], 1);
}
