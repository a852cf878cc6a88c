#include "paint/themes/llk-tile-back.h"

#include <math.h>

/* Of a tile's shorter side. A face keeps at least 0.05 from the edge. */
#define FRAME 0.048

/* A smaller tile gives its face more of the room, so it has a narrower frame and bare corners. */
#define SMALL_UNIT 40
#define SMALL_FRAME 0.034

#define GOLD 0xf5cf6b
#define COBALT 0x1d47a8

/* The parts of one tile. The plate is the light part of the top, which the face lies on. */
typedef struct
{
  LlkRect top;
  LlkRect side;
  LlkRect plate;
  double unit;
} Parts;

struct _LlkTileBack
{
  const char *id;
  LlkColor frame[4]; /* from the top left to the bottom right */
  LlkColor side[2];  /* these two from the top down */
  LlkColor plate[2];
  LlkColor inlay; /* the line around the plate */
  void (*decorate_body) (cairo_t *cr, const Parts *parts);

  /* The origin is a corner of the plate, which lies along both axes, and the unit is the tile's. May be NULL.
   */
  void (*decorate_corner) (cairo_t *cr);
};

/* The middle of the @i-th of @n equal parts of the side. */
static LlkPoint
get_side_point (const Parts *parts, double i, int n)
{
  return (LlkPoint){ parts->side.x + parts->side.width * (i + 0.5) / n, llk_rect_center (parts->side).y };
}

/* Pale veins that run across the frame and the side. */
static void
decorate_jade (cairo_t *cr, const Parts *parts)
{
  static const double veins[][2] = { { 0.1, 0.1 }, { 0.42, 0.04 }, { 0.86, 0.13 }, { 1.3, 0.05 } };

  for (gsize i = 0; i < G_N_ELEMENTS (veins); i++)
    for (int layer = 1; layer <= 3; layer++)
      {
        cairo_move_to (cr, parts->top.x + veins[i][0] * parts->top.width, parts->side.y + parts->side.height);
        cairo_rel_curve_to (cr, 0.3 * parts->unit, -0.2 * parts->unit, -0.7 * parts->unit,
                            -0.5 * parts->top.height, -0.3 * parts->unit, -1.2 * parts->top.height);
        llk_draw_stroke (cr, veins[i][1] * parts->unit * layer * 0.7, 0xd8ffe8, 0.11);
      }
}

/* A row of waves. */
static void
decorate_porcelain (cairo_t *cr, const Parts *parts)
{
  const int n_waves = 5;
  const double radius = fmin (parts->side.width / n_waves / 2, parts->side.height * 0.9);

  for (int i = 0; i < n_waves; i++)
    {
      const LlkPoint foot = { get_side_point (parts, i, n_waves).x, parts->side.y + parts->side.height };

      llk_draw_circle (cr, foot, radius * 0.85);
      llk_draw_stroke (cr, radius * 0.24, 0xf2f7ff, 1);
      llk_draw_circle (cr, foot, radius * 0.4);
      llk_draw_fill (cr, 0xf2f7ff, 1);
    }
}

/* A flower of three petals. */
static void
decorate_porcelain_corner (cairo_t *cr)
{
  for (int i = -1; i <= 1; i++)
    {
      cairo_save (cr);
      cairo_translate (cr, 0.025, 0.025);
      cairo_rotate (cr, G_PI_4 + i * 0.78);
      cairo_scale (cr, i == 0 ? 0.085 : 0.14, 0.032);
      cairo_move_to (cr, 0, 0);
      cairo_curve_to (cr, 0.3, -0.9, 0.7, -0.7, 1, 0);
      cairo_curve_to (cr, 0.7, 0.7, 0.3, 0.9, 0, 0);
      cairo_restore (cr);
    }
  llk_draw_fill (cr, COBALT, 0.85);
}

/* A gilded fret. */
static void
decorate_lacquer (cairo_t *cr, const Parts *parts)
{
  const int n_steps = 11;
  const double rise = parts->side.height * 0.2;

  for (int i = 1; i < n_steps - 1; i++)
    for (int end = 0; end < 2; end++)
      {
        const LlkPoint at = get_side_point (parts, i + end - 0.5, n_steps);

        cairo_line_to (cr, at.x, at.y + (i % 2 == 0 ? -rise : rise));
      }
  llk_draw_stroke (cr, parts->unit * 0.018, GOLD, 1);
}

