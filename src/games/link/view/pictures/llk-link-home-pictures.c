/* Lianliankan's cards on the home screen. */

#include "games/link/view/llk-link-view.h"
#include "paint/llk-emblem.h"
#include "paint/llk-room-art.h"
#include "paint/themes/llk-theme-own.h"

#include <math.h>

/* Moves the origin to the middle of @area, and returns the side of a tile in a picture of 4.4 by 2.6. */
static double
enter (cairo_t *cr, LlkRect area)
{
  cairo_translate (cr, round (area.x + area.width / 2), round (area.y + area.height / 2));
  return fmax (4, floor (fmin (area.width / 4.4, area.height / 2.6)));
}

/* Two equal tiles that lean away from the middle. */
static void
draw_side_tiles (const LlkView *view, cairo_t *cr, guint face, double unit, double drop)
{
  g_autoptr (LlkTiles) tiles = llk_tiles_new (((const LlkLinkView *) view)->theme, unit, unit * 1.1,
                                              view->look.scale * 2, view->look.contrast);

  for (int side = -1; side <= 1; side += 2)
    {
      cairo_save (cr);
      cairo_translate (cr, side * unit * 1.45, unit * drop);
      cairo_rotate (cr, side * 0.22);
      llk_stamp_draw (
          llk_tiles_get_stamp (tiles, face, LLK_TILE_PLAIN, (LlkPoint){ -unit / 2, -unit / 2 }, 1), cr);
      cairo_restore (cr);
    }
}

static void
draw_daily (LlkView *view, cairo_t *cr, LlkRect area)
{
  const GDate today = view->today;
  const double unit = enter (cr, area);
  const LlkRect page = { -unit, -unit, 2 * unit, 2.05 * unit };
  g_autofree char *day = g_strdup_printf ("%d", g_date_get_day (&today));

  draw_side_tiles (view, cr, g_date_get_day (&today) % LLK_THEME_MIN_FACES, unit, 0.35);
  llk_draw_fill_rounded (cr, (LlkRect){ page.x, page.y + unit * 0.1, page.width, page.height }, unit * 0.22,
                         0x000000, 0.25);
  llk_draw_fill_rounded (cr, page, unit * 0.22, 0xd8402f, 1);
  llk_draw_fill_rounded (cr, (LlkRect){ page.x, page.y + unit * 0.52, page.width, page.height - unit * 0.52 },
                         unit * 0.18, 0xfff8ea, 1);
  for (int side = -1; side <= 1; side += 2)
    llk_draw_fill_rounded (
        cr, (LlkRect){ side * unit * 0.5 - unit * 0.08, -unit * 1.16, unit * 0.16, unit * 0.44 }, unit * 0.08,
        0xfff8ea, 1);
  llk_draw_set_color (cr, 0x40281a, 1);
  llk_draw_label (cr, day, (LlkPoint){ 0, unit * 0.28 }, unit * 1.05, unit * 1.7);
}

static void
draw_hourglass (cairo_t *cr)
{
  cairo_move_to (cr, -0.52, -0.8);
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_curve_to (cr, side * 0.56, side * 0.25, side * 0.08, side * 0.2, side * 0.08, 0);
      cairo_curve_to (cr, side * 0.08, side * -0.2, side * 0.56, side * -0.25, side * 0.52, side * -0.8);
      cairo_line_to (cr, side * -0.52, side * -0.8);
    }
  cairo_close_path (cr);
  llk_draw_set_color (cr, 0x9ccbd6, 0.95);
  cairo_fill_preserve (cr);
  cairo_save (cr);
  cairo_clip_preserve (cr);
  llk_draw_stroke (cr, 0.1, 0xffffff, 1);
  llk_draw_circle (cr, (LlkPoint){ 0, 1 }, 0.66);
  llk_draw_fill_gradient (cr, (LlkRect){ -1, 0.3, 2, 0.5 }, 0xffe680, 0xffa816);
  cairo_restore (cr);

  llk_draw_rounded (cr, (LlkRect){ -0.7, -0.98, 1.4, 0.2 }, 0.08);
  llk_draw_fill_rounded (cr, (LlkRect){ -0.7, 0.78, 1.4, 0.2 }, 0.08, 0xc9770c, 1);
}

static void
draw_arcade (LlkView *view, cairo_t *cr, LlkRect area)
{
  const double unit = enter (cr, area);

  draw_side_tiles (view, cr, 1, unit, 0.45);
  for (int side = -1; side <= 1; side += 2)
    llk_emblem_heart (cr, (LlkPoint){ side * unit * 1.4, -unit * 0.68 }, unit * 0.36, TRUE);
  cairo_scale (cr, unit * 1.12, unit * 1.12);
  draw_hourglass (cr);
}

