#include "games/link/view/llk-link-mark-art.h"

#include "paint/llk-ease.h"

#include <math.h>

#define INK 0x20242c
#define SHORT_FUSE 2
#define LONGEST_CORD 9 /* in moves */
#define N_SHARDS 7

static double
get_unit (LlkRect cell)
{
  return fmin (cell.width, cell.height);
}

/* A tile's own mark lies in its lower left corner, and takes more of a small tile. */
static void
enter_badge (cairo_t *cr, LlkRect cell)
{
  const double unit = get_unit (cell);
  const double radius = fmax (0.5, unit * CLAMP (0.29 - unit / 1100, 0.2, 0.26));

  llk_draw_enter (cr, (LlkPoint){ cell.x + radius * 1.02, cell.y + cell.height - radius * 1.08 }, radius);
}

static void
draw_flake (cairo_t *cr, LlkPoint center, double radius)
{
  llk_draw_enter (cr, center, fmax (0.5, radius));
  for (int arm = 0; arm < 6; arm++)
    {
      cairo_rotate (cr, G_PI / 3);
      cairo_move_to (cr, 0, 0);
      cairo_line_to (cr, 0, -1);
      cairo_move_to (cr, -0.24, -0.8);
      cairo_line_to (cr, 0, -0.58);
      cairo_line_to (cr, 0.24, -0.8);
    }
  llk_draw_stroke_preserve (cr, 0.36, 0x2a6fae, 0.75);
  llk_draw_stroke (cr, 0.17, 0xffffff, 1);
  cairo_restore (cr);
}

/* A cut block with a frosted rim, clear enough in the middle to read the face. */
static void
draw_ice (cairo_t *cr, LlkRect cell, gboolean has_tile)
{
  const double unit = get_unit (cell);
  const LlkRect block = llk_rect_inset (cell, unit * 0.015);
  const LlkRect pane = llk_rect_inset (cell, unit * 0.11);
  g_autoptr (cairo_pattern_t) rim =
      cairo_pattern_create_linear (cell.x, cell.y, cell.x + cell.width, cell.y + cell.height);

  llk_draw_fill_rounded (cr, block, unit * 0.09, 0x6cc4f5, has_tile ? 0.3 : 0.62);
  llk_draw_add_stop (rim, 0, 0xf4fcff, 0.95);
  llk_draw_add_stop (rim, 0.5, 0xa5defc, 0.88);
  llk_draw_add_stop (rim, 1, 0x4d9fe0, 0.95);
  cairo_save (cr);
  llk_draw_rounded (cr, block, unit * 0.09);
  cairo_clip_preserve (cr);
  llk_draw_rounded (cr, pane, unit * 0.1);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_source (cr, rim);
  cairo_fill (cr);
  for (int glint = 0; glint < 2; glint++)
    {
      const double along = unit * (0.62 - glint * 0.19);

      cairo_move_to (cr, cell.x + cell.width - along, cell.y + cell.height);
      cairo_line_to (cr, cell.x + cell.width, cell.y + cell.height - along);
      llk_draw_stroke (cr, unit * (0.11 - glint * 0.07), 0xffffff, 0.55);
    }
  for (int i = 0; i < 4; i++)
    {
      const double x = pane.x + pane.width * (0.36 + 0.17 * i);

      cairo_move_to (cr, x - unit * 0.06, pane.y);
      cairo_line_to (cr, x, pane.y + unit * (i % 2 == 0 ? 0.08 : 0.15));
      cairo_line_to (cr, x + unit * 0.06, pane.y);
    }
  llk_draw_fill (cr, 0xe6f7ff, 0.92);
  cairo_restore (cr);
  llk_draw_rounded (cr, block, unit * 0.09);
  llk_draw_stroke (cr, fmax (1, unit * 0.025), 0x2a6fae, 0.9);
  if (has_tile)
    draw_flake (cr, (LlkPoint){ cell.x + unit * 0.2, cell.y + unit * 0.2 }, unit * 0.15);
  else
    draw_flake (cr, llk_rect_center (cell), unit * 0.22);
}

/* @opening is from 0, for shut, to 1. */
static void
draw_padlock (cairo_t *cr, double opening)
{
  const LlkRect body = { -0.85, -0.35, 1.7, 1.3 };

  cairo_save (cr);
  cairo_translate (cr, 0.48, -0.3 - 0.35 * opening);
  cairo_rotate (cr, 0.8 * opening);
  cairo_move_to (cr, -0.96, 0);
  cairo_arc (cr, -0.48, -0.42, 0.48, G_PI, 0);
  cairo_line_to (cr, 0, 0.4);
  llk_draw_stroke_preserve (cr, 0.5, INK, 1);
  llk_draw_stroke (cr, 0.25, 0xe8edf2, 1);
  cairo_restore (cr);
  llk_draw_rounded (cr, body, 0.25);
  llk_draw_stroke_preserve (cr, 0.24, INK, 1);
  llk_draw_fill_gradient (cr, body, 0xffe27a, 0xe89a12);
  llk_draw_circle (cr, (LlkPoint){ 0, 0.16 }, 0.22);
  cairo_rectangle (cr, -0.1, 0.2, 0.2, 0.48);
  llk_draw_fill (cr, INK, 1);
}

