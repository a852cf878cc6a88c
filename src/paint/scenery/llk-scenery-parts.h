#pragma once

#include "core/llk-random.h"
#include "paint/llk-draw.h"
#include "paint/llk-ease.h"

#include <math.h>

/* The layers that scenery is painted from. */

#define LLK_GROUND_STEPS 400

typedef struct _LlkLayer LlkLayer;

/* The origin is at the middle of the top edge, and the unit is about the shorter side. */
typedef struct
{
  cairo_t *cr;
  double half_width;
  double height;
  const LlkLayer *layers;
  LlkRandom random;
  double ground[LLK_GROUND_STEPS + 1]; /* the skyline of the latest land, from left to right */
} LlkScenery;

typedef void LlkSceneryFunc (LlkScenery *scenery, const LlkLayer *layer);

/* Positions scale with the area and sizes do not, so a scene fits any shape without distortion. */
struct _LlkLayer
{
  LlkSceneryFunc *paint;
  double x; /* from -1 to 1; for land, how far it rises towards the sides */
  double y; /* from 0 to 1, where 0 stands a thing on the ground */
  double size;
  LlkColor color;
  LlkColor accent;
  int number; /* how many; for land, which skyline; for light, its strength in percent */
};

/* The sky, land and water, in llk-scenery-land.c. */
LlkSceneryFunc llk_scenery_sky, llk_scenery_glow, llk_scenery_sun, llk_scenery_aurora, llk_scenery_sparks,
    llk_scenery_clouds, llk_scenery_billows, llk_scenery_hills, llk_scenery_ridges, llk_scenery_peaks,
    llk_scenery_karst, llk_scenery_dunes, llk_scenery_cliffs, llk_scenery_waterfall, llk_scenery_water,
    llk_scenery_milky_way, llk_scenery_terraces, llk_scenery_beach;

/* Plants, in llk-scenery-plants.c. */
LlkSceneryFunc llk_scenery_pines, llk_scenery_trees, llk_scenery_grass, llk_scenery_bamboo, llk_scenery_bough,
    llk_scenery_maple_bough, llk_scenery_falling_leaves, llk_scenery_palms;

/* Rocks, animals and buildings, in llk-scenery-objects.c. */
LlkSceneryFunc llk_scenery_rock, llk_scenery_birds, llk_scenery_camels, llk_scenery_horses, llk_scenery_junk,
    llk_scenery_yurt, llk_scenery_pagoda, llk_scenery_town, llk_scenery_moon_gate, llk_scenery_great_wall,
    llk_scenery_bridge, llk_scenery_lanterns, llk_scenery_firework;

#define LLK_LAMPLIGHT 0xffc966

static inline void
llk_scenery_add_leaf (cairo_t *cr, LlkPoint from, double length, double angle, double width)
{
  const double x = length * sin (angle);
  const double y = -length * cos (angle);

  cairo_move_to (cr, from.x, from.y);
  cairo_rel_curve_to (cr, x / 4 - y * width, y / 4 + x * width, x / 2 - y * width, y / 2 + x * width, x, y);
  cairo_rel_curve_to (cr, -x / 2 + y * width, -y / 2 - x * width, -0.75 * x + y * width,
                      -0.75 * y - x * width, -x, -y);
}

static inline void
llk_scenery_fill_box (cairo_t *cr, LlkRect box, LlkColor color)
{
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  llk_draw_fill (cr, color, 1);
}

static inline double
llk_scenery_random (LlkScenery *scenery, double from, double to)
{
  return llk_lerp (from, to, llk_random_below (&scenery->random, 4096) / 4096.0);
}

static inline double
llk_scenery_ground (const LlkScenery *scenery, double x)
{
  const double at = CLAMP ((x / scenery->half_width + 1) / 2, 0, 0.99999) * LLK_GROUND_STEPS;

  return llk_lerp (scenery->ground[(int) at], scenery->ground[(int) at + 1], at - floor (at));
}

/* Moves the origin to the place of @layer, and makes its size the unit. */
static inline void
llk_scenery_enter_layer (const LlkScenery *scenery, const LlkLayer *layer)
{
  const double x = layer->x * scenery->half_width;

  cairo_translate (scenery->cr, x,
                   layer->y > 0 ? layer->y * scenery->height : llk_scenery_ground (scenery, x));
  cairo_scale (scenery->cr, layer->size, layer->size);
}

/* Reseeds the generator, so that a layer and its reflection look the same. */
static inline void
llk_scenery_paint_layer (LlkScenery *scenery, const LlkLayer *layer)
{
  scenery->random = llk_random_seeded (layer->color + (guint64) layer->number);
  cairo_save (scenery->cr);
  layer->paint (scenery, layer);
  cairo_restore (scenery->cr);
}
