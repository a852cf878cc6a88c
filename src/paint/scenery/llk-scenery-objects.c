#include "paint/scenery/llk-scenery-parts.h"

/* The scenery layers for rocks, animals and buildings. */

/* Adds a rounded outline, from pairs of hundredths. A point given twice is a corner. */
static void
add_outline (cairo_t *cr, const gint8 *xy, gsize n, LlkPoint at, double size)
{
  const double scale = size / 100;

  cairo_move_to (cr, at.x + scale * (xy[n - 2] + xy[0]) / 2, at.y + scale * (xy[n - 1] + xy[1]) / 2);
  for (gsize i = 0; i < n; i += 2)
    {
      const LlkPoint corner = { at.x + scale * xy[i], at.y + scale * xy[i + 1] };

      cairo_curve_to (cr, corner.x, corner.y, corner.x, corner.y,
                      at.x + scale * (xy[i] + xy[(i + 2) % n]) / 2,
                      at.y + scale * (xy[i + 1] + xy[(i + 3) % n]) / 2);
    }
  cairo_close_path (cr);
}

/* A scholar's rock, worn through by water. */
void
llk_scenery_rock (LlkScenery *scenery, const LlkLayer *layer)
{
  static const gint8 rock[] = { -48, 20,   -40, -12, -14, -22, -34, -44, -36, -62, -12, -72, -18, -94,
                                10,  -106, 34,  -88, 18,  -68, 38,  -52, 22,  -28, 46,  -14, 54,  20 };
  static const gint8 hole[] = { -60, -20, -20, 70, 50, 40, 30, -80 };

  llk_scenery_enter_layer (scenery, layer);
  cairo_scale (scenery->cr, copysign (1, layer->x), 1);
  cairo_set_fill_rule (scenery->cr, CAIRO_FILL_RULE_EVEN_ODD);
  add_outline (scenery->cr, rock, G_N_ELEMENTS (rock), (LlkPoint){ 0, 0 }, 1);
  for (int i = 0; i < 3; i++)
    add_outline (scenery->cr, hole, G_N_ELEMENTS (hole), (LlkPoint){ i == 1 ? -0.1 : 0.09, -0.84 + 0.27 * i },
                 i == 1 ? 0.15 : 0.1);
  llk_draw_fill_gradient (scenery->cr, (LlkRect){ 0, -1, 0, 1 }, layer->accent, layer->color);
}

void
llk_scenery_birds (LlkScenery *scenery, const LlkLayer *layer)
{
  static const gint8 bird[] = { -100, -25, -100, -25, -40, -45, 0, 0,  0, 0,  35,  -55,
                                95,   -50, 95,   -50, 40,  -32, 2, 25, 2, 25, -42, -22 };

  llk_scenery_enter_layer (scenery, layer);
  for (int i = 0; i < layer->number; i++)
    add_outline (scenery->cr, bird, G_N_ELEMENTS (bird),
                 (LlkPoint){ 2.2 * i, llk_scenery_random (scenery, -1.8, 1.8) - 0.6 * i }, 1 - 0.08 * i);
  llk_draw_fill (scenery->cr, layer->color, 1);
}

void
llk_scenery_camels (LlkScenery *scenery, const LlkLayer *layer)
{
  static const gint8 camel[] = { -48, 8,   -42, -26, -46, -58, -34, -66, -24, -90, -10, -64, 4,   -92, 18,
                                 -62, 34,  -54, 40,  -72, 40,  -90, 56,  -88, 68,  -78, 50,  -76, 48,  -50,
                                 32,  -40, 20,  -38, 26,  -20, 32,  8,   26,  8,   13,  -32, 8,   8,   2,
                                 8,   4,   -38, -22, -38, -24, -22, -16, 8,   -22, 8,   -33, -32, -42, 8 };

  for (int i = 0; i < layer->number; i++)
    {
      const double x = layer->x * scenery->half_width + 1.25 * i * layer->size;

      add_outline (scenery->cr, camel, G_N_ELEMENTS (camel), (LlkPoint){ x, llk_scenery_ground (scenery, x) },
                   layer->size);
    }
  llk_draw_fill (scenery->cr, layer->color, 1);
}