/* The riveted frame that holds a locked tile. */
static void
draw_frame (cairo_t *cr, LlkRect cell, double alpha)
{
  const double unit = get_unit (cell);
  const LlkRect frame = llk_rect_inset (cell, unit * 0.075);

  llk_draw_fill_rounded (cr, frame, unit * 0.12, INK, 0.2 * alpha);
  llk_draw_rounded (cr, frame, unit * 0.12);
  llk_draw_stroke_preserve (cr, unit * 0.115, INK, alpha);
  llk_draw_stroke (cr, unit * 0.065, 0x8793a1, alpha);
  for (int corner = 0; corner < 4; corner++)
    {
      const LlkRect rivets = llk_rect_inset (frame, unit * 0.035);

      llk_draw_circle (
          cr, (LlkPoint){ rivets.x + corner % 2 * rivets.width, rivets.y + (corner > 1) * rivets.height },
          unit * 0.04);
      llk_draw_stroke_preserve (cr, unit * 0.035, INK, alpha);
      llk_draw_fill (cr, 0xe8edf2, alpha);
    }
}

static void
draw_key (cairo_t *cr)
{
  cairo_translate (cr, -0.15, -0.45);
  cairo_rotate (cr, 0.72);
  llk_draw_circle (cr, (LlkPoint){ -0.2, 0 }, 0.46);
  cairo_move_to (cr, 0.28, 0);
  cairo_line_to (cr, 1.75, 0);
  cairo_line_to (cr, 1.75, -0.5);
  cairo_move_to (cr, 1.2, 0);
  cairo_line_to (cr, 1.2, -0.42);
  llk_draw_stroke_preserve (cr, 0.86, 0xffffff, 0.9);
  llk_draw_stroke_preserve (cr, 0.62, INK, 1);
  llk_draw_stroke (cr, 0.33, 0xffc92e, 1);
}

/* A point of the cord, which is @along from 0 at the ball to 1 at the end of the longest. */
static LlkPoint
follow_cord (double along)
{
  return (LlkPoint){ -0.42 + 0.2 * sin (along * 5.5 + 3), -0.95 - along * 1.35 };
}

static double
measure_cord (LlkLinkMark mark)
{
  return 0.15 + 0.85 * MIN (llk_link_mark_get_fuse (mark), LONGEST_CORD) / LONGEST_CORD;
}

static void
draw_spark (cairo_t *cr, LlkPoint at, double radius, double angle, double alpha)
{
  llk_draw_star (cr, at, radius, radius * 0.48, 7, angle);
  llk_draw_fill (cr, 0xf2541b, alpha);
  llk_draw_star (cr, at, radius * 0.62, radius * 0.32, 7, angle);
  llk_draw_fill (cr, 0xffee80, alpha);
}

static void
draw_fuse (cairo_t *cr, LlkLinkMark mark)
{
  const guint n_moves = llk_link_mark_get_fuse (mark);
  const double length = measure_cord (mark);
  g_autofree char *number = g_strdup_printf ("%u", n_moves);

  if (n_moves == 0)
    draw_spark (cr, (LlkPoint){ 0.15, -0.15 }, 1.7, 0.2, 1);
  else
    {
      cairo_move_to (cr, -0.3, -0.7);
      for (int i = 0; i <= 8; i++)
        cairo_line_to (cr, follow_cord (length * i / 8).x, follow_cord (length * i / 8).y);
      llk_draw_stroke_preserve (cr, 0.3, INK, 1);
      llk_draw_stroke (cr, 0.13, 0xe9c98f, 1);
      draw_spark (cr, follow_cord (length), 0.56, 0, 1);
    }
  llk_draw_circle (cr, (LlkPoint){ 0, 0 }, 0.96);
  llk_draw_stroke_preserve (cr, 0.2, 0xffffff, 1);
  if (n_moves > SHORT_FUSE)
    llk_draw_set_gradient (cr, (LlkRect){ -1, -1, 2, 2 }, 0x4a5160, 0x14171d);
  else
    llk_draw_set_gradient (cr, (LlkRect){ -1, -1, 2, 2 }, 0xe8362a, 0x9c120b);
  cairo_fill (cr);

  /* Text is laid out in whole units. */
  cairo_scale (cr, 0.05, 0.05);
  llk_draw_set_color (cr, 0xffffff, 1);
  llk_draw_label (cr, number, (LlkPoint){ 0, 0 }, 30, 33);
}

