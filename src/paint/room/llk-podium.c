#include "paint/llk-podium.h"

#include "paint/llk-ease.h"
#include "paint/llk-room-art.h"
#include "paint/room/llk-room-parts.h"

#include <math.h>

#define LINE_HEIGHT 1.3   /* of the text's size */
#define FIGURE_HEIGHT 2.9 /* of an avatar's radius, with the crown */
#define OVERSHOOT 1.08    /* a little above the most that llk_ease_pop() returns */
#define DELAY 0.07        /* of the progress, between one place and the next better one */

typedef struct
{
  double left;
  double column_width;
  double name_size;
  double caption_size;
  double floor; /* the steps stand on it, and the text hangs from it */
  double radius;
  double lowest;
  double highest;
  int last_place;
  gboolean has_captions;
  gboolean is_team;
} Layout;

static Layout
lay_out (LlkRect area, const LlkPodiumStep *steps, guint n_steps, gboolean is_team)
{
  Layout layout = { .is_team = is_team, .last_place = 1 };
  gboolean has_scores = FALSE;
  double room;

  for (guint i = 0; i < n_steps; i++)
    {
      layout.has_captions |= steps[i].caption != NULL;
      has_scores |= steps[i].score != NULL;
      layout.last_place = MAX (layout.last_place, steps[i].place);
    }
  layout.column_width = floor (fmin (area.width / n_steps, fmax (112, area.height * 0.48)));
  layout.left = round (area.x + (area.width - n_steps * layout.column_width) / 2);
  layout.name_size =
      round (CLAMP (fmin (area.height / 12, layout.column_width / 7), LLK_ROOM_MIN_TEXT_SIZE, 20));
  layout.caption_size = fmax (LLK_ROOM_MIN_TEXT_SIZE, round (layout.name_size * 0.8));
  room = floor (area.height - layout.name_size * (LINE_HEIGHT + 0.5)
                - (layout.has_captions + has_scores) * layout.caption_size * LINE_HEIGHT);
  layout.floor = round (area.y) + room;
  layout.radius = fmin (layout.column_width * 0.32, room * (is_team ? 0.26 : 0.18));
  layout.highest = (room - 1 - layout.radius * (is_team ? 2.1 : FIGURE_HEIGHT)) / OVERSHOOT;
  layout.lowest = layout.highest * (layout.last_place > 3 ? 0.42 : 0.5);
  return layout;
}

static double
get_height (const Layout *layout, int place)
{
  if (layout->is_team)
    return layout->highest;
  return llk_lerp (layout->highest, layout->lowest, (place - 1.0) / MAX (2, layout->last_place - 1));
}

static LlkColor
get_color (const Layout *layout, int place)
{
  static const LlkColor medals[] = { 0xffc93c, 0xcbd6e2, 0xe39a5c };

  if (layout->is_team)
    return medals[0];
  return place <= (int) G_N_ELEMENTS (medals) ? medals[place - 1] : 0x86bcae;
}

static void
draw_crown (cairo_t *cr, LlkPoint center, double radius)
{
  static const LlkPoint outline[] = { { -0.68, 0.45 }, { -0.88, -0.35 }, { -0.38, 0 },  { 0, -0.58 },
                                      { 0.38, 0 },     { 0.88, -0.35 },  { 0.68, 0.45 } };

  llk_draw_enter (cr, center, radius);
  cairo_rotate (cr, 0.16);
  llk_draw_polyline (cr, outline, G_N_ELEMENTS (outline));
  cairo_curve_to (cr, 0.3, 0.58, -0.3, 0.58, -0.68, 0.45);
  for (int i = 1; i <= 5; i += 2)
    llk_draw_circle (cr, outline[i], 0.15);
  llk_draw_stroke_preserve (cr, 2 * LLK_ROOM_LINE, 0x8a4e08, 1);
  llk_draw_set_gradient (cr, (LlkRect){ -1, -0.7, 2, 1.25 }, 0xfff09a, 0xffb219);
  cairo_fill (cr);
  llk_room_add_oval (cr, (LlkPoint){ 0, 0.18 }, 0.14, 0.17);
  llk_draw_fill (cr, 0xe02d22, 1);
  for (int side = -1; side <= 1; side += 2)
    llk_draw_circle (cr, (LlkPoint){ side * 0.45, 0.24 }, 0.085);
  llk_draw_fill (cr, 0x2384d8, 1);
  cairo_restore (cr);
}

static void
draw_text (cairo_t *cr, const char *text, LlkRect box, double size, gboolean is_bold, double alpha)
{
  llk_draw_set_color (cr, 0xffffff, alpha);
  if (text != NULL && alpha > 0)
    llk_room_art_name (cr, text, box, size, is_bold);
}

static void
draw_lines (cairo_t *cr, const Layout *layout, const LlkPodiumStep *step, double left, double alpha)
{
  LlkRect box = { left + 1, layout->floor + layout->name_size * 0.4, layout->column_width - 2,
                  layout->name_size * LINE_HEIGHT };

  draw_text (cr, step->name, llk_rect_around (llk_rect_center (box), box.width - 2, box.height),
             layout->name_size, TRUE, alpha);
  box.y += box.height;
  box.height = layout->caption_size * LINE_HEIGHT;
  draw_text (cr, step->caption, box, layout->caption_size, FALSE, alpha * 0.9);
  if (layout->has_captions)
    box.y += box.height;
  draw_text (cr, step->score, box, layout->caption_size, FALSE, alpha * 0.9);
}

