#include "paint/scenery/llk-finale-art.h"

#include "paint/llk-ease.h"
#include "paint/llk-emblem.h"
#include "paint/scenery/llk-panorama.h"

#include <glib/gi18n.h>
#include <math.h>

/* Shares of the whole animation. */
#define WALK 0.68
#define POP 0.05
#define BURST 0.15

#define N_FIREWORKS 6

/* In pixels: with less room, a level shows only its stars, and a chapter no title. */
#define LEAST_UNIT_FOR_NUMBERS 19
#define LEAST_UNIT_FOR_TITLES 14

#define ROAD_WIDTH 0.3 /* in units */
#define DARK 0x141824

/* The images of one level, each rendered when it is first drawn. */
typedef struct
{
  LlkStamp road; /* from the level before */
  LlkStamp marker;
} Stop;

struct _LlkFinaleArt
{
  const LlkLevelPack *pack;
  const guint *stars;
  LlkPanorama panorama;
  double scale;
  gboolean contrast;
  Stop *stops;
  LlkSparkles *sparkles;
};

LlkFinaleArt *
llk_finale_art_new (const LlkLevelPack *pack, const guint *stars, LlkRect area, double scale,
                    gboolean contrast)
{
  LlkFinaleArt *self = g_new (LlkFinaleArt, 1);

  *self = (LlkFinaleArt){ pack,
                          stars,
                          llk_panorama_lay_out (area, pack->n_chapters),
                          scale,
                          contrast,
                          g_new0 (Stop, pack->n_levels),
                          llk_sparkles_new (scale) };
  return self;
}

void
llk_finale_art_free (LlkFinaleArt *art)
{
  for (int i = 0; i < art->pack->n_levels; i++)
    {
      cairo_surface_destroy (art->stops[i].road.image);
      cairo_surface_destroy (art->stops[i].marker.image);
    }
  g_free (art->stops);
  llk_sparkles_free (art->sparkles);
  g_free (art);
}

/* The place of @level on the road. The road starts at level 0. */
static double
get_place (const LlkFinaleArt *self, int level)
{
  const LlkChapter *chapter;

  if (level == 0)
    return 0;
  chapter = llk_level_pack_get_chapter (self->pack, level);
  return llk_level_pack_get (self->pack, level)->chapter
         + (level - chapter->first_level + 0.5) / chapter->n_levels;
}

static LlkPoint
locate (const LlkFinaleArt *self, int level)
{
  const double place = get_place (self, level);

  return llk_panorama_locate (&self->panorama, (int) place, place - floor (place));
}

static void
draw_title (const LlkFinaleArt *self, cairo_t *cr, int chapter)
{
  const LlkRect panel = llk_panorama_get_panel (&self->panorama, chapter);
  const double size = fmax (11, self->panorama.unit * 0.5);
  const char *title = _ (self->pack->chapters[chapter].title);
  const LlkPoint center = { llk_rect_center (panel).x, panel.y + size * 1.55 };
  g_autoptr (cairo_surface_t) recording = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
  g_autoptr (cairo_t) recorder = cairo_create (recording);
  LlkRect ink;

  llk_draw_label (recorder, title, center, size, panel.width * 0.75);
  cairo_recording_surface_ink_extents (recording, &ink.x, &ink.y, &ink.width, &ink.height);
  llk_draw_fill_rounded (cr, llk_rect_around (center, ink.width + 1.3 * size, 1.6 * size), size, DARK, 0.55);
  llk_draw_set_color (cr, 0xffffff, 1);
  llk_draw_label (cr, title, center, size, panel.width * 0.75);
}

void
llk_finale_art_paint_backdrop (const LlkFinaleArt *art, cairo_t *cr)
{
  const LlkPanorama *panorama = &art->panorama;

  llk_draw_set_color (cr, 0x000000, 1);
  cairo_paint (cr);
  if (!art->contrast)
    llk_panorama_draw_sceneries (panorama, cr, art->pack->chapters);
  for (int i = 0; panorama->unit >= LEAST_UNIT_FOR_TITLES && i < art->pack->n_chapters; i++)
    draw_title (art, cr, i);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  llk_panorama_add_road (panorama, cr, 0, get_place (art, art->pack->n_levels));
  llk_draw_stroke_preserve (cr, (ROAD_WIDTH + 0.16) * panorama->unit, DARK, 0.6);
  llk_draw_stroke (cr, ROAD_WIDTH * panorama->unit, 0xffffff, art->contrast ? 0.5 : 0.22);
}

