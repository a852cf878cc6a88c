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
wash (cairo_t *cr, LlkRect rect, int side, const LlkLayer *layer, double (*get_alpha) (double, double, int))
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
get_glow (double x, double y, int percent)
{
  const double near = fmax (0, 1 - 2 * sqrt ((x - 0.5) * (x - 0.5) + (y - 0.5) * (y - 0.5)));

  return near * near * percent / 100;
}

static double
get_overlay (double x, double y, int seed)
{
  const double above = 0.68 + 0.17 * sin (7 * x + seed) + 0.06 * sin (19 * x + 2 * seed) - y;
  const double rays = 0.24 + 0.14 * noise (seed, 75 * x + 3 * y) + 0.2 * noise (seed, 13 * x);

  return 0.8 * fmin (1, 4 * y) * fmin (1, 2 * sin (G_PI * x)) * exp (above > 0 ? -above / rays : 60 * above);
}

/* The accent is the colour at the horizon, and the number is the colour halfway down. */
void
llk_scenery_sky (LlkScenery *stage, const LlkLayer *layer)
{
  g_autoptr (cairo_pattern_t) sky = cairo_pattern_create_linear (0, 0, 0, layer->y * stage->height);

  llk_draw_add_stop (sky, 0, layer->color, 1);
  llk_draw_add_stop (sky, 0.55, (LlkColor) layer->number, 1);
  llk_draw_add_stop (sky, 1, layer->accent, 1);
  cairo_set_source (stage->cr, sky);
  cairo_paint (stage->cr);
}

void
llk_scenery_glow (LlkScenery *stage, const LlkLayer *layer)
{
  llk_scenery_enter_layer (stage, layer);
  wash (stage->cr, (LlkRect){ -1, -1, 2, 2 }, 64, layer, get_glow);
}

void
llk_scenery_sun (LlkScenery *stage, const LlkLayer *layer)
{
  llk_scenery_paint_layer (stage, &(LlkLayer){ llk_scenery_glow, layer->x, layer->y, 4.5 * layer->size,
                                               layer->accent, layer->accent, layer->number });
  llk_scenery_enter_layer (stage, layer);

  llk_draw_circle (stage->cr, (LlkPoint){ 0, 0 }, 1);
  llk_draw_fill (stage->cr, layer->color, 1);
}

void
llk_scenery_aurora (LlkScenery *stage, const LlkLayer *layer)
{
  llk_scenery_enter_layer (stage, layer);
  wash (stage->cr, (LlkRect){ -2.2, -1, 4.4, 1 }, 176, layer, get_overlay);
}

/* Stars above the layer's place or, with a halo in the accent, fireflies below it. */
void
llk_scenery_sparks (LlkScenery *stage, const LlkLayer *layer)
{
  for (int i = 0; i < layer->number * stage->reach; i++)
    {
      const double along = llk_scenery_random (stage, 0, 1);
      const double radius = layer->size * llk_scenery_random (stage, 0.35, 1);
      const LlkPoint at = { llk_scenery_random (stage, -1, 1) * stage->reach,
                            llk_lerp (layer->accent != 0, layer->y, along) * stage->height };

      for (int ring = layer->accent != 0 ? 6 : 0; ring > 1; ring--)
        {
          llk_draw_circle (stage->cr, at, radius * ring * 0.9);
          llk_draw_fill (stage->cr, layer->accent, 0.3 / ring / sqrt (ring));
        }
      llk_draw_circle (stage->cr, at, radius);
      llk_draw_fill (stage->cr, layer->color, 1 - 0.8 * along * along);
    }
}

void
llk_scenery_clouds (LlkScenery *stage, const LlkLayer *layer)
{
  for (int i = 0; i < layer->number; i++)
    {
      const double x = stage->reach * (2 * (i + llk_scenery_random (stage, 0.1, 0.9)) / layer->number - 1);
      const double y = (layer->y + llk_scenery_random (stage, -0.11, 0.11)) * stage->height;

      for (int k = 0; k < 3; k++)
        {
          const double length = layer->size * llk_scenery_random (stage, 0.5, 1.1);
          const LlkPoint at = { x + layer->size * llk_scenery_random (stage, -0.3, 0.3),
                                y + k * layer->size / 22 };

          llk_draw_rounded (stage->cr, llk_rect_around (at, length, layer->size / 18), 1);
        }
      llk_draw_fill (stage->cr, layer->color, 0.26);
    }
}