/* They graze on the ground, and every third looks up. */
void
llk_scenery_horses (LlkScenery *scenery, const LlkLayer *layer)
{
  static const gint8 body[] = { -38, 6,   -40, -24, -44, -40, -42, -58, -52, -46, -54, -16, -60, -44,
                                -46, -68, -24, -68, 0,   -60, 24,  -70, 38,  -52, 30,  -34, 30,  6,
                                24,  6,   20,  -34, -2,  -32, -24, -38, -33, -24, -32, 6 };
  static const gint8 heads[2][16] = {
    { 14, -66, 40, -66, 58, -36, 68, -34, 64, 0, 54, 0, 48, -26, 24, -44 },
    { 12, -62, 32, -92, 48, -108, 52, -96, 72, -76, 64, -70, 46, -80, 34, -44 },
  };

  for (int i = 0; i < layer->number; i++)
    {
      const double x = layer->x * scenery->half_width + (2 * i + i % 2 * 0.5) * layer->size;

      cairo_save (scenery->cr);
      cairo_translate (scenery->cr, x, llk_scenery_ground (scenery, x));
      cairo_scale (scenery->cr, i % 2 == 0 ? -1 : 1, 1);
      add_outline (scenery->cr, body, G_N_ELEMENTS (body), (LlkPoint){ 0, 0 }, layer->size);
      add_outline (scenery->cr, heads[i % 3 == 0], G_N_ELEMENTS (heads[0]), (LlkPoint){ 0, 0 }, layer->size);
      llk_draw_fill (scenery->cr, layer->color, 1);
      cairo_restore (scenery->cr);
    }
}

/* A sailing boat, whose battened sails have the accent colour. */
void
llk_scenery_junk (LlkScenery *scenery, const LlkLayer *layer)
{
  static const gint8 hull[] = { -72, -30, -72, -30, -46, -26, -40, -14, 30,
                                -10, 74,  -24, 74,  -24, 50,  4,   -56, 4 };
  static const LlkPoint masts[] = { { -0.5, 0.55 }, { 0.46, 0.7 }, { 0.04, 1.1 } }; /* place and height */
  cairo_t *cr = scenery->cr;

  llk_scenery_enter_layer (scenery, layer);
  for (gsize i = 0; i < G_N_ELEMENTS (masts); i++)
    {
      const double x = masts[i].x;
      const double h = masts[i].y;

      for (int k = 0; k < 5; k++)
        {
          const double low = -0.24 - 0.15 * h * k;
          const double reach = h * (0.4 - 0.014 * (k - 1) * (k - 1));

          cairo_move_to (cr, x + 0.09 * h, low);
          cairo_line_to (cr, x - reach, low - 0.04 * h * k);
          cairo_line_to (cr, x - h * (0.4 - 0.014 * k * k), low - 0.15 * h - 0.04 * h * (k + 1));
          cairo_line_to (cr, x + 0.09 * h, low - 0.15 * h);
          llk_draw_stroke_preserve (cr, 0.022, layer->color, 1);
          llk_draw_fill (cr, llk_color_mix (layer->accent, layer->color, 0.14 * (k % 2)), 1);
        }
      llk_scenery_fill_box (cr, (LlkRect){ x - 0.01, -0.22 - h * 0.92, 0.02, h * 0.92 + 0.15 }, layer->color);
    }
  add_outline (cr, hull, G_N_ELEMENTS (hull), (LlkPoint){ 0, 0 }, 1);
  llk_draw_fill (cr, layer->color, 1);
}

/* A round tent with a patterned band and an open door. */
void
llk_scenery_yurt (LlkScenery *scenery, const LlkLayer *layer)
{
  cairo_t *cr = scenery->cr;
  const LlkColor shade = llk_color_mix (layer->color, 0x101838, 0.55);

  llk_scenery_enter_layer (scenery, layer);
  llk_draw_fill_rounded (cr, (LlkRect){ -0.14, -1.2, 0.28, 0.2 }, 0.1, shade, 1);
  llk_draw_rounded (cr, (LlkRect){ -0.95, -0.6, 1.9, 0.8 }, 0.08);
  llk_draw_fill_gradient (cr, (LlkRect){ 0, -0.6, 0, 0.8 }, llk_color_mix (layer->color, shade, 0.35), shade);
  cairo_move_to (cr, -1.02, -0.54);
  cairo_curve_to (cr, -0.8, -0.85, -0.35, -1.02, 0, -1.12);
  cairo_curve_to (cr, 0.35, -1.02, 0.8, -0.85, 1.02, -0.54);
  llk_draw_fill (cr, layer->color, 1);
  for (int i = -5; i <= 5; i++)
    llk_draw_star (cr, (LlkPoint){ 0.17 * i, -0.45 }, 0.075, 0.053, 4, 0);
  llk_draw_fill (cr, 0x9c3038, 1);
  llk_draw_fill_rounded (cr, (LlkRect){ -0.22, -0.42, 0.44, 0.62 }, 0.04, 0x9c3038, 1);
  llk_scenery_fill_box (cr, (LlkRect){ -0.16, -0.36, 0.32, 0.56 }, layer->accent);
}

