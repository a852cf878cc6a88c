/* The cards of Play Together. A picture lies within 1 of the origin. In a wide area its parts move apart, by
 * a @spread from 0 to 1, and it becomes that much of EXTRA_WIDTH wider on each side. */

#include "paint/llk-ease.h"
#include "paint/llk-emblem.h"
#include "paint/llk-room-art.h"
#include "paint/room/llk-room-parts.h"

#include <math.h>

#define EXTRA_WIDTH 0.65
#define GROUND 0.84

/* Draws the shadow of a figure that stands on the ground at @x, and returns the figure's centre. */
static LlkPoint
stand (cairo_t *cr, double x, double radius)
{
  llk_room_add_oval (cr, (LlkPoint){ x, GROUND }, radius * 0.78, radius * 0.16);
  llk_draw_fill (cr, 0x000000, 0.2);
  return (LlkPoint){ x, GROUND - radius };
}

static void
draw_sparkles (cairo_t *cr, double spread)
{
  const double edge = 0.86 + spread * EXTRA_WIDTH * 0.8;

  llk_room_draw_sparkle (cr, (LlkPoint){ -edge, -0.62 }, 0.11, 0xfff09a);
  llk_room_draw_sparkle (cr, (LlkPoint){ 0.17 - edge, -0.82 }, 0.06, 0xffffff);
  llk_room_draw_sparkle (cr, (LlkPoint){ edge + 0.04, -0.86 }, 0.085, 0xffffff);
}

static void
draw_race (cairo_t *cr, double spread)
{
  const double radius = llk_lerp (0.52, 0.68, spread);
  const double x = llk_lerp (0.55, 0.98, spread);
  const double flag = llk_lerp (0.48, 0.58, spread);
  const double pole = llk_lerp (0, -0.28, spread);

  draw_sparkles (cr, spread);
  stand (cr, pole, 0.2);
  /* The emblem's own pole is too short to reach the ground. */
  llk_draw_polyline (cr, (LlkPoint[]){ { pole, -0.9 }, { pole, GROUND } }, 2);
  llk_draw_stroke_preserve (cr, flag * 0.13 + LLK_ROOM_LINE, LLK_ROOM_INK, 1);
  llk_draw_stroke (cr, flag * 0.13, 0xffd460, 1);
  llk_emblem_flag (cr, (LlkPoint){ pole + flag * 0.74, flag * 0.92 - 0.9 }, flag);
  llk_room_draw_robot (cr, stand (cr, x, radius), radius, 2);
  llk_room_draw_person (cr, stand (cr, -x, radius), radius, 1, spread > 0.8);
}

static void
draw_computers (cairo_t *cr, double spread)
{
  const double radius = llk_lerp (0.46, 0.6, spread);
  const double x = llk_lerp (0.6, 1.05, spread);

  llk_room_art_prop (cr, (LlkPoint){ -x * 0.86, -0.58 }, 0.33, "ice");
  llk_room_art_prop (cr, (LlkPoint){ x * 0.9, -0.6 }, 0.36, "bomb");
  llk_room_draw_robot (cr, stand (cr, -x, radius), radius, 3);
  llk_room_draw_robot (cr, stand (cr, x, radius), radius, 5);
  llk_room_draw_robot (cr, stand (cr, 0, radius * 1.32), radius * 1.32, 2);
}

/* A doorway with an arch, which stands on the ground. */
static void
add_doorway (cairo_t *cr, double x, double half_width, double top)
{
  cairo_move_to (cr, x - half_width, GROUND);
  cairo_arc (cr, x, top + half_width, half_width, G_PI, 2 * G_PI);
  cairo_line_to (cr, x + half_width, GROUND);
  cairo_close_path (cr);
}

/* Outlines are for a picture's parts, which are smaller than the picture. */
static void
paint_large_shape (cairo_t *cr, LlkColor top, LlkColor bottom)
{
  cairo_save (cr);
  cairo_scale (cr, 0.6, 0.6);
  llk_room_paint_shape (cr, top, bottom);
  cairo_restore (cr);
}