void
llk_scenery_billows (LlkScenery *stage, const LlkLayer *layer)
{
  const double level = layer->y * stage->height;
  double x = -stage->reach - layer->size;

  cairo_move_to (stage->cr, x, stage->height);
  while (x < stage->reach + layer->size)
    {
      const double radius = layer->size * llk_scenery_random (stage, 0.3, 1);
      const double y =
          level + 1.6 * layer->size * noise (layer->number, x / layer->size / 3) - layer->x * x * x;

      cairo_arc (stage->cr, x + 0.8 * radius, y + 0.6 * radius, radius, G_PI + 0.64, 2 * G_PI - 0.64);
      x += 1.7 * radius;
    }
  cairo_line_to (stage->cr, x, stage->height);
  llk_draw_set_gradient (stage->cr, (LlkRect){ 0, level - layer->size, 0, 3 * layer->size }, layer->color,
                         layer->accent);
  cairo_fill (stage->cr);
}

static double
get_x (const LlkScenery *stage, int step)
{
  return stage->reach * (2.0 * step / LLK_GROUND_STEPS - 1);
}

/* Fills the ground from the layer's colour at @top to its accent, the haze, at @bottom. */
static void
fill_ground (LlkScenery *stage, const LlkLayer *layer, double top, double bottom)
{
  cairo_move_to (stage->cr, stage->reach, stage->height);
  cairo_line_to (stage->cr, -stage->reach, stage->height);
  for (int i = 0; i <= LLK_GROUND_STEPS; i++)
    cairo_line_to (stage->cr, get_x (stage, i), stage->ground[i]);
  llk_draw_set_gradient (stage->cr, (LlkRect){ 0, top, 0, bottom - top }, layer->color, layer->accent);
  cairo_fill (stage->cr);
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
shade_slope (LlkScenery *stage, const LlkLayer *layer, const Form *form, double top, double dip)
{
  cairo_t *cr = stage->cr;
  const double y = llk_scenery_ground (stage, top);
  const double depth = fmax (0, llk_scenery_ground (stage, dip) - y) + 0.6 * layer->size;

  for (int i = 0; i <= 48; i++)
    cairo_line_to (cr, llk_lerp (top, dip, i / 48.0),
                   llk_scenery_ground (stage, llk_lerp (top, dip, i / 48.0)));
  cairo_line_to (cr, llk_lerp (top, dip, 1.5), y + depth);
  for (int i = form->zigzag > 0 ? 7 : 40, n = i; i > 0; i--)
    {
      const double t = (double) i / n;
      const double swing = form->zigzag > 0
                               ? form->zigzag * (i % 2 - 0.5) * llk_scenery_random (stage, 0.3, 1)
                               : 0.5 * sin (7 * t);
      const double x = llk_lerp (top, dip, sqrt (t) * (swing + 0.1) * fmin (1, 5 * t));

      cairo_line_to (cr, x, fmax (y + t * depth, llk_scenery_ground (stage, x)));
    }
  set_fade (cr, y, y + depth, llk_color_mix (layer->accent, 0x200858, 0.6), form->shade);
  cairo_fill (cr);
}

static void
draw_range (LlkScenery *stage, const LlkLayer *layer, const Form *form)
{
  const double level = layer->y * stage->height;
  const int n_knots = 2 * (int) (stage->reach / form->span / layer->size / 2 + 2);

  for (int i = 0, k = -n_knots; i <= LLK_GROUND_STEPS; i++)
    {
      const double x = get_x (stage, i);
      const double rough =
          noise (layer->number, 5 * x / layer->size) + 0.4 * noise (layer->number, 15 * x / layer->size);
      LlkPoint from = get_knot (layer, form, k);
      LlkPoint to = get_knot (layer, form, k + 1);
      double t;

      for (; to.x < x; to = get_knot (layer, form, ++k + 1))
        from = to;
      t = (x - from.x) / (to.x - from.x);
      t = llk_lerp (t, llk_ease_in_out (t), form->round);
      stage->ground[i] = level - llk_lerp (from.y, to.y, t) - form->rough * layer->size * rough
                         - layer->x * pow (x / stage->reach, 2);
    }
  fill_ground (stage, layer, level - layer->size - fmax (0, layer->x) / 2, level + 0.08 * stage->height);
  for (int k = -n_knots; k < n_knots && form->shade > 0; k += 2)
    shade_slope (stage, layer, form, get_knot (layer, form, k).x, get_knot (layer, form, k + 1).x);
}

void
llk_scenery_hills (LlkScenery *stage, const LlkLayer *layer)
{
  draw_range (stage, layer, &(Form){ 3.4, 1, 0, 0, 0 });
}

void
llk_scenery_ridges (LlkScenery *stage, const LlkLayer *layer)
{
  draw_range (stage, layer, &(Form){ 1.6, 0.6, 0.04, 0, 0 });
}

void
llk_scenery_peaks (LlkScenery *stage, const LlkLayer *layer)
{
  draw_range (stage, layer, &(Form){ 0.85, 0, 0.07, 0.55, 0.5 });
}

void
llk_scenery_karst (LlkScenery *stage, const LlkLayer *layer)
{
  draw_range (stage, layer, &(Form){ 0.46, 0.85, 0.11, 0.2, 0.5 });
}

void
llk_scenery_dunes (LlkScenery *stage, const LlkLayer *layer)
{
  draw_range (stage, layer, &(Form){ 2.5, 0.65, 0, 0.6, 0 });
}

/* The two sides of a gorge, which step down towards the middle from the layer's place. */
void
llk_scenery_cliffs (LlkScenery *stage, const LlkLayer *layer)
{
  const double level = layer->y * stage->height;

  for (int i = 0; i <= LLK_GROUND_STEPS; i++)
    {
      const double x = get_x (stage, i);
      const double over = fmax (0, layer->x * stage->reach - fabs (x)) / layer->size;
      const double steps = over + 0.06 * sin (over * (x < 0 ? 16 : 13));

      stage->ground[i] = level + 0.6 * steps * stage->height + 0.07 * noise (layer->number, 4 * x)
                         + 0.012 * noise (layer->number, 30 * x);
    }
  fill_ground (stage, layer, level, 0.95 * stage->height);
  for (int i = 0; i < 44 * stage->reach; i++)
    {
      const double x = llk_scenery_random (stage, -1, 1) * stage->reach;
      const double width = llk_scenery_random (stage, 0.012, 0.05);
      const double y = fmax (llk_scenery_ground (stage, x), llk_scenery_ground (stage, x + width))
                       + llk_scenery_random (stage, 0.02, 0.3);

      cairo_move_to (stage->cr, x, y);
      cairo_rel_line_to (stage->cr, width, 0.4 * width);
      cairo_rel_line_to (stage->cr, -0.2 * width, 4 * width);
      cairo_rel_line_to (stage->cr, -0.7 * width, 3 * width);
      llk_draw_fill (stage->cr, i % 2 == 0 ? 0x040c1c : 0xc0e0ff, i % 2 == 0 ? 0.12 : 0.05);
    }
}

/* From the ground down to the layer's place. */
void
llk_scenery_waterfall (LlkScenery *stage, const LlkLayer *layer)
{
  const double drop = layer->y * stage->height - llk_scenery_ground (stage, layer->x * stage->reach);

  for (int i = 0; i < layer->number; i++)
    {
      const double x = layer->x * stage->reach + layer->size * ((double) i / layer->number - 0.5);
      const double y = llk_scenery_ground (stage, x) - 0.003;
      const double width = layer->size / layer->number;

      llk_draw_fill_rounded (stage->cr, (LlkRect){ x, y, 1.6 * width, drop + 0.1 }, 1,
                             llk_color_mix (layer->color, layer->accent, llk_scenery_random (stage, 0, 0.4)),
                             1);
      for (int k = 0; k < 4; k++)
        {
          const double from = drop * (k + llk_scenery_random (stage, 0, 0.9)) / 4;

          llk_draw_fill_rounded (
              stage->cr, (LlkRect){ x, y + from, 0.6 * width, drop * llk_scenery_random (stage, 0.04, 0.25) },
              1, layer->accent, 0.3 + 0.12 * k);
        }
    }
}

/* Reflects the earlier layers, scaled vertically by the layer's size. The ripples have the accent colour, and
 * cluster at the layer's position. */
void
llk_scenery_water (LlkScenery *stage, const LlkLayer *layer)
{
  cairo_t *cr = stage->cr;
  double unused = 0;
  double level = layer->y * stage->height;

  /* A clip on whole pixels costs nothing. */
  cairo_user_to_device (cr, &unused, &level);
  level = round (level);
  cairo_device_to_user (cr, &unused, &level);
  cairo_rectangle (cr, -2 * stage->reach, level, 4 * stage->reach, stage->height);
  cairo_clip (cr);
  cairo_save (cr);
  cairo_translate (cr, 0, level * (1 + layer->size));
  cairo_scale (cr, 1, -layer->size);
  for (const LlkLayer *above = stage->layers; above < layer; above++)
    llk_scenery_paint_layer (stage, above);
  cairo_restore (cr);
  set_fade (cr, stage->height, level - 0.7 * (stage->height - level), layer->color, 0.85);
  cairo_paint (cr);
  for (int i = 0; i < layer->number; i++)
    {
      const double near = pow (llk_scenery_random (stage, 0, 1), 1.5);
      const double x = i % 2 == 0
                           ? llk_scenery_random (stage, -1, 1) * stage->reach
                           : layer->x * stage->reach + llk_scenery_random (stage, -0.1, 0.1) * (0.6 + near);
      const LlkPoint at = { x, llk_lerp (level, stage->height, near) };

      llk_draw_fill_rounded (
          cr, llk_rect_around (at, llk_scenery_random (stage, 0.03, 0.15), 0.002 + 0.003 * near), 1,
          layer->accent, i % 2 == 0 ? 0.14 : 0.35);
    }
}
