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
  double reach; /* half the width */
  double height;
  const LlkLayer *layers;
  LlkRandom random;
  double ground[LLK_GROUND_STEPS + 1]; /* the skyline of the latest land, from left to right */
} LlkStage;

typedef void LlkBrush (LlkStage *stage, const LlkLayer *layer);

/* Positions scale with the area and sizes do not, so a scene fits any shape without distortion. */
struct _LlkLayer
{
  LlkBrush *brush;
  double x; /* from -1 to 1; for land, how far it rises towards the sides */
  double y; /* from 0 to 1, where 0 stands a thing on the ground */
  double size;
  LlkColor color;
  LlkColor accent;
  int number; /* how many; for land, which skyline; for light, its strength in percent */
};

/* The sky, land and water, in llk-scenery-land.c. */
LlkBrush llk_brush_sky, llk_brush_glow, llk_brush_sun, llk_brush_aurora, llk_brush_sparks, llk_brush_clouds,
    llk_brush_billows, llk_brush_hills, llk_brush_ridges, llk_brush_peaks, llk_brush_karst, llk_brush_dunes,
    llk_brush_cliffs, llk_brush_waterfall, llk_brush_water;

/* Plants, animals and buildings, in llk-scenery-objects.c. */
LlkBrush llk_brush_pines, llk_brush_trees, llk_brush_grass, llk_brush_bamboo, llk_brush_bough, llk_brush_rock,
    llk_brush_birds, llk_brush_camels, llk_brush_pagoda, llk_brush_town, llk_brush_moon_gate,
    llk_brush_great_wall, llk_brush_bridge, llk_brush_lanterns, llk_brush_firework;

static inline double
llk_stage_pick (LlkStage *stage, double from, double to)
{
  return llk_lerp (from, to, llk_random_below (&stage->random, 4096) / 4096.0);
}

static inline double
llk_stage_get_ground (const LlkStage *stage, double x)
{
  const double at = CLAMP ((x / stage->reach + 1) / 2, 0, 0.99999) * LLK_GROUND_STEPS;

  return llk_lerp (stage->ground[(int) at], stage->ground[(int) at + 1], at - floor (at));
}

/* Moves the origin to the place of @layer, and makes its size the unit. */
static inline void
llk_stage_enter (const LlkStage *stage, const LlkLayer *layer)
{
  const double x = layer->x * stage->reach;

  cairo_translate (stage->cr, x, layer->y > 0 ? layer->y * stage->height : llk_stage_get_ground (stage, x));
  cairo_scale (stage->cr, layer->size, layer->size);
}

/* Reseeds the generator, so that a layer and its reflection look the same. */
static inline void
llk_stage_paint (LlkStage *stage, const LlkLayer *layer)
{
  stage->random = llk_random_seeded (layer->color + (guint64) layer->number);
  cairo_save (stage->cr);
  layer->brush (stage, layer);
  cairo_restore (stage->cr);
}