static void
draw_house (cairo_t *cr)
{
  stand (cr, 0, 0.95);
  llk_draw_rounded (cr, (LlkRect){ 0.36, -0.8, 0.2, 0.5 }, 0.03);
  paint_large_shape (cr, 0xf0b48a, 0xc9770c);
  llk_draw_polyline (
      cr, (LlkPoint[]){ { -0.66, GROUND }, { -0.66, -0.2 }, { 0, -0.78 }, { 0.66, -0.2 }, { 0.66, GROUND } },
      5);
  cairo_close_path (cr);
  paint_large_shape (cr, 0xffffff, 0xffe6b8);
  llk_draw_polyline (cr, (LlkPoint[]){ { -0.8, -0.13 }, { 0, -0.8 }, { 0.8, -0.13 } }, 3);
  llk_draw_stroke_preserve (cr, 0.28, LLK_ROOM_INK, 1);
  cairo_set_line_width (cr, 0.2);
  llk_draw_set_gradient (cr, (LlkRect){ -1, -0.9, 2, 0.9 }, 0xff8a70, 0xd8402f);
  cairo_stroke (cr);
  llk_emblem_heart (cr, (LlkPoint){ 0, -0.36 }, 0.14, TRUE);
  add_doorway (cr, 0, 0.33, -0.08);
  paint_large_shape (cr, 0xffa816, 0xfff7c0);
}

static void
draw_open (cairo_t *cr, double spread)
{
  const double radius = llk_lerp (0.42, 0.58, spread);
  const double x = llk_lerp (0.66, 1, spread);

  draw_sparkles (cr, spread);
  draw_house (cr);
  llk_room_draw_person (cr, stand (cr, -x, radius), radius, 1, spread > 0.8);
  llk_room_draw_person (cr, stand (cr, x, radius), radius, 2, FALSE);
}

static void
draw_open_door (cairo_t *cr, double x)
{
  add_doorway (cr, x, 0.5, -0.84);
  paint_large_shape (cr, 0xffffff, 0xffe6b8);
  add_doorway (cr, x, 0.37, -0.71);
  paint_large_shape (cr, 0xffa816, 0xfff7c0);
  llk_draw_polyline (
      cr, (LlkPoint[]){ { x + 0.38, -0.34 }, { x + 0.38, GROUND }, { x + 0.12, GROUND - 0.12 } }, 3);
  cairo_line_to (cr, x + 0.12, -0.66);
  cairo_curve_to (cr, x + 0.28, -0.62, x + 0.38, -0.48, x + 0.38, -0.34);
  paint_large_shape (cr, 0xff8a70, 0xd8402f);
  llk_draw_circle (cr, (LlkPoint){ x + 0.2, 0.14 }, 0.04);
  llk_draw_fill (cr, 0xffe680, 1);
}

static void
draw_join (cairo_t *cr, double spread)
{
  static const LlkPoint arrow[] = { { -0.55, -0.2 }, { 0, -0.2 }, { 0, -0.5 },   { 0.6, 0 },
                                    { 0, 0.5 },      { 0, 0.2 },  { -0.55, 0.2 } };
  const double radius = llk_lerp (0.56, 0.72, spread);
  const double door = llk_lerp (0.44, 0.92, spread);

  draw_sparkles (cr, spread);
  stand (cr, door, 0.68);
  draw_open_door (cr, door);
  llk_room_draw_person (cr, stand (cr, llk_lerp (-0.55, -0.82, spread), radius), radius, 2, spread > 0.8);
  llk_draw_enter (cr, (LlkPoint){ 0.17, 0.24 }, llk_lerp (0.52, 0.66, spread));
  llk_draw_polyline (cr, arrow, G_N_ELEMENTS (arrow));
  cairo_close_path (cr);
  llk_room_paint_shape (cr, 0xa8ffc8, 0x24c274);
  cairo_restore (cr);
}

void
llk_room_art_card (cairo_t *cr, LlkRect area, const char *id)
{
  static const struct
  {
    const char *id;
    void (*draw) (cairo_t *cr, double spread);
  } cards[] = {
    { "race", draw_race },
    { "computers", draw_computers },
    { "open", draw_open },
    { "join", draw_join },
  };
  const double unit = fmax (LLK_ROOM_MIN_RADIUS, fmin (area.width, area.height) / 2);
  const double spread = CLAMP ((area.width / 2 / unit - 1) / EXTRA_WIDTH, 0, 1);

  cairo_new_path (cr);
  llk_draw_enter (cr, llk_rect_center (area), unit * 0.92);
  for (gsize i = 0; i < G_N_ELEMENTS (cards); i++)
    if (g_strcmp0 (id, cards[i].id) == 0)
      cards[i].draw (cr, spread);
  cairo_restore (cr);
}