static void
decorate_lacquer_corner (cairo_t *cr)
{
  cairo_move_to (cr, 0, 0);
  cairo_line_to (cr, 0.16, 0);
  cairo_curve_to (cr, 0.15, 0.05, 0.11, 0.06, 0.075, 0.045);
  cairo_curve_to (cr, 0.09, 0.08, 0.08, 0.09, 0.045, 0.075);
  cairo_curve_to (cr, 0.06, 0.11, 0.05, 0.15, 0, 0.16);
  llk_draw_stroke_preserve (cr, 0.016, 0xd9a53a, 1);
  llk_draw_fill (cr, 0xa5161a, 1);
}

/* Two gleams, and a row of beads. */
static void
decorate_gold (cairo_t *cr, const Parts *parts)
{
  const int n_beads = 9;

  for (int i = 0; i < 2; i++)
    {
      cairo_move_to (cr, parts->top.x + parts->top.width * (0.45 + 0.2 * i), parts->top.y - parts->unit / 10);
      cairo_rel_line_to (cr, -0.75 * parts->top.width, 0.75 * parts->top.height);
      llk_draw_stroke (cr, parts->unit * (0.12 - 0.08 * i), 0xffffff, 0.6);
    }
  for (int i = 1; i < n_beads - 1; i++)
    {
      const LlkPoint at = get_side_point (parts, i, n_beads);
      const double radius = parts->side.height * 0.3;

      llk_draw_circle (cr, (LlkPoint){ at.x, at.y + radius * 0.3 }, radius * 1.1);
      llk_draw_fill (cr, 0x5a3403, 0.7);
      llk_draw_circle (cr, at, radius);
      llk_draw_fill_gradient (cr, llk_rect_around (at, 2 * radius, 2 * radius), 0xfffbd8, 0xf0b62e);
    }
}

/* A ruby in its setting. */
static void
decorate_gold_corner (cairo_t *cr)
{
  cairo_move_to (cr, 0, 0);
  cairo_line_to (cr, 0.17, 0);
  cairo_curve_to (cr, 0.1, 0.02, 0.11, 0.06, 0.085, 0.085);
  cairo_curve_to (cr, 0.06, 0.11, 0.02, 0.1, 0, 0.17);
  llk_draw_stroke_preserve (cr, 0.014, 0x9a620c, 1);
  llk_draw_fill (cr, 0xf6c744, 1);
  llk_draw_circle (cr, (LlkPoint){ 0.047, 0.047 }, 0.026);
  llk_draw_fill (cr, 0xc4182c, 1);
}

static void
decorate_starry (cairo_t *cr, const Parts *parts)
{
  const int n_stars = 7;
  const LlkRect middle = llk_rect_inset (parts->top, (parts->plate.x - parts->top.x) / 2);

  for (int i = 0; i < n_stars; i++)
    {
      const double radius = parts->side.height * (i % 2 == 1 ? 0.5 : 0.22);

      llk_draw_star (cr, get_side_point (parts, i, n_stars), radius, radius * 0.36, 4, 0);
      llk_draw_fill (cr, i % 2 == 1 ? 0xffe9a0 : 0xffffff, 1);
    }
  for (int i = 1; i <= 4; i++)
    {
      const double along = 0.15 + 0.7 * fmod (i * 0.618, 1);
      const double radius = parts->unit * (i % 2 == 0 ? 0.013 : 0.008);

      llk_draw_circle (cr, (LlkPoint){ middle.x + along * middle.width, middle.y }, radius);
      llk_draw_circle (cr, (LlkPoint){ middle.x, middle.y + (1 - along) * middle.height }, radius);
      llk_draw_circle (cr, (LlkPoint){ middle.x + middle.width, middle.y + along * middle.height }, radius);
    }
  llk_draw_fill (cr, 0xffffff, 0.95);
}

static void
decorate_starry_corner (cairo_t *cr)
{
  llk_draw_circle (cr, (LlkPoint){ 0.02, 0.02 }, 0.095);
  llk_draw_fill (cr, 0x35309a, 1);
  llk_draw_star (cr, (LlkPoint){ 0.05, 0.05 }, 0.05, 0.016, 4, 0);
  llk_draw_fill (cr, 0xffe9a0, 1);
}