/* Makes the image of @stamp to cover @box, and returns a context with the area's coordinates. */
static cairo_t *
begin_stamp (const LlkFinaleArt *self, LlkStamp *stamp, LlkRect box)
{
  const LlkPoint corner = { floor (box.x * self->scale) / self->scale,
                            floor (box.y * self->scale) / self->scale };
  cairo_t *cr;

  *stamp = (LlkStamp){ llk_draw_new_image (box.width + 2, box.height + 2, self->scale), corner, 1, 1 };
  cr = cairo_create (stamp->image);
  cairo_translate (cr, -corner.x, -corner.y);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  return cr;
}

static void
render_road (LlkFinaleArt *self, int level)
{
  const double unit = self->panorama.unit;
  const LlkPoint from = locate (self, level - 1);
  const LlkPoint to = locate (self, level);
  const gboolean is_turn = fabs (to.y - from.y) > unit;
  const LlkRect box = { fmin (from.x, to.x), fmin (from.y, to.y), fabs (to.x - from.x),
                        fabs (to.y - from.y) };
  const double beyond =
      is_turn ? self->panorama.area.width / LLK_CHAPTER_MAX_LEVELS + unit : ROAD_WIDTH * unit;
  g_autoptr (cairo_t) cr = begin_stamp (self, &self->stops[level - 1].road, llk_rect_inset (box, -beyond));

  llk_panorama_add_road (&self->panorama, cr, get_place (self, level - 1), get_place (self, level));
  llk_draw_stroke_preserve (cr, ROAD_WIDTH * unit, self->contrast ? 0xffffff : 0xffc53d, 1);
  llk_draw_stroke (cr, 0.4 * ROAD_WIDTH * unit, self->contrast ? 0xffffff : 0xfff6cc, 1);
}

/* The dark edge keeps it visible on a bright sky. */
static void
draw_star (cairo_t *cr, LlkPoint center, double radius)
{
  llk_draw_star (cr, center, radius, 0.52 * radius, 5, 0);
  llk_draw_stroke (cr, 0.55 * radius, 0x3d2208, 0.8);
  llk_emblem_star (cr, center, radius, TRUE);
}

/* A tile with the level's number, which is gold for three stars and grey for none, under an arc of stars. */
static void
draw_numbered_marker (cairo_t *cr, LlkPoint at, double unit, int level, guint n_stars)
{
  static const LlkColor colors[][3] = { { 0x6b7480, 0x4d545b, 0x2e3339 },
                                        { 0xfffef8, 0xf3ead3, 0xc9862a },
                                        { 0xfffef8, 0xf3ead3, 0xc9862a },
                                        { 0xffee8f, 0xffc53d, 0xc9770c } };
  const LlkColor *palette = colors[MIN (n_stars, G_N_ELEMENTS (colors) - 1)];
  const LlkRect top = llk_rect_around ((LlkPoint){ at.x, at.y - 0.05 * unit }, 0.76 * unit, 0.66 * unit);
  g_autofree char *number = g_strdup_printf ("%d", level);

  llk_draw_fill_rounded (cr, llk_rect_around (at, 0.86 * unit, 0.86 * unit), 0.2 * unit, DARK, 0.6);
  llk_draw_fill_rounded (cr, (LlkRect){ top.x, top.y + 0.1 * unit, top.width, top.height }, 0.15 * unit,
                         palette[2], 1);
  llk_draw_rounded (cr, top, 0.15 * unit);
  llk_draw_fill_gradient (cr, top, palette[0], palette[1]);
  llk_draw_set_color (cr, n_stars > 0 ? 0x40281a : 0xe4e8ec, 1);
  llk_draw_label (cr, number, llk_rect_center (top), 0.42 * unit, 0.68 * unit);
  for (guint i = 0; i < n_stars; i++)
    {
      const double aside = i - (n_stars - 1) / 2.0;

      draw_star (cr, (LlkPoint){ at.x + 0.29 * unit * aside, at.y - unit * (0.74 - 0.15 * aside * aside) },
                 0.165 * unit);
    }
}

