#include "paint/scenery/llk-scenery-parts.h"

/* The scenery layers for plants. */

static void
draw_blossom (cairo_t *cr, LlkPoint at, double radius, LlkColor color)
{
  for (int i = 0; i < 5; i++)
    llk_draw_circle (cr,
                     (LlkPoint){ at.x + radius * sin (1.257 * i + 99 * at.x),
                                 at.y + radius * cos (1.257 * i + 99 * at.x) },
                     0.7 * radius);
  llk_draw_fill (cr, color, 1);
  llk_draw_circle (cr, at, 0.5 * radius);
  llk_draw_fill (cr, LLK_LAMPLIGHT, 1);
}

/* A place on the ground, no nearer to the middle than the layer's. */
static LlkPoint
pick_spot (LlkScenery *scenery, const LlkLayer *layer, int i)
{
  const double x = (i % 2 == 0 ? 1 : -1) * llk_scenery_random (scenery, layer->x, 1.02) * scenery->half_width;

  return (LlkPoint){ x, llk_scenery_ground (scenery, x) };
}

void
llk_scenery_pines (LlkScenery *scenery, const LlkLayer *layer)
{
  for (int i = 0; i < layer->number * scenery->half_width; i++)
    {
      const LlkPoint at = pick_spot (scenery, layer, i);
      const double size = layer->size * llk_scenery_random (scenery, 0.45, 1);

      for (int k = -11; k <= 11; k++)
        cairo_line_to (scenery->cr, at.x + size * k * (k % 2 == 0 ? 0.009 : 0.024),
                       at.y + size * (0.19 * ((abs (k) + 1) >> 1) - 1));
      llk_draw_fill (scenery->cr, layer->color, 1);
    }
}

void
llk_scenery_trees (LlkScenery *scenery, const LlkLayer *layer)
{
  for (int i = 0; i < layer->number * scenery->half_width; i++)
    {
      const LlkPoint at = pick_spot (scenery, layer, i);
      const double size = layer->size * llk_scenery_random (scenery, 0.55, 1);

      llk_scenery_fill_box (scenery->cr,
                            (LlkRect){ at.x - 0.03 * size, at.y - 0.4 * size, 0.06 * size, 0.46 * size },
                            layer->color);
      for (int lit = 1; lit >= 0; lit--)
        {
          for (int k = 0; k < 7; k++)
            llk_draw_circle (scenery->cr,
                             (LlkPoint){ at.x + size * (0.22 * sin (0.9 * k + i) + 0.015 * lit),
                                         at.y - size * (0.52 + 0.19 * cos (0.9 * k + i) + 0.035 * lit) },
                             size * (0.21 - 0.02 * (k % 3)));
          llk_draw_circle (scenery->cr, (LlkPoint){ at.x, at.y - 0.52 * size }, 0.1 * size);
          llk_draw_fill (scenery->cr, lit ? layer->accent : layer->color, 1);
        }
    }
}

/* With an accent colour, the grass has flowers. */
void
llk_scenery_grass (LlkScenery *scenery, const LlkLayer *layer)
{
  for (int i = 0; i < layer->number * scenery->half_width; i++)
    {
      const LlkPoint spot = pick_spot (scenery, layer, i);
      const double near = llk_scenery_random (scenery, 0.05, 1);
      const LlkPoint at = { spot.x, llk_lerp (spot.y, scenery->height + 0.04, near) };
      const double size = layer->size * (0.35 + 0.65 * near);

      for (int k = -2; k <= 2; k++)
        llk_scenery_add_leaf (scenery->cr, at, size * (1 - 0.2 * abs (k)),
                              k * llk_scenery_random (scenery, 0.15, 0.4), 0.05);
      llk_draw_fill (scenery->cr, layer->color, 1);
      if (layer->accent != 0)
        draw_blossom (scenery->cr, (LlkPoint){ at.x, at.y - size }, 0.085 * size,
                      llk_color_mix (layer->accent, 0xfff2dc, 0.4 * (i % 3)));
    }
}

