/* The emotes. They use no font, so they look the same to everyone. */

#include "paint/llk-room-art.h"
#include "paint/room/llk-room-parts.h"

#include <math.h>

/* Paints a head, and enters it for its features. The caller restores @cr. */
static void
enter_head (cairo_t *cr, LlkPoint center, double radius, double angle)
{
  llk_draw_enter (cr, center, radius);
  cairo_rotate (cr, angle);
  llk_draw_circle (cr, (LlkPoint){ 0, 0 }, 1);
  llk_room_paint_shape (cr, 0xfff09a, 0xffb219);
  cairo_arc (cr, 0, 0, 0.84, 1.22 * G_PI, 1.4 * G_PI);
  llk_draw_stroke (cr, 0.09, 0xffffff, 0.8);
  for (int side = -1; side <= 1; side += 2)
    llk_room_add_oval (cr, (LlkPoint){ side * 0.64, 0.2 }, 0.2, 0.13);
  llk_draw_fill (cr, 0xff5a48, 0.45);
}

static void
draw_open_eye (cairo_t *cr, int side)
{
  llk_room_add_oval (cr, (LlkPoint){ side * 0.36, -0.2 }, 0.13, 0.19);
  llk_draw_fill (cr, LLK_ROOM_INK, 1);
  llk_draw_circle (cr, (LlkPoint){ side * 0.36 + 0.04, -0.27 }, 0.05);
  llk_draw_fill (cr, 0xffffff, 1);
}

static void
draw_smiling_eyes (cairo_t *cr)
{
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_arc (cr, side * 0.38, -0.08, 0.2, 1.1 * G_PI, 1.9 * G_PI);
      llk_draw_stroke (cr, 0.13, LLK_ROOM_INK, 1);
    }
}

static void
draw_hand (cairo_t *cr)
{
  static const LlkPoint fingers[][2] = {
    { { -0.1, 0.12 }, { -0.34, -0.04 } },
    { { -0.09, 0 }, { -0.15, -0.37 } },
    { { 0.03, 0 }, { 0.04, -0.43 } },
    { { 0.11, 0.04 }, { 0.22, -0.33 } },
  };

  for (int is_fill = 0; is_fill <= 1; is_fill++)
    {
      const double outline = is_fill ? 0 : 0.12;
      const LlkColor color = is_fill ? 0xfffaf0 : LLK_ROOM_INK;

      for (gsize i = 0; i < G_N_ELEMENTS (fingers); i++)
        {
          llk_draw_polyline (cr, fingers[i], 2);
          llk_draw_stroke (cr, 0.135 + outline, color, 1);
        }
      llk_draw_circle (cr, (LlkPoint){ 0.01, 0.07 }, 0.21 + outline / 2);
      llk_draw_fill (cr, color, 1);
    }
}

static void
draw_hello (cairo_t *cr)
{
  enter_head (cr, (LlkPoint){ -0.17, -0.08 }, 0.76, -0.14);
  draw_open_eye (cr, -1);
  draw_open_eye (cr, 1);
  llk_room_draw_grin (cr, (LlkPoint){ 0, 0.2 }, 0.33);
  cairo_restore (cr);
  llk_draw_enter (cr, (LlkPoint){ 0.53, 0.56 }, 1.05);
  cairo_rotate (cr, 0.2);
  draw_hand (cr);
  cairo_restore (cr);
  cairo_arc (cr, 0.55, 0.3, 0.5, 1.64 * G_PI, 1.76 * G_PI);
  llk_draw_stroke (cr, 0.08, 0x4db8f0, 1);
}

static void
draw_cheer (cairo_t *cr)
{
  static const LlkPoint confetti[] = { { -0.84, -0.42 }, { -0.5, -0.8 }, { -0.1, -0.7 }, { 0.86, -0.1 } };

  for (int i = 0; i < (int) G_N_ELEMENTS (confetti); i++)
    llk_room_draw_sparkle (cr, confetti[i], i == 1 ? 0.19 : 0.14, llk_seat_color (i + 2));
  enter_head (cr, (LlkPoint){ -0.04, 0.21 }, 0.72, 0);
  draw_smiling_eyes (cr);
  llk_room_draw_grin (cr, (LlkPoint){ 0, 0.17 }, 0.47);
  cairo_rotate (cr, 0.55);
  cairo_move_to (cr, -0.42, -0.82);
  cairo_line_to (cr, 0, -1.62);
  cairo_line_to (cr, 0.42, -0.82);
  cairo_curve_to (cr, 0.2, -0.68, -0.2, -0.68, -0.42, -0.82);
  llk_room_paint_shape (cr, 0xff8fc8, 0xa04cf0);
  cairo_move_to (cr, -0.24, -1.04);
  cairo_line_to (cr, 0.16, -1.18);
  cairo_move_to (cr, -0.16, -0.82);
  cairo_line_to (cr, 0.27, -0.97);
  llk_draw_stroke (cr, 0.08, 0xffffff, 0.9);
  llk_draw_circle (cr, (LlkPoint){ 0, -1.62 }, 0.13);
  llk_room_paint_shaded (cr, 0x7fd6ff);
  cairo_restore (cr);
}