static void
draw_journey (LlkView *view, cairo_t *cr, LlkRect area)
{
  const double unit = enter (cr, area);

  for (int i = -1; i <= 1; i++)
    llk_emblem_star (cr, (LlkPoint){ i * unit * 0.95, unit * (0.5 + 0.25 * ABS (i)) },
                     unit * (0.52 - 0.12 * ABS (i)), TRUE);
}

static void
draw_free_play (LlkView *view, cairo_t *cr, LlkRect area)
{
  static const int faces[2][4] = { { 0, -1, -1, 2 }, { 3, 4, 0, 5 } };
  const double unit = enter (cr, area);
  const LlkPoint line[] = { { -1.5 * unit, -0.55 * unit },
                            { 0.5 * unit, -0.55 * unit },
                            { 0.5 * unit, 0.5 * unit } };
  g_autoptr (LlkTiles) tiles = llk_link_view_new_tiles ((const LlkLinkView *) view, unit, unit);

  llk_link_draw_beam (cr, line, G_N_ELEMENTS (line), unit * 0.11);
  for (int row = 0; row < 2; row++)
    for (int column = 0; column < 4; column++)
      if (faces[row][column] >= 0)
        llk_stamp_draw (llk_tiles_get_stamp (tiles, (guint) faces[row][column],
                                             faces[row][column] == 0 ? LLK_TILE_HOVERED : LLK_TILE_PLAIN,
                                             (LlkPoint){ (column - 2) * unit, (row - 1) * unit }, 1),
                        cr);
}

static void
draw_puzzle (LlkView *view, cairo_t *cr, LlkRect area)
{
  const double unit = enter (cr, area);

  draw_side_tiles (view, cr, 3, unit, 0.3);
  llk_draw_circle (cr, (LlkPoint){ 0, unit * 0.1 }, unit * 0.98);
  llk_draw_fill (cr, 0x000000, 0.25);
  llk_draw_circle (cr, (LlkPoint){ 0, 0 }, unit * 0.98);
  llk_draw_fill_gradient (cr, (LlkRect){ -unit, -unit, 2 * unit, 2 * unit }, 0xffe680, 0xffa816);
  llk_draw_set_color (cr, 0x40281a, 1);
  llk_draw_label (cr, "?", (LlkPoint){ 0, 0 }, unit * 1.4, unit * 1.6);
}

/* Three tiles in the colours of their seats, on one ring. It is narrow, since its card is small. */
static void
draw_together (LlkView *view, cairo_t *cr, LlkRect area)
{
  static const struct
  {
    LlkPoint center;
    double angle;
    guint face;
    int seat;
  } friends[] = { { { -0.92, 0.62 }, -0.2, 2, 2 }, { { 0.92, 0.62 }, 0.2, 1, 5 }, { { 0, -0.74 }, 0, 0, 1 } };
  const double unit = fmax (4, floor (fmin (area.width / 3.3, area.height / 3)));
  g_autoptr (LlkTiles) tiles = llk_tiles_new (((const LlkLinkView *) view)->theme, unit, unit * 1.1,
                                              view->look.scale * 2, view->look.contrast);

  cairo_translate (cr, round (area.x + area.width / 2), round (area.y + area.height / 2));
  llk_draw_circle (cr, (LlkPoint){ 0, unit * 0.14 }, unit * 1.02);
  llk_draw_stroke_preserve (cr, unit * 0.28, 0xffd460, 0.4);
  llk_draw_stroke (cr, unit * 0.11, 0xfff8ea, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (friends); i++)
    {
      const LlkRect frame = llk_rect_around ((LlkPoint){ 0, 0 }, unit * 1.2, unit * 1.3);

      llk_draw_enter (cr, (LlkPoint){ friends[i].center.x * unit, friends[i].center.y * unit }, 1);
      cairo_rotate (cr, friends[i].angle);
      llk_draw_fill_rounded (cr, (LlkRect){ frame.x, frame.y + unit * 0.08, frame.width, frame.height },
                             unit * 0.26, 0x000000, 0.25);
      llk_draw_fill_rounded (cr, frame, unit * 0.26, llk_seat_color (friends[i].seat), 1);
      llk_stamp_draw (llk_tiles_get_stamp (tiles, friends[i].face, LLK_TILE_PLAIN,
                                           (LlkPoint){ -unit / 2, -unit * 0.55 }, 1),
                      cr);
      cairo_restore (cr);
    }
}

gboolean
llk_link_draw_home_picture (LlkView *view, const char *id, cairo_t *cr, LlkRect area)
{
  static const struct
  {
    const char *id;
    void (*draw) (LlkView *view, cairo_t *cr, LlkRect area);
  } pictures[] = {
    { "journey", draw_journey }, { "daily", draw_daily },    { "arcade", draw_arcade },
    { "free", draw_free_play },  { "puzzles", draw_puzzle }, { "together", draw_together },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pictures); i++)
    if (g_str_equal (id, pictures[i].id))
      {
        pictures[i].draw (view, cr, area);
        return TRUE;
      }
  return FALSE;
}