void
llk_scenery_bamboo (LlkScenery *scenery, const LlkLayer *layer)
{
  cairo_t *cr = scenery->cr;
  const int n = (int) ceil (layer->number * scenery->half_width / 2);

  for (int i = 0; i < 2 * n; i++)
    {
      const double out = llk_lerp (layer->x, 1, ((i >> 1) + llk_scenery_random (scenery, 0.1, 0.9)) / n);
      const double lean = llk_scenery_random (scenery, -0.06, 0.06);
      const double width = layer->size * llk_scenery_random (scenery, 0.6, 1);
      const double joint = 0.08 + 3.5 * width;
      LlkPoint at = { (i % 2 == 0 ? out : -out) * scenery->half_width,
                      layer->y * scenery->height + llk_scenery_random (scenery, 0, 0.06) };

      for (; at.y > 0; at = (LlkPoint){ at.x + lean * joint, at.y - joint })
        {
          const double turn = llk_scenery_random (scenery, -2.4, 2.4);
          const LlkPoint twig = { at.x + 0.5 * joint * sin (turn), at.y - 0.3 * joint };

          cairo_move_to (cr, at.x, at.y);
          cairo_rel_line_to (cr, lean * joint, -joint);
          llk_draw_stroke (cr, width, layer->color, 1);
          llk_draw_fill_rounded (cr, llk_rect_around (at, 1.2 * width, 0.16 * width), 1, layer->accent, 1);
          if (llk_scenery_random (scenery, 0, 0.8) * scenery->height < at.y || fabs (turn) < 0.6)
            continue;
          llk_scenery_add_leaf (cr, at, hypot (twig.x - at.x, twig.y - at.y) * 1.1,
                                atan2 (twig.x - at.x, at.y - twig.y), 0.025);
          for (int k = 0; k < 4; k++)
            llk_scenery_add_leaf (cr, twig, joint * llk_scenery_random (scenery, 0.45, 0.75),
                                  copysign (1.1 + 0.5 * k, turn), 0.11);
          llk_draw_fill (cr, layer->color, 1);
        }
    }
}

static void
draw_maple_leaf (cairo_t *cr, LlkPoint at, double radius, LlkColor color)
{
  for (int k = -3; k <= 3; k++)
    llk_scenery_add_leaf (cr, at, radius * (3.4 - 0.55 * abs (k)), G_PI + 0.9 * sin (99 * at.x) + 0.68 * k,
                          0.24);
  llk_draw_fill (cr, color, 1);
}

/* What grows on a bough. Each takes a colour between the layer's accent and @tint. */
typedef struct
{
  void (*draw) (cairo_t *cr, LlkPoint at, double radius, LlkColor color);
  LlkColor tint;
} Foliage;

static void
grow (LlkScenery *scenery, const LlkLayer *layer, const Foliage *foliage, LlkPoint from, double angle,
      int depth)
{
  const double length = llk_scenery_random (scenery, 0.12, 0.18) + 0.03 * depth;
  const LlkPoint to = { from.x + length * sin (angle), from.y - length * cos (angle) };

  cairo_move_to (scenery->cr, from.x, from.y);
  cairo_line_to (scenery->cr, to.x, to.y);
  llk_draw_stroke (scenery->cr, 0.007 + 0.009 * depth, layer->color, 1);
  if (depth > 0)
    grow (scenery, layer, foliage, to, angle + (depth % 2 - 0.5) * llk_scenery_random (scenery, 0.5, 1.1),
          depth - 1);
  if (depth > 1)
    grow (scenery, layer, foliage, to, angle - (depth % 2 - 0.5) * llk_scenery_random (scenery, 1, 1.7),
          depth - 2);
  for (int i = 0; i < 4 - depth; i++)
    {
      const double t = llk_scenery_random (scenery, 0, 1);
      const LlkPoint at = { llk_lerp (from.x, to.x, t),
                            llk_lerp (from.y, to.y, t) + llk_scenery_random (scenery, -0.05, 0.05) };

      foliage->draw (scenery->cr, at, 0.02 - 0.003 * i,
                     llk_color_mix (layer->accent, foliage->tint, 0.5 * t));
    }
}

