#include "paint/scenery/llk-scenery-parts.h"

/* The scenery layers for sky, land and water. */

/* The shape of a skyline, which alternates between peaks and dips. */
typedef struct
{
  double span;  /* from a top to a dip, for a height of 1 */
  double round; /* 0 for straight slopes */
  double rough;
  double shade;  /* of the slopes that face right */
  double zigzag; /* of the spine below a top */
} Form;

static double
hash (int seed, int at)
{
  LlkRandom random = llk_random_seeded ((guint64) seed << 32 | (guint32) at);

  return llk_random_below (&random, 4096) / 4096.0;
}

static double
noise (int seed, double x)
{
  const int at = (int) floor (x);

  return llk_lerp (hash (seed, at), hash (seed, at + 1), llk_ease_in_out (x - at)) - 0.5;
}

static void
set_fade (cairo_t *cr, double from, double to, LlkColor color, double alpha)
{
  g_autoptr (cairo_pattern_t) fade = cairo_pattern_create_linear (0, from, 0, to);

  llk_draw_add_stop (fade, 0, color, alpha);
  llk_draw_add_stop (fade, 1, color, 0);
  cairo_set_source (cr, fade);
}

/* Soft light is a small image, enlarged: that is many times quicker than a radial gradient. */
static void
paint_soft_light (cairo_t *cr, LlkRect rect, int side, const LlkLayer *layer,
                  double (*get_alpha) (double, double, int))
{
  g_autoptr (cairo_surface_t) image = llk_draw_new_image (side, side, 1);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);

  for (int row = 0; row < side; row++)
    {
      const double y = (row + 0.5) / side;
      const LlkColor color = llk_color_mix (layer->accent, layer->color, fmin (1, 1.5 * y));

      for (int column = 0; column < side; column++)
        {
          const guint32 alpha = (guint32) (255 * get_alpha ((column + 0.5) / side, y, layer->number));

          *pixels++ = alpha << 24 | ((color & 0xff00ff) * alpha >> 8 & 0xff00ff)
                      | ((color & 0xff00) * alpha >> 8 & 0xff00);
        }
    }
  cairo_surface_mark_dirty (image);
  cairo_translate (cr, rect.x, rect.y);
  cairo_scale (cr, rect.width / side, rect.height / side);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
}

static double
get_glow_alpha (double x, double y, int percent)
{
  const double near = fmax (0, 1 - 2 * sqrt ((x - 0.5) * (x - 0.5) + (y - 0.5) * (y - 0.5)));

  return near * near * percent / 100;
}

static double
get_aurora_alpha (double x, double y, int seed)
{
  const double above = 0.68 + 0.17 * sin (7 * x + seed) + 0.06 * sin (19 * x + 2 * seed) - y;
  const double rays = 0.24 + 0.14 * noise (seed, 75 * x + 3 * y) + 0.2 * noise (seed, 13 * x);

  return 0.8 * fmin (1, 4 * y) * fmin (1, 2 * sin (G_PI * x)) * exp (above > 0 ? -above / rays : 60 * above);
}

/* How far down its picture the middle of the Milky Way lies. */
static double
get_galaxy_middle (double x)
{
  return 0.85 - 1.15 * x + 0.45 * x * x;
}

static double
get_galaxy_alpha (double x, double y, int seed)
{
  const double aside = y - get_galaxy_middle (x) + 0.05 * noise (seed, 14 * x);
  const double rift = aside + 0.05 * noise (seed + 1, 23 * x);
  const double clumps = 0.8 + 0.4 * noise (seed, 19 * x + 7 * y) * noise (seed + 2, 11 * y - 9 * x);

  return 0.75 * fmin (1, 3 * sin (G_PI * x)) * fmin (1, 5 * sin (G_PI * y)) * clumps
         * exp (-aside * aside / 0.025)
         * (1 - (0.3 + 0.5 * noise (seed + 3, 9 * x)) * exp (-rift * rift / 0.002));
}

/* The accent is the colour at the horizon, and the number is the colour halfway down. */
void
llk_scenery_sky (LlkScenery *scenery, const LlkLayer *layer)
{
  g_autoptr (cairo_pattern_t) sky = cairo_pattern_create_linear (0, 0, 0, layer->y * scenery->height);

  llk_draw_add_stop (sky, 0, layer->color, 1);
  llk_draw_add_stop (sky, 0.55, (LlkColor) layer->number, 1);
  llk_draw_add_stop (sky, 1, layer->accent, 1);
  cairo_set_source (scenery->cr, sky);
  cairo_paint (scenery->cr);
}