/* The part of @block that is below the floor is hidden. */
static void
draw_block (cairo_t *cr, const Layout *layout, LlkRect block, int place)
{
  const LlkColor color = get_color (layout, place);
  const LlkColor ink = llk_color_mix (color, LLK_ROOM_INK, 0.92);
  const double lip = fmax (3, round (layout->highest * 0.09));
  const double corner = lip * 0.6;
  const double size = fmin ((block.height - lip) * 0.95, layout->radius * 1.3);
  const LlkPoint middle = { block.x + block.width / 2, block.y + (block.height + lip) / 2 };
  const LlkRect body = { block.x + lip / 2, block.y + lip / 2, block.width - lip, block.height * OVERSHOOT };

  cairo_save (cr);
  cairo_rectangle (cr, floor (block.x), floor (block.y), block.width + 2, layout->floor - floor (block.y));
  cairo_clip (cr);
  cairo_rectangle (cr, body.x, body.y, body.width, body.height);
  llk_draw_fill_gradient (cr, block, color, llk_color_mix (color, LLK_ROOM_INK, 0.22));
  cairo_rectangle (cr, body.x, body.y, body.width * 0.09, body.height);
  cairo_rectangle (cr, body.x + body.width * 0.13, body.y, body.width * 0.03, body.height);
  llk_draw_fill (cr, 0xffffff, 0.22);
  cairo_rectangle (cr, body.x + body.width * 0.91, body.y, body.width * 0.09, body.height);
  llk_draw_fill (cr, LLK_ROOM_INK, 0.12);
  cairo_rectangle (cr, body.x, block.y + lip, body.width, lip * 0.35);
  llk_draw_fill (cr, LLK_ROOM_INK, 0.22);
  llk_draw_rounded (cr, (LlkRect){ block.x, block.y, block.width, lip }, corner);
  llk_draw_fill (cr, llk_color_mix (color, 0xffffff, 0.5), 1);
  if (layout->is_team)
    {
      llk_draw_star (cr, middle, size * 0.5, size * 0.25, 5, 0);
      llk_draw_fill (cr, 0xffffff, 0.85);
    }
  else
    {
      char number[16];

      g_snprintf (number, sizeof number, "%d", place);
      llk_draw_set_color (cr, ink, 1);
      llk_draw_label (cr, number, middle, size, body.width);
    }
  cairo_restore (cr);
}

static void
draw_step (cairo_t *cr, const Layout *layout, const LlkPodiumStep *step, double left, double progress)
{
  const int place = MAX (1, step->place);
  const double delay = layout->is_team ? 0 : DELAY * MIN (layout->last_place - place, LLK_N_SEAT_COLORS);
  const double rise = CLAMP ((progress - delay) / (1 - delay), 0, 1);
  const double height = round (get_height (layout, place));
  const double top = layout->floor - fmax (0, height * llk_ease_pop (rise));
  const double radius = layout->radius;
  const LlkPoint center = { left + layout->column_width / 2, top - radius };
  const char *name = step->name != NULL ? step->name : "";

  draw_block (cr, layout, (LlkRect){ left + 1, top, layout->column_width - 2, height }, place);
  llk_room_art_avatar (cr, center, radius, step->color, step->is_computer ? NULL : name);
  if (place == 1 && !layout->is_team && rise > 0.55)
    {
      const double zoom = llk_ease_pop ((rise - 0.5) * 2);

      draw_crown (cr, (LlkPoint){ center.x + radius * 0.18, center.y - radius * 1.2 }, radius * 0.7 * zoom);
      llk_room_draw_sparkle (cr, (LlkPoint){ center.x - radius * 1.15, center.y - radius * 0.9 },
                             radius * 0.26 * zoom, 0xfff09a);
      llk_room_draw_sparkle (cr, (LlkPoint){ center.x + radius * 1.28, center.y - radius * 0.45 },
                             radius * 0.18 * zoom, 0xffffff);
    }
  draw_lines (cr, layout, step, left, fmin (1, rise * 2));
}

/* The first is in the middle, and the others go left and right of it in turn. */
static guint
get_column (guint index, guint n_steps)
{
  return index % 2 == 0 ? n_steps / 2 + index / 2 : n_steps / 2 - (index + 1) / 2;
}

LlkPoint
llk_podium_find_avatar (LlkRect area, const LlkPodiumStep *steps, guint n_steps, gboolean is_team,
                        guint index)
{
  const Layout layout = lay_out (area, steps, n_steps, is_team);

  return (LlkPoint){ layout.left + (get_column (index, n_steps) + 0.5) * layout.column_width,
                     layout.floor - get_height (&layout, MAX (1, steps[index].place)) - layout.radius };
}

void
llk_podium_draw (cairo_t *cr, LlkRect area, const LlkPodiumStep *steps, guint n_steps, gboolean is_team,
                 double progress)
{
  Layout layout;

  n_steps = MIN (n_steps, LLK_N_SEAT_COLORS);
  if (n_steps == 0)
    return;
  layout = lay_out (area, steps, n_steps, is_team);
  if (layout.radius < 1)
    return;

  cairo_save (cr);
  cairo_new_path (cr);
  llk_draw_fill_rounded (
      cr, (LlkRect){ layout.left, layout.floor, n_steps * layout.column_width, layout.name_size * 0.3 },
      layout.name_size, 0x001410, 0.45);
  for (guint i = 0; i < n_steps; i++)
    draw_step (cr, &layout, &steps[i], layout.left + get_column (i, n_steps) * layout.column_width, progress);
  cairo_restore (cr);
}