static void
draw_wow (cairo_t *cr)
{
  enter_head (cr, (LlkPoint){ 0, 0.04 }, 0.86, 0);
  for (int side = -1; side <= 1; side += 2)
    {
      llk_room_add_oval (cr, (LlkPoint){ side * 0.36, -0.2 }, 0.22, 0.26);
      llk_draw_stroke_preserve (cr, 0.1, LLK_ROOM_INK, 1);
      llk_draw_fill (cr, 0xffffff, 1);
      llk_draw_circle (cr, (LlkPoint){ side * 0.34, -0.19 }, 0.115);
      llk_draw_fill (cr, LLK_ROOM_INK, 1);
      cairo_arc (cr, side * 0.36, -0.36, 0.32, 1.34 * G_PI, 1.66 * G_PI);
      llk_draw_stroke (cr, 0.08, LLK_ROOM_INK, 1);
    }
  llk_room_add_oval (cr, (LlkPoint){ 0, 0.48 }, 0.23, 0.3);
  llk_draw_fill (cr, 0x6b2418, 1);
  llk_room_add_oval (cr, (LlkPoint){ 0, 0.63 }, 0.13, 0.1);
  llk_draw_fill (cr, 0xff7a70, 1);
  cairo_restore (cr);
  llk_room_draw_sparkle (cr, (LlkPoint){ 0.8, -0.78 }, 0.2, 0xffb219);
}

static void
draw_oops (cairo_t *cr)
{
  enter_head (cr, (LlkPoint){ -0.04, 0.04 }, 0.86, 0.1);
  for (int side = -1; side <= 1; side += 2)
    {
      llk_draw_polyline (
          cr, (LlkPoint[]){ { side * 0.52, -0.32 }, { side * 0.22, -0.15 }, { side * 0.52, -0.02 } }, 3);
      llk_draw_stroke (cr, 0.12, LLK_ROOM_INK, 1);
    }
  for (int i = -12; i <= 12; i++)
    cairo_line_to (cr, i * 0.033, 0.47 + 0.06 * cos (i * G_PI / 5));
  llk_draw_stroke (cr, 0.11, LLK_ROOM_INK, 1);
  cairo_restore (cr);
  cairo_move_to (cr, 0.68, -0.9);
  cairo_arc (cr, 0.68, -0.46, 0.22, -0.17 * G_PI, 1.17 * G_PI);
  cairo_close_path (cr);
  llk_room_paint_shape (cr, 0xd8f6ff, 0x45b0f5);
}

static void
draw_thanks (cairo_t *cr)
{
  enter_head (cr, (LlkPoint){ -0.12, -0.12 }, 0.8, 0.16);
  draw_smiling_eyes (cr);
  cairo_arc (cr, 0, 0.14, 0.32, 0.2 * G_PI, 0.8 * G_PI);
  llk_draw_stroke (cr, 0.12, LLK_ROOM_INK, 1);
  cairo_restore (cr);
  llk_draw_enter (cr, (LlkPoint){ 0.46, 0.52 }, 1);
  cairo_rotate (cr, 0.2);
  cairo_move_to (cr, 0, -0.22);
  cairo_curve_to (cr, 0.12, -0.48, 0.45, -0.39, 0.44, -0.1);
  cairo_curve_to (cr, 0.42, 0.11, 0.14, 0.27, 0, 0.39);
  cairo_curve_to (cr, -0.14, 0.27, -0.42, 0.11, -0.44, -0.1);
  cairo_curve_to (cr, -0.45, -0.39, -0.12, -0.48, 0, -0.22);
  llk_room_paint_shape (cr, 0xff8a80, 0xe02d22);
  cairo_arc (cr, -0.19, -0.11, 0.14, G_PI, 1.45 * G_PI);
  llk_draw_stroke (cr, 0.06, 0xffffff, 0.7);
  cairo_restore (cr);
}

void
llk_room_art_emote (cairo_t *cr, LlkPoint center, double radius, const char *id)
{
  static const struct
  {
    const char *id;
    void (*draw) (cairo_t *cr);
  } emotes[] = {
    { "hello", draw_hello }, { "cheer", draw_cheer },   { "wow", draw_wow },
    { "oops", draw_oops },   { "thanks", draw_thanks },
  };

  cairo_new_path (cr);
  llk_draw_enter (cr, center, fmax (radius, LLK_ROOM_MIN_RADIUS));
  for (gsize i = 0; i < G_N_ELEMENTS (emotes); i++)
    if (g_strcmp0 (id, emotes[i].id) == 0)
      emotes[i].draw (cr);
  cairo_restore (cr);
}