void
llk_scenery_glow (LlkScenery *scenery, const LlkLayer *layer)
{
  llk_scenery_enter_layer (scenery, layer);
  paint_soft_light (scenery->cr, (LlkRect){ -1, -1, 2, 2 }, 64, layer, get_glow_alpha);
}

void
llk_scenery_sun (LlkScenery *scenery, const LlkLayer *layer)
{
  llk_scenery_paint_layer (scenery, &(LlkLayer){ llk_scenery_glow, layer->x, layer->y, 4.5 * layer->size,
                                                 layer->accent, layer->accent, layer->number });
  llk_scenery_enter_layer (scenery, layer);

  llk_draw_circle (scenery->cr, (LlkPoint){ 0, 0 }, 1);
  llk_draw_fill (scenery->cr, layer->color, 1);
}

void
llk_scenery_aurora (LlkScenery *scenery, const LlkLayer *layer)
{
  llk_scenery_enter_layer (scenery, layer);
  paint_soft_light (scenery->cr, (LlkRect){ -2.2, -1, 4.4, 1 }, 176, layer, get_aurora_alpha);
}

/* It spans the sky above the layer's place. */
void
llk_scenery_milky_way (LlkScenery *scenery, const LlkLayer *layer)
{
  const LlkRect sky = { -1.15 * scenery->half_width, -0.1 * scenery->height, 2.3 * scenery->half_width,
                        (layer->y + 0.1) * scenery->height };

  for (int i = 0; i < 420 * scenery->half_width; i++)
    {
      const double x = llk_scenery_random (scenery, 0, 1);
      const double y = get_galaxy_middle (x) + llk_scenery_random (scenery, -0.12, 0.12)
                       + llk_scenery_random (scenery, -0.12, 0.12);

      llk_draw_circle (scenery->cr, (LlkPoint){ sky.x + x * sky.width, sky.y + y * sky.height },
                       layer->size * llk_scenery_random (scenery, 0.3, 1));
    }
  llk_draw_fill (scenery->cr, 0xffffff, 0.8);
  paint_soft_light (scenery->cr, sky, 128, layer, get_galaxy_alpha);
}

/* Stars above the layer's place or, with a halo in the accent, fireflies below it. */
void
llk_scenery_sparks (LlkScenery *scenery, const LlkLayer *layer)
{
  for (int i = 0; i < layer->number * scenery->half_width; i++)
    {
      const double along = llk_scenery_random (scenery, 0, 1);
      const double radius = layer->size * llk_scenery_random (scenery, 0.35, 1);
      const LlkPoint at = { llk_scenery_random (scenery, -1, 1) * scenery->half_width,
                            llk_lerp (layer->accent != 0, layer->y, along) * scenery->height };

      for (int ring = layer->accent != 0 ? 6 : 0; ring > 1; ring--)
        {
          llk_draw_circle (scenery->cr, at, radius * ring * 0.9);
          llk_draw_fill (scenery->cr, layer->accent, 0.3 / ring / sqrt (ring));
        }
      llk_draw_circle (scenery->cr, at, radius);
      llk_draw_fill (scenery->cr, layer->color, 1 - 0.8 * along * along);
    }
}

void
llk_scenery_clouds (LlkScenery *scenery, const LlkLayer *layer)
{
  for (int i = 0; i < layer->number; i++)
    {
      const double x =
          scenery->half_width * (2 * (i + llk_scenery_random (scenery, 0.1, 0.9)) / layer->number - 1);
      const double y = (layer->y + llk_scenery_random (scenery, -0.11, 0.11)) * scenery->height;

      for (int k = 0; k < 3; k++)
        {
          const double length = layer->size * llk_scenery_random (scenery, 0.5, 1.1);
          const LlkPoint at = { x + layer->size * llk_scenery_random (scenery, -0.3, 0.3),
                                y + k * layer->size / 22 };

          llk_draw_rounded (scenery->cr, llk_rect_around (at, length, layer->size / 18), 1);
        }
      llk_draw_fill (scenery->cr, layer->color, 0.26);
    }
}