/* A bead on the road, with its stars stacked above it. */
static void
draw_small_marker (cairo_t *cr, LlkPoint at, double unit, guint n_stars)
{
  llk_draw_circle (cr, at, 0.26 * unit);
  llk_draw_stroke_preserve (cr, 0.14 * unit, DARK, 0.8);
  llk_draw_fill (cr, n_stars > 0 ? 0xfffef8 : 0x6b7480, 1);
  for (guint i = 0; i < n_stars; i++)
    draw_star (cr, (LlkPoint){ at.x, at.y - unit * (0.66 + 0.52 * i) }, 0.27 * unit);
}

static void
render_marker (LlkFinaleArt *self, int level)
{
  const double unit = self->panorama.unit;
  const gboolean has_number = unit >= LEAST_UNIT_FOR_NUMBERS;
  const LlkPoint at = locate (self, level);
  g_autoptr (cairo_t) cr = begin_stamp (self, &self->stops[level - 1].marker,
                                        llk_rect_around (at, 1.1 * unit, (has_number ? 2.1 : 4.2) * unit));

  if (has_number)
    draw_numbered_marker (cr, at, unit, level, self->stars[level - 1]);
  else
    draw_small_marker (cr, at, unit, self->stars[level - 1]);
}

/* When the light reaches @level. */
static double
get_arrival (const LlkFinaleArt *self, int level)
{
  return WALK * level / self->pack->n_levels;
}

/* They burst one after the other over the top row, the first above the last level. */
static void
add_fireworks (LlkFinaleArt *self, LlkDisplayList *display_list, double progress)
{
  const LlkRect area = self->panorama.area;
  const double reach = fmin (110, fmin (area.width, area.height) * 0.2);
  const double goal = (locate (self, self->pack->n_levels).x - area.x) / area.width;

  for (guint i = 0; i < N_FIREWORKS; i++)
    {
      const double start = llk_lerp (WALK, 1 - BURST, i / (N_FIREWORKS - 1.0));
      const double along = llk_lerp (CLAMP (goal, 0.12, 0.88), 1 - goal, fmod (i * 0.382, 0.9));
      const LlkBurst burst = { { area.x + area.width * along, area.y + reach * (i % 2 == 0 ? 0.9 : 1.5) },
                               .reach = reach,
                               .radius = fmax (5, reach * 0.14),
                               .fall = reach * 0.25,
                               .count = 30,
                               .color = 2 * i,
                               .n_colors = 2 };

      if (progress < 1)
        llk_sparkles_add_burst (self->sparkles, display_list, &burst, (progress - start) / BURST);
    }
}

void
llk_finale_art_draw (LlkFinaleArt *art, LlkDisplayList *display_list, double progress)
{
  int n_reached = 0;

  while (n_reached < art->pack->n_levels && get_arrival (art, n_reached + 1) <= progress)
    n_reached++;
  for (int level = 1; level <= n_reached; level++)
    {
      if (art->stops[level - 1].road.image == NULL)
        {
          render_road (art, level);
          render_marker (art, level);
        }
      llk_display_list_add_stamp (display_list, art->stops[level - 1].road);
    }
  for (int level = 1; level <= n_reached; level++)
    {
      const double t = (progress - get_arrival (art, level)) / POP;
      const LlkBurst burst = { locate (art, level), .reach = 1.3 * art->panorama.unit,
                               .radius = 0.3 * art->panorama.unit, .count = 2 * art->stars[level - 1],
                               .n_colors = 2 };
      LlkStamp marker = art->stops[level - 1].marker;

      marker.zoom = t < 1 ? llk_ease_pop (t) : 1;
      llk_display_list_add_stamp (display_list, marker);
      llk_sparkles_add_burst (art->sparkles, display_list, &burst, t / 1.5);
    }
  add_fireworks (art, display_list, progress);
}