/* Lit bays between posts, under a roof with flying eaves. */
static void
draw_storey (cairo_t *cr, const LlkLayer *layer, LlkRect room, int n_bays, double ridge)
{
  const double h = room.height;
  const double bay = room.width / n_bays;
  const double slope = (room.width * (1 - ridge)) / 2 + 0.75 * h;

  llk_scenery_fill_box (cr, (LlkRect){ room.x - 0.05 * h, room.y - 0.1 * h, room.width + 0.1 * h, 1.2 * h },
                        layer->color);
  for (int i = 0; i < n_bays; i++)
    llk_scenery_fill_box (cr, (LlkRect){ room.x + (i + 0.16) * bay, room.y + 0.18 * h, 0.68 * bay, 0.56 * h },
                          llk_color_mix (layer->accent, layer->color, i % 2 == 0 && n_bays > 1 ? 0.25 : 0));
  cairo_move_to (cr, room.x - 0.75 * h, room.y - 0.36 * h);
  cairo_rel_curve_to (cr, 0.4 * slope, 0.2 * h, 0.8 * slope, -0.1 * h, slope, -0.5 * h);
  cairo_rel_line_to (cr, ridge * room.width, 0);
  cairo_rel_curve_to (cr, 0.2 * slope, 0.4 * h, 0.6 * slope, 0.7 * h, slope, 0.5 * h);
  cairo_rel_curve_to (cr, -0.1 * h, 0.3 * h, -0.4 * h, 0.4 * h, -0.75 * h, 0.4 * h);
  cairo_rel_line_to (cr, -room.width, 0);
  cairo_rel_curve_to (cr, -0.35 * h, 0, -0.65 * h, -0.1 * h, -0.75 * h, -0.4 * h);
  llk_draw_fill (cr, layer->color, 1);
}

/* With one or two storeys, this draws a pavilion. */
void
llk_scenery_pagoda (LlkScenery *scenery, const LlkLayer *layer)
{
  LlkRect room = { -0.5, -0.6, 1, 0.5 };

  llk_scenery_enter_layer (scenery, layer);
  llk_scenery_fill_box (scenery->cr, (LlkRect){ -0.68, -0.1, 1.36, 0.28 }, layer->color);
  for (int i = 1; i <= layer->number; i++)
    {
      draw_storey (scenery->cr, layer, room, 3, i < layer->number ? 0.8 : 0.04);
      if (i < layer->number)
        room = (LlkRect){ 0.86 * room.x, room.y - 1.45 * room.height, 0.86 * room.width, 0.9 * room.height };
    }
  llk_scenery_add_leaf (scenery->cr, (LlkPoint){ 0, room.y - 0.6 * room.height }, 0.5, 0, 0.09);
  llk_draw_fill (scenery->cr, layer->color, 1);
}

void
llk_scenery_town (LlkScenery *scenery, const LlkLayer *layer)
{
  const double h = layer->size;
  double x = -scenery->half_width - h;

  while (x < scenery->half_width)
    {
      const int n_bays = (int) llk_scenery_random (scenery, 3, 7);
      const double y = layer->y * scenery->height - h * llk_scenery_random (scenery, 0, 1.6)
                       - layer->x * pow (x / scenery->half_width, 2);

      llk_scenery_fill_box (
          scenery->cr, (LlkRect){ x - 0.6 * h, y + 2 * h, (0.6 * n_bays + 1.3) * h, 0.3 * scenery->height },
          layer->color);
      draw_storey (scenery->cr, layer, (LlkRect){ x - 0.3 * h, y + 1.7 * h, 0.6 * (n_bays + 1) * h, h },
                   n_bays + 1, 0.8);
      draw_storey (scenery->cr, layer, (LlkRect){ x, y, 0.6 * n_bays * h, h }, n_bays, 0.7);
      x += (0.6 * n_bays + 1.2) * h;
    }
}