void
llk_scenery_billows (LlkScenery *scenery, const LlkLayer *layer)
{
  const double level = layer->y * scenery->height;
  double x = -scenery->half_width - layer->size;

  cairo_move_to (scenery->cr, x, scenery->height);
  while (x < scenery->half_width + layer->size)
    {
      const double radius = layer->size * llk_scenery_random (scenery, 0.3, 1);
      const double y =
          level + 1.6 * layer->size * noise (layer->number, x / layer->size / 3) - layer->x * x * x;

      cairo_arc (scenery->cr, x + 0.8 * radius, y + 0.6 * radius, radius, G_PI + 0.64, 2 * G_PI - 0.64);
      x += 1.7 * radius;
    }
  cairo_line_to (scenery->cr, x, scenery->height);
  llk_draw_fill_gradient (scenery->cr, (LlkRect){ 0, level - layer->size, 0, 3 * layer->size }, layer->color,
                          layer->accent);
}

static double
get_x (const LlkScenery *scenery, int step)
{
  return scenery->half_width * (2.0 * step / LLK_GROUND_STEPS - 1);
}

/* Fills the ground from the layer's colour at @top to its accent, the haze, at @bottom. */
static void
fill_ground (LlkScenery *scenery, const LlkLayer *layer, double top, double bottom)
{
  cairo_move_to (scenery->cr, scenery->half_width, scenery->height);
  cairo_line_to (scenery->cr, -scenery->half_width, scenery->height);
  for (int i = 0; i <= LLK_GROUND_STEPS; i++)
    cairo_line_to (scenery->cr, get_x (scenery, i), scenery->ground[i]);
  llk_draw_fill_gradient (scenery->cr, (LlkRect){ 0, top, 0, bottom - top }, layer->color, layer->accent);
}

/* Even knots are peaks, and odd ones are dips. */
static LlkPoint
get_knot (const LlkLayer *layer, const Form *form, int k)
{
  const double chance = hash (layer->number + 1, k);

  return (LlkPoint){ (k + 0.7 * hash (layer->number, k)) * form->span * layer->size,
                     layer->size * (k % 2 == 0 ? 0.45 + 0.6 * chance : 0.36 * chance) };
}

static void
shade_slope (LlkScenery *scenery, const LlkLayer *layer, const Form *form, double top, double dip)
{
  cairo_t *cr = scenery->cr;
  const double y = llk_scenery_ground (scenery, top);
  const double depth = fmax (0, llk_scenery_ground (scenery, dip) - y) + 0.6 * layer->size;

  for (int i = 0; i <= 48; i++)
    cairo_line_to (cr, llk_lerp (top, dip, i / 48.0),
                   llk_scenery_ground (scenery, llk_lerp (top, dip, i / 48.0)));
  cairo_line_to (cr, llk_lerp (top, dip, 1.5), y + depth);
  for (int i = form->zigzag > 0 ? 7 : 40, n = i; i > 0; i--)
    {
      const double t = (double) i / n;
      const double swing = form->zigzag > 0
                               ? form->zigzag * (i % 2 - 0.5) * llk_scenery_random (scenery, 0.3, 1)
                               : 0.5 * sin (7 * t);
      const double x = llk_lerp (top, dip, sqrt (t) * (swing + 0.1) * fmin (1, 5 * t));

      cairo_line_to (cr, x, fmax (y + t * depth, llk_scenery_ground (scenery, x)));
    }
  set_fade (cr, y, y + depth, llk_color_mix (layer->accent, 0x200858, 0.6), form->shade);
  cairo_fill (cr);
}

static void
draw_range (LlkScenery *scenery, const LlkLayer *layer, const Form *form)
{
  const double level = layer->y * scenery->height;
  const int n_knots = 2 * (int) (scenery->half_width / form->span / layer->size / 2 + 2);

  for (int i = 0, k = -n_knots; i <= LLK_GROUND_STEPS; i++)
    {
      const double x = get_x (scenery, i);
      const double rough =
          noise (layer->number, 5 * x / layer->size) + 0.4 * noise (layer->number, 15 * x / layer->size);
      LlkPoint from = get_knot (layer, form, k);
      LlkPoint to = get_knot (layer, form, k + 1);
      double t;

      for (; to.x < x; to = get_knot (layer, form, ++k + 1))
        from = to;
      t = (x - from.x) / (to.x - from.x);
      t = llk_lerp (t, llk_ease_in_out (t), form->round);
      scenery->ground[i] = level - llk_lerp (from.y, to.y, t) - form->rough * layer->size * rough
                           - layer->x * pow (x / scenery->half_width, 2);
    }
  fill_ground (scenery, layer, level - layer->size - fmax (0, layer->x) / 2, level + 0.08 * scenery->height);
  for (int k = -n_knots; k < n_knots && form->shade > 0; k += 2)
    shade_slope (scenery, layer, form, get_knot (layer, form, k).x, get_knot (layer, form, k + 1).x);
}