static const LlkTileBack backs[] = {
  { "jade",
    { 0xa6ecc4, 0x4fc08c, 0x6fd3a2, 0x2fa070 },
    { 0x2a9c6c, 0x0f6444 },
    { 0xfdfffb, 0xe9f5e6 },
    0x2c9468,
    decorate_jade },
  { "porcelain",
    { 0xffffff, 0xf4f8ff, 0xe8effb, 0xd3dff4 },
    { 0x2a5cc8, 0x14327e },
    { 0xffffff, 0xf0f4fb },
    COBALT,
    decorate_porcelain,
    decorate_porcelain_corner },
  { "lacquer",
    { 0xe0483c, 0xb81c1e, 0xc42824, 0x921216 },
    { 0x64090e, 0x2a0508 },
    { 0xfffcf2, 0xf7ebd2 },
    0xd9a53a,
    decorate_lacquer,
    decorate_lacquer_corner },
  { "gold",
    { 0xfff0a0, 0xdc9c1c, 0xffe483, 0xcc8a14 },
    { 0xc4830f, 0x7c4a06 },
    { 0xfffef8, 0xf9f0d8 },
    0x9a620c,
    decorate_gold,
    decorate_gold_corner },
  { "starry",
    { 0x4c7cf0, 0x3c3cb4, 0x7040c0, 0x3c3098 },
    { 0x28227c, 0x120e40 },
    { 0xffffff, 0xefedfb },
    0xc8c0ff,
    decorate_starry,
    decorate_starry_corner },
};

const LlkTileBack *
llk_tile_back_find (const char *id)
{
  for (gsize i = 0; i < G_N_ELEMENTS (backs); i++)
    if (g_strcmp0 (id, backs[i].id) == 0)
      return &backs[i];
  return NULL;
}

static void
draw_body (const LlkTileBack *back, cairo_t *cr, const Parts *parts, double radius)
{
  const LlkRect top = parts->top;
  const double gloss = parts->unit * 0.016;
  g_autoptr (cairo_pattern_t) frame =
      cairo_pattern_create_linear (top.x, top.y, top.x + top.width, top.y + top.height);

  for (int i = 0; i < 4; i++)
    llk_draw_add_stop (frame, i / 3.0, back->frame[i], 1);
  cairo_save (cr);
  llk_draw_rounded (cr, (LlkRect){ top.x, top.y, top.width, top.height + parts->side.height }, radius);
  cairo_clip (cr);
  cairo_rectangle (cr, top.x, top.y + top.height / 2, top.width, top.height);
  llk_draw_fill_gradient (cr, parts->side, back->side[0], back->side[1]);
  llk_draw_rounded (cr, top, radius);
  cairo_set_source (cr, frame);
  cairo_fill (cr);
  llk_draw_rounded (cr, llk_rect_inset (top, gloss / 2), radius - gloss / 2);
  llk_draw_stroke (cr, gloss, 0xffffff, 0.3);
  back->decorate_body (cr, parts);
  cairo_restore (cr);
}

static void
draw_plate (const LlkTileBack *back, cairo_t *cr, const Parts *parts, double radius)
{
  const LlkRect plate = parts->plate;

  llk_draw_rounded (cr, plate, radius);
  llk_draw_set_gradient (cr, plate, back->plate[0], back->plate[1]);
  cairo_fill_preserve (cr);
  llk_draw_stroke (cr, parts->unit * 0.018, back->inlay, 1);
  if (back->decorate_corner == NULL || parts->unit < SMALL_UNIT)
    return;
  for (int corner = 0; corner < 4; corner++)
    {
      const gboolean is_right = corner % 2 == 1;
      const gboolean is_low = corner >= 2;

      cairo_save (cr);
      llk_draw_rounded (cr, plate, radius);
      cairo_clip (cr);
      cairo_translate (cr, plate.x + is_right * plate.width, plate.y + is_low * plate.height);
      cairo_scale (cr, is_right ? -parts->unit : parts->unit, is_low ? -parts->unit : parts->unit);
      back->decorate_corner (cr);
      cairo_restore (cr);
    }
}

void
llk_tile_back_draw (const LlkTileBack *back, cairo_t *cr, const LlkTileShape *shape)
{
  const LlkRect top = shape->top;
  const double unit = fmin (top.width, top.height);
  const double frame = unit * (unit < SMALL_UNIT ? SMALL_FRAME : FRAME);
  const Parts parts = {
    top, { top.x, top.y + top.height, top.width, shape->depth }, llk_rect_inset (top, frame), unit
  };

  if (unit <= 0)
    return;
  draw_body (back, cr, &parts, shape->radius);
  draw_plate (back, cr, &parts, shape->radius - frame);
}