static double
get_coping (int tile)
{
  return -1.5 - 0.85 * exp (-tile * tile / 260.0);
}

/* A garden wall from side to side, with a round doorway of the layer's size. */
void
llk_scenery_moon_gate (LlkScenery *scenery, const LlkLayer *layer)
{
  cairo_t *cr = scenery->cr;

  const int n = (int) (2 * scenery->half_width / layer->size / 0.12);
  const LlkColor tiles = llk_color_mix (layer->accent, 0x140c28, 0.75);

  llk_scenery_enter_layer (scenery, layer);
  for (int i = -n; i <= n; i++)
    cairo_line_to (cr, 0.12 * i, get_coping (i));
  cairo_line_to (cr, 0.12 * n, 0.5);
  cairo_line_to (cr, -0.12 * n, 0.5);
  cairo_new_sub_path (cr);
  cairo_arc_negative (cr, 0, -0.85, 1, 2 * G_PI, 0);
  llk_draw_set_gradient (cr, (LlkRect){ 0, -2.3, 0, 2.3 }, layer->color, layer->accent);
  cairo_fill_preserve (cr);
  llk_draw_stroke (cr, 0.11, tiles, 1);
  for (int i = -n; i <= n; i++)
    llk_draw_fill_rounded (cr, (LlkRect){ 0.12 * i - 0.055, get_coping (i), 0.11, 0.17 }, 1, tiles, 1);
}

/* The wall follows the skyline; the layer's number counts its towers. */
void
llk_scenery_great_wall (LlkScenery *scenery, const LlkLayer *layer)
{
  cairo_t *cr = scenery->cr;
  const double h = layer->size;
  const int n = (int) (scenery->half_width / h * 4) + 2;
  const LlkColor dark = llk_color_mix (layer->color, 0x200c20, 0.55);

  for (int i = -n; i <= n; i++)
    for (int k = 0; k < 2; k++)
      cairo_line_to (cr, (i + k) * h / 4,
                     llk_scenery_ground (scenery, (i + k) * h / 4) - (i % 2 == 0 ? 0.7 : 0.48) * h);
  for (int i = n; i >= -n; i--)
    cairo_line_to (cr, i * h / 4, llk_scenery_ground (scenery, i * h / 4) + 0.35 * h);
  llk_draw_fill (cr, layer->color, 1);
  for (int i = -n; i <= n; i++)
    cairo_line_to (cr, i * h / 4, llk_scenery_ground (scenery, i * h / 4) - 0.25 * h);
  llk_draw_stroke (cr, 0.07 * h, dark, 0.5);
  for (int i = 0; i < layer->number; i++)
    {
      const double x = scenery->half_width * (layer->x + (2.0 * i + 1) / layer->number - 1);
      const double y = llk_scenery_ground (scenery, x) - 1.7 * h;

      draw_storey (cr, &(LlkLayer){ .color = dark, .accent = LLK_LAMPLIGHT },
                   (LlkRect){ x - 0.55 * h, y - 0.8 * h, 1.1 * h, 0.75 * h }, 3, 0.55);
      llk_scenery_fill_box (cr, (LlkRect){ x - 0.9 * h, y, 1.8 * h, 2.4 * h }, layer->accent);
      llk_scenery_fill_box (cr, (LlkRect){ x + 0.54 * h, y, 0.36 * h, 2.4 * h },
                            llk_color_mix (layer->color, dark, 0.4));
      for (int k = 0; k < 4; k++)
        llk_scenery_fill_box (cr, (LlkRect){ x + (0.5 * k - 0.9) * h, y - 0.2 * h, 0.3 * h, 0.25 * h },
                              layer->accent);
      for (int k = 0; k < 2; k++)
        llk_draw_fill_rounded (cr, (LlkRect){ x + (0.6 * k - 0.62) * h, y + 0.45 * h, 0.28 * h, 0.55 * h },
                               0.12 * h, dark, 1);
    }
}

static double
get_deck (double x)
{
  return -0.47 * exp (-1.5 * x * x);
}