void
llk_scenery_hills (LlkScenery *scenery, const LlkLayer *layer)
{
  draw_range (scenery, layer, &(Form){ 3.4, 1, 0, 0, 0 });
}

void
llk_scenery_ridges (LlkScenery *scenery, const LlkLayer *layer)
{
  draw_range (scenery, layer, &(Form){ 1.6, 0.6, 0.04, 0, 0 });
}

void
llk_scenery_peaks (LlkScenery *scenery, const LlkLayer *layer)
{
  draw_range (scenery, layer, &(Form){ 0.85, 0, 0.07, 0.55, 0.5 });
}

void
llk_scenery_karst (LlkScenery *scenery, const LlkLayer *layer)
{
  draw_range (scenery, layer, &(Form){ 0.46, 0.85, 0.11, 0.2, 0.5 });
}

void
llk_scenery_dunes (LlkScenery *scenery, const LlkLayer *layer)
{
  draw_range (scenery, layer, &(Form){ 2.5, 0.65, 0, 0.6, 0 });
}

/* Adds the edge of a field or of a wave from side to side, and keeps it as the ground. */
static void
add_contour (LlkScenery *scenery, double level, double swing, int seed, double phase)
{
  for (int i = 0; i <= LLK_GROUND_STEPS; i++)
    {
      const double x = get_x (scenery, i);

      scenery->ground[i] =
          level
          + swing * (sin (3.4 * x + phase) + 0.5 * sin (7.3 * x - 2 * phase) + 0.35 * noise (seed, 9 * x));
      cairo_line_to (scenery->cr, x, scenery->ground[i]);
    }
  cairo_line_to (scenery->cr, scenery->half_width + 0.1, scenery->height + 0.1);
  cairo_line_to (scenery->cr, -scenery->half_width - 0.1, scenery->height + 0.1);
}

/* Fields that step down from the layer's place to the bottom, each behind a bank. The flooded ones reflect
 * the accent. */
void
llk_scenery_terraces (LlkScenery *scenery, const LlkLayer *layer)
{
  for (int i = 0; i < layer->number; i++)
    {
      const double near = (double) i / layer->number;
      const double level = llk_lerp (layer->y, 1.04, near * (0.35 + 0.65 * near)) * scenery->height;
      const double step = (1.04 - layer->y) * scenery->height * (0.35 + 1.3 * near) / layer->number;
      const double swing = layer->size * (0.3 + near);
      const double phase = layer->x + 1.3 * near;
      const LlkColor bank = llk_color_mix (
          llk_color_mix (layer->color, 0xd8e0a8, 0.5 * (1 - near) * (1 - near)), 0x06201c, 0.75 * near);
      const LlkColor field =
          i % 3 == 1 ? llk_color_mix (bank, 0xc8e060, 0.55) : llk_color_mix (layer->accent, 0x58b0c8, near);

      add_contour (scenery, level, swing, i, phase);
      llk_draw_fill_gradient (scenery->cr, (LlkRect){ 0, level - swing, 0, 2 * swing + step }, field,
                              llk_color_mix (field, bank, 0.2));
      add_contour (scenery, level + 0.62 * step, 1.16 * swing, i + 50, phase + 0.05);
      llk_draw_stroke_preserve (scenery->cr, 0.16 * step, llk_color_mix (bank, 0xd8f080, 0.35), 1);
      llk_draw_fill (scenery->cr, bank, 1);
    }
}

/* Lines of surf, and then sand from the layer's colour down to its accent. */
void
llk_scenery_beach (LlkScenery *scenery, const LlkLayer *layer)
{
  const double level = layer->y * scenery->height;

  for (int i = layer->number; i > 0; i--)
    {
      add_contour (scenery, level - 1.7 * layer->size * i, layer->size * (1 - 0.2 * i), i,
                   layer->x + 0.9 * i);
      llk_draw_stroke_preserve (scenery->cr, 0.5 * layer->size / i, 0xfff8ec, 0.9 - 0.17 * i);
      llk_draw_fill (scenery->cr, 0x70e8d8, 0.16);
    }
  add_contour (scenery, level, layer->size, 0, layer->x);
  llk_draw_stroke_preserve (scenery->cr, 0.9 * layer->size, 0xfff8ec, 0.9);
  llk_draw_fill_gradient (scenery->cr, (LlkRect){ 0, level, 0, scenery->height - level }, layer->color,
                          layer->accent);
}