/* A branch that reaches in from the side. */
static void
draw_bough (LlkScenery *scenery, const LlkLayer *layer, const Foliage *foliage)
{
  llk_scenery_enter_layer (scenery, layer);
  cairo_scale (scenery->cr, fmin (1, 0.3 + scenery->half_width), fmin (1, 0.3 + scenery->half_width));
  cairo_set_line_cap (scenery->cr, CAIRO_LINE_CAP_ROUND);
  grow (scenery, layer, foliage, (LlkPoint){ 0, 0 }, copysign (1.6, -layer->x), layer->number);
}

void
llk_scenery_bough (LlkScenery *scenery, const LlkLayer *layer)
{
  draw_bough (scenery, layer, &(Foliage){ draw_blossom, 0xffffff });
}

void
llk_scenery_maple_bough (LlkScenery *scenery, const LlkLayer *layer)
{
  draw_bough (scenery, layer, &(Foliage){ draw_maple_leaf, 0xffc030 });
}

/* They lie below the layer's place. */
void
llk_scenery_falling_leaves (LlkScenery *scenery, const LlkLayer *layer)
{
  for (int i = 0; i < layer->number * scenery->half_width; i++)
    {
      const double x = llk_scenery_random (scenery, -1, 1) * scenery->half_width;
      const double y = llk_scenery_random (scenery, layer->y, 1) * scenery->height;

      draw_maple_leaf (scenery->cr, (LlkPoint){ x, y }, layer->size * llk_scenery_random (scenery, 0.5, 1),
                       llk_color_mix (layer->color, layer->accent, i % 3 / 2.0));
    }
}

/* A rib that droops, with leaflets that hang from it. */
static void
add_frond (cairo_t *cr, LlkPoint from, double length, double angle)
{
  const int n_leaflets = 13;

  for (int i = 0; i < n_leaflets; i++)
    {
      const double t = (double) i / n_leaflets;
      const double heading = atan2 (sin (angle), cos (angle) - 1.1 * t);
      const LlkPoint at = { from.x + length * t * sin (angle),
                            from.y - length * t * (cos (angle) - 0.55 * t) };

      llk_scenery_add_leaf (cr, at, 0.2 * length, heading, 0.1);
      for (int side = -1; side <= 1; side += 2)
        llk_scenery_add_leaf (cr, at, length * (0.1 + 0.17 * sin (G_PI * t)), heading + 0.7 * side, 0.13);
    }
}

/* They lean towards the middle, and the number counts them. */
void
llk_scenery_palms (LlkScenery *scenery, const LlkLayer *layer)
{
  cairo_t *cr = scenery->cr;

  llk_scenery_enter_layer (scenery, layer);
  cairo_scale (cr, copysign (fmin (1, 0.3 + scenery->half_width), -layer->x),
               fmin (1, 0.3 + scenery->half_width));
  for (int i = 0; i < layer->number; i++)
    {
      const LlkPoint crown = { 0.16 + 0.26 * i, -1 + 0.36 * i };

      cairo_move_to (cr, 0.06 * i - 0.03, 0.1);
      cairo_curve_to (cr, 0.06 * i - 0.03, 0.4 * crown.y, 0.6 * crown.x, 0.8 * crown.y, crown.x - 0.012,
                      crown.y);
      cairo_line_to (cr, crown.x + 0.012, crown.y);
      cairo_curve_to (cr, 0.6 * crown.x + 0.03, 0.8 * crown.y, 0.06 * i + 0.02, 0.4 * crown.y,
                      0.06 * i + 0.03, 0.1);
      llk_draw_fill (cr, layer->color, 1);
      for (int k = -4; k <= 4; k++)
        {
          add_frond (cr, crown, 0.36 - 0.07 * i, 0.5 * k + 0.2 + llk_scenery_random (scenery, -0.1, 0.1));
          llk_draw_fill (cr, k % 2 == 0 ? layer->color : layer->accent, 1);
        }
    }
}