void
llk_link_draw_mark (cairo_t *cr, LlkLinkMark mark, LlkRect cell, gboolean has_tile)
{
  if ((mark & LLK_LINK_LOCK) != 0)
    draw_frame (cr, cell, 1);
  if ((mark & LLK_LINK_ICE) != 0)
    draw_ice (cr, cell, has_tile);
  enter_badge (cr, cell);
  if ((mark & LLK_LINK_LOCK) != 0)
    draw_padlock (cr, 0);
  else if ((mark & LLK_LINK_KEY) != 0)
    draw_key (cr);
  else if ((mark & LLK_LINK_FUSE) != 0)
    draw_fuse (cr, mark);
  cairo_restore (cr);
}

/* The block cracks from its middle, and the shards part, shrink and drip away. */
static void
draw_thaw (cairo_t *cr, LlkRect cell, double t)
{
  const double unit = get_unit (cell);
  const double gone = fmax (0, (t - 0.25) / 0.75);
  const LlkPoint middle = llk_rect_center (cell);

  for (int i = 0; i < N_SHARDS; i++)
    {
      const double from = (i + 0.3 * sin (i * 2.0)) * 2 * G_PI / N_SHARDS;
      const double to = (i + 1 + 0.3 * sin ((i + 1) % N_SHARDS * 2.0)) * 2 * G_PI / N_SHARDS;
      const double flight = unit * 0.42 * llk_ease_out (gone);

      llk_draw_enter (cr,
                      (LlkPoint){ middle.x + cos ((from + to) / 2) * flight,
                                  middle.y + sin ((from + to) / 2) * flight + unit * 0.45 * gone * gone },
                      fmax (0.01, 1 - 0.75 * gone));
      llk_draw_rounded (cr, llk_rect_around ((LlkPoint){ 0, 0 }, cell.width, cell.height), unit * 0.09);
      cairo_clip (cr);
      cairo_move_to (cr, 0, 0);
      cairo_arc (cr, 0, 0, unit, from, to);
      cairo_close_path (cr);
      llk_draw_set_color (cr, i % 2 == 0 ? 0xa5defc : 0x6cc4f5, 0.65 * (1 - gone * gone));
      cairo_fill_preserve (cr);
      llk_draw_stroke (cr, unit * 0.05 * fmin (1, t * 6), 0xffffff, 1 - gone);
      cairo_restore (cr);
    }
}

void
llk_link_draw_mark_change (cairo_t *cr, LlkLinkMark mark, LlkRect cell, double t)
{
  const double gone = fmax (0, (t - 0.45) / 0.55);

  if ((mark & LLK_LINK_ICE) != 0)
    {
      draw_thaw (cr, cell, t);
      return;
    }
  if ((mark & LLK_LINK_LOCK) != 0)
    draw_frame (cr, llk_rect_inset (cell, -get_unit (cell) * 0.1 * gone), 1 - llk_ease_out (gone));
  enter_badge (cr, cell);
  if ((mark & LLK_LINK_LOCK) != 0)
    {
      cairo_translate (cr, 0, -0.9 * sin (G_PI * t));
      cairo_scale (cr, 1.01 - gone * gone, 1.01 - gone * gone);
      draw_padlock (cr, llk_ease_pop (fmin (1, t / 0.4)));
    }
  else if (llk_link_mark_is_burnt (mark))
    draw_spark (cr, (LlkPoint){ 0.6, -0.6 }, 1 + 4 * llk_ease_out (t), t, 1 - t * t);
  else
    draw_spark (cr, follow_cord (measure_cord (mark) + 0.1 * (1 - t)), 0.56 + 0.55 * sin (G_PI * t), 3 * t,
                1 - gone);
  cairo_restore (cr);
}

LlkStamp
llk_link_mark_get_stamp (GHashTable *images, LlkLinkMark mark, gboolean has_tile, LlkRect place, double scale,
                         double alpha)
{
  const double margin = ceil (get_unit (place) * 0.2 * scale) / scale;
  gpointer key = GUINT_TO_POINTER (mark * 2 + (has_tile ? 1 : 0));
  cairo_surface_t *image = g_hash_table_lookup (images, key);

  if (image == NULL)
    {
      g_autoptr (cairo_t) cr = NULL;

      image = llk_draw_new_image (place.width + 2 * margin, place.height + 2 * margin, scale);
      cr = cairo_create (image);
      llk_link_draw_mark (cr, mark, (LlkRect){ margin, margin, place.width, place.height }, has_tile);
      g_hash_table_insert (images, key, image);
    }
  return (LlkStamp){ image, { place.x - margin, place.y - margin }, 1, alpha };
}