/* The two sides of a gorge, which step down towards the middle from the layer's place. */
void
llk_scenery_cliffs (LlkScenery *scenery, const LlkLayer *layer)
{
  const double level = layer->y * scenery->height;

  for (int i = 0; i <= LLK_GROUND_STEPS; i++)
    {
      const double x = get_x (scenery, i);
      const double over = fmax (0, layer->x * scenery->half_width - fabs (x)) / layer->size;
      const double steps = over + 0.06 * sin (over * (x < 0 ? 16 : 13));

      scenery->ground[i] = level + 0.6 * steps * scenery->height + 0.07 * noise (layer->number, 4 * x)
                           + 0.012 * noise (layer->number, 30 * x);
    }
  fill_ground (scenery, layer, level, 0.95 * scenery->height);
  for (int i = 0; i < 44 * scenery->half_width; i++)
    {
      const double x = llk_scenery_random (scenery, -1, 1) * scenery->half_width;
      const double width = llk_scenery_random (scenery, 0.012, 0.05);
      const double y = fmax (llk_scenery_ground (scenery, x), llk_scenery_ground (scenery, x + width))
                       + llk_scenery_random (scenery, 0.02, 0.3);

      cairo_move_to (scenery->cr, x, y);
      cairo_rel_line_to (scenery->cr, width, 0.4 * width);
      cairo_rel_line_to (scenery->cr, -0.2 * width, 4 * width);
      cairo_rel_line_to (scenery->cr, -0.7 * width, 3 * width);
      llk_draw_fill (scenery->cr, i % 2 == 0 ? 0x040c1c : 0xc0e0ff, i % 2 == 0 ? 0.12 : 0.05);
    }
}

/* From the ground down to the layer's place. */
void
llk_scenery_waterfall (LlkScenery *scenery, const LlkLayer *layer)
{
  const double drop =
      layer->y * scenery->height - llk_scenery_ground (scenery, layer->x * scenery->half_width);

  for (int i = 0; i < layer->number; i++)
    {
      const double x = layer->x * scenery->half_width + layer->size * ((double) i / layer->number - 0.5);
      const double y = llk_scenery_ground (scenery, x) - 0.003;
      const double width = layer->size / layer->number;

      llk_draw_fill_rounded (
          scenery->cr, (LlkRect){ x, y, 1.6 * width, drop + 0.1 }, 1,
          llk_color_mix (layer->color, layer->accent, llk_scenery_random (scenery, 0, 0.4)), 1);
      for (int k = 0; k < 4; k++)
        {
          const double from = drop * (k + llk_scenery_random (scenery, 0, 0.9)) / 4;

          llk_draw_fill_rounded (
              scenery->cr,
              (LlkRect){ x, y + from, 0.6 * width, drop * llk_scenery_random (scenery, 0.04, 0.25) }, 1,
              layer->accent, 0.3 + 0.12 * k);
        }
    }
}

/* Reflects the earlier layers, scaled vertically by the layer's size. The ripples have the accent colour, and
 * cluster at the layer's position. */
void
llk_scenery_water (LlkScenery *scenery, const LlkLayer *layer)
{
  cairo_t *cr = scenery->cr;
  double unused = 0;
  double level = layer->y * scenery->height;

  /* A clip on whole pixels costs nothing. */
  cairo_user_to_device (cr, &unused, &level);
  level = round (level);
  cairo_device_to_user (cr, &unused, &level);
  cairo_rectangle (cr, -2 * scenery->half_width, level, 4 * scenery->half_width, scenery->height);
  cairo_clip (cr);
  cairo_save (cr);
  cairo_translate (cr, 0, level * (1 + layer->size));
  cairo_scale (cr, 1, -layer->size);
  for (const LlkLayer *above = scenery->layers; above < layer; above++)
    llk_scenery_paint_layer (scenery, above);
  cairo_restore (cr);
  set_fade (cr, scenery->height, level - 0.7 * (scenery->height - level), layer->color, 0.85);
  cairo_paint (cr);
  for (int i = 0; i < layer->number; i++)
    {
      const double near = pow (llk_scenery_random (scenery, 0, 1), 1.5);
      const double x = i % 2 == 0 ? llk_scenery_random (scenery, -1, 1) * scenery->half_width
                                  : layer->x * scenery->half_width
                                        + llk_scenery_random (scenery, -0.1, 0.1) * (0.6 + near);
      const LlkPoint at = { x, llk_lerp (level, scenery->height, near) };

      llk_draw_fill_rounded (
          cr, llk_rect_around (at, llk_scenery_random (scenery, 0.03, 0.15), 0.002 + 0.003 * near), 1,
          layer->accent, i % 2 == 0 ? 0.14 : 0.35);
    }
}