/* The arches are half circles, which their reflection completes. */
void
llk_scenery_bridge (LlkScenery *scenery, const LlkLayer *layer)
{
  cairo_t *cr = scenery->cr;

  llk_scenery_enter_layer (scenery, layer);
  for (int i = -30; i <= 30; i++)
    cairo_line_to (cr, i / 20.0, get_deck (i / 20.0));
  for (int i = 1; i >= -1; i--)
    cairo_arc_negative (cr, 0.62 * i, 0.01, i == 0 ? 0.37 : 0.17, 0, G_PI);
  llk_draw_fill (cr, layer->color, 1);
  for (int i = -24; i <= 24; i++)
    cairo_line_to (cr, i / 20.0, get_deck (i / 20.0) - 0.06);
  llk_draw_stroke (cr, 0.014, layer->color, 1);
  for (int i = -8; i <= 8; i++)
    {
      llk_scenery_fill_box (cr, (LlkRect){ 0.15 * i - 0.01, get_deck (0.15 * i) - 0.1, 0.02, 0.12 },
                            layer->color);
      llk_draw_circle (cr, (LlkPoint){ 0.15 * i, get_deck (0.15 * i) - 0.11 }, i % 2 == 0 ? 0.02 : 0);
      llk_draw_fill (cr, layer->accent, 1);
    }
}

/* A string of lanterns, from the layer's position at the side up to the top edge. */
void
llk_scenery_lanterns (LlkScenery *scenery, const LlkLayer *layer)
{
  cairo_t *cr = scenery->cr;
  const double r = layer->size * fmin (1, 0.3 + scenery->half_width);
  const double run = -0.6 * layer->x * scenery->half_width;
  const double rise = layer->y * scenery->height;

  for (int i = 0; i <= 24; i++)
    cairo_line_to (cr, layer->x * scenery->half_width + run * i / 24, rise * (1 - i * i / 570.0));
  llk_draw_stroke (cr, 0.003, layer->accent, 0.5);
  for (int i = 0; i < layer->number; i++)
    {
      const double t = (i + 0.6) / (layer->number + 0.5);
      const LlkPoint at = { layer->x * scenery->half_width + run * t, rise * (1 - t * t) + 1.6 * r };

      llk_scenery_paint_layer (scenery,
                               &(LlkLayer){ llk_scenery_glow, at.x / scenery->half_width,
                                            at.y / scenery->height, 4 * r, layer->color, layer->color, 80 });
      llk_scenery_fill_box (cr, llk_rect_around (at, 0.05 * r, 3.2 * r), layer->accent);
      llk_scenery_fill_box (cr, llk_rect_around (at, 0.8 * r, 1.9 * r), layer->accent);
      llk_scenery_add_leaf (cr, (LlkPoint){ at.x, at.y + 2.3 * r }, 1.2 * r, 0, 0.13);
      llk_draw_fill (cr, layer->color, 1);
      for (int k = 0; k < 3; k++)
        {
          cairo_save (cr);
          cairo_translate (cr, at.x, at.y);
          cairo_scale (cr, 1 - 0.33 * k, 0.82);
          llk_draw_circle (cr, (LlkPoint){ 0, 0 }, r);
          llk_draw_fill (cr, llk_color_mix (layer->color, layer->accent, 0.3 * k), 1);
          cairo_restore (cr);
        }
    }
}

void
llk_scenery_firework (LlkScenery *scenery, const LlkLayer *layer)
{
  llk_scenery_paint_layer (scenery, &(LlkLayer){ llk_scenery_glow, layer->x, layer->y, 1.7 * layer->size,
                                                 layer->color, layer->color, 40 });
  llk_scenery_enter_layer (scenery, layer);
  for (int i = 0; i < 3 * layer->number; i++)
    {
      const double angle = 2 * G_PI * i / (3 * layer->number);
      const double reach = (1 - 0.27 * (i % 3)) * llk_scenery_random (scenery, 0.88, 1.05);
      const LlkPoint tip = { reach * sin (angle), -reach * cos (angle) + 0.12 * reach * reach };

      llk_scenery_add_leaf (scenery->cr, tip, 0.5 * reach, atan2 (-tip.x, tip.y + 0.12 * reach), 0.05);
      llk_draw_circle (scenery->cr, (LlkPoint){ 1.07 * tip.x, 1.07 * tip.y + 0.01 }, 0.016);
      llk_draw_fill (scenery->cr, llk_color_mix (layer->color, layer->accent, 0.5 * (i % 3)), 0.9);
    }
}
