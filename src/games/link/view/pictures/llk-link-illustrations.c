#include "core/llk-random.h"
#include "games/link/view/llk-link-view.h"
#include "paint/llk-emblem.h"

#include <glib/gi18n.h>
#include <math.h>

/* The illustrations for the welcome, pause and result screens. */

#define EXAMPLE_SIDE 3

typedef struct
{
  const char *title;
  const char *rows; /* 'o' is the pair, and '#' is another tile */
  guint n_points;
  LlkCell points[4];
} Example;

static const Example examples[] = {
  { N_ ("Straight"),
    "###"
    "o.o"
    "###",
    2,
    { { 0, 1 }, { 2, 1 } } },
  { N_ ("One turn"),
    "o.."
    "##."
    "##o",
    3,
    { { 0, 0 }, { 2, 0 }, { 2, 2 } } },
  { N_ ("Two turns"),
    "..."
    ".#."
    "o#o",
    4,
    { { 0, 2 }, { 0, 0 }, { 2, 0 }, { 2, 2 } } },
};

static void
draw_example (cairo_t *cr, LlkTiles *tiles, guint number, const LlkGrid *grid)
{
  const Example *example = &examples[number];
  const LlkRect bounds = llk_grid_bounds (grid);
  const double unit = grid->cell_width;
  LlkPoint points[G_N_ELEMENTS (example->points)];

  llk_draw_rounded (cr,
                    (LlkRect){ bounds.x - unit * 0.2, bounds.y - unit * 0.2, bounds.width + unit * 0.4,
                               bounds.height + unit * 1.05 },
                    unit * 0.32);
  llk_draw_fill (cr, 0x000000, 0.2);

  for (guint i = 0; i < example->n_points; i++)
    {
      const LlkPoint corner = llk_grid_corner (grid, example->points[i].column, example->points[i].row);

      points[i] = llk_rect_center (llk_tiles_get_top (tiles, corner, NULL));
    }
  llk_link_draw_beam (cr, points, example->n_points, unit * 0.11);

  for (int row = 0; row < EXAMPLE_SIDE; row++)
    for (int column = 0; column < EXAMPLE_SIDE; column++)
      {
        const LlkPoint corner = llk_grid_corner (grid, column, row);
        const char what = example->rows[row * EXAMPLE_SIDE + column];

        if (what != '.')
          llk_stamp_draw (llk_tiles_get_stamp (tiles, number, what == 'o' ? LLK_TILE_HOVERED : LLK_TILE_BLANK,
                                               corner, what == 'o' ? 1 : 0.4),
                          cr);
      }

  llk_draw_set_color (cr, 0xffffff, 1);
  llk_draw_label (cr, _ (example->title),
                  (LlkPoint){ bounds.x + bounds.width / 2, bounds.y + bounds.height + unit * 0.42 },
                  fmax (12, unit * 0.32), bounds.width);
}

static void
draw_rule (const LlkLinkView *self, cairo_t *cr, LlkRect area)
{
  const double pitch = 3.75; /* from one example to the next, in cells */
  const double unit = fmax (4, floor (fmin (area.width / (3 * pitch), area.height / 4.3)));
  const double height = floor (unit * 1.06);
  g_autoptr (LlkTiles) tiles = llk_link_view_new_tiles (self, unit, height);
  const LlkPoint center = llk_rect_center (area);

  for (guint i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      const LlkGrid grid = { EXAMPLE_SIDE,
                             EXAMPLE_SIDE,
                             round (center.x + (((double) i - 1) * pitch - 1.5) * unit),
                             round (center.y - 1.5 * height - 0.32 * unit),
                             unit,
                             height };

      draw_example (cr, tiles, i, &grid);
    }
}

static void
draw_celebration (cairo_t *cr, LlkRect area)
{
  static const LlkColor colors[] = { 0xffd84d, 0xff7b72, 0x7fd6ff, 0xffffff, 0xd9a2ff, 0x9ff0a8 };
  const LlkPoint center = llk_rect_center (area);
  const double radius = area.height / 2;
  const double reach = fmin (area.width * 0.47, radius * 2.3);
  g_autoptr (cairo_pattern_t) glow =
      cairo_pattern_create_radial (center.x, center.y, 0, center.x, center.y, radius);
  LlkRandom random = llk_random_seeded (7);

  llk_draw_add_stop (glow, 0.2, 0xffe680, 0.6);
  llk_draw_add_stop (glow, 1, 0xffe680, 0);
  cairo_set_source (cr, glow);
  for (int ray = 0; ray < 16; ray++)
    {
      cairo_move_to (cr, center.x, center.y);
      cairo_arc (cr, center.x, center.y, radius, ray * G_PI / 8 - 0.11, ray * G_PI / 8 + 0.11);
    }
  cairo_fill (cr);

  for (guint i = 0; i < 54; i++)
    {
      const double angle = i * 2.39996;
      const double distance = 0.5 + llk_random_below (&random, 450) / 1000.0;
      const double size = radius * (0.025 + llk_random_below (&random, 30) / 1000.0);
      const LlkPoint at = { center.x + cos (angle) * distance * reach,
                            center.y + sin (angle) * distance * radius };

      if (i % 3 == 0)
        llk_draw_circle (cr, at, size * 0.5);
      else
        llk_draw_star (cr, at, size, size * 0.45, 3 + (int) (i % 3), angle);
      llk_draw_fill (cr, colors[llk_random_below (&random, G_N_ELEMENTS (colors))], 0.95);
    }
}

static double
measure_fan (LlkRect area)
{
  return fmax (4, floor (fmin (area.height * 0.33, area.width * 0.18)));
}

/* Five of the deal's tiles, fanned out like cards. */
static void
draw_fan (const LlkLinkView *self, cairo_t *cr, LlkPoint center, double unit)
{
  static const int order[] = { -2, 2, -1, 1, 0 };
  g_autoptr (LlkTiles) tiles =
      llk_tiles_new (self->theme, unit, unit * 1.15, self->parent.look.scale * 2, self->parent.look.contrast);

  for (guint i = 0; i < G_N_ELEMENTS (order); i++)
    {
      cairo_save (cr);
      cairo_translate (cr, center.x, center.y + unit * 2.3);
      cairo_rotate (cr, order[i] * 0.33);
      llk_stamp_draw (llk_tiles_get_stamp (tiles, llk_link_view_get_face (self, i + 1), LLK_TILE_PLAIN,
                                           (LlkPoint){ -unit / 2, -unit * 3.45 }, 1),
                      cr);
      cairo_restore (cr);
    }
}

void
llk_link_view_illustrate (LlkView *view, LlkScene scene, cairo_t *cr, LlkRect area)
{
  const LlkLinkView *self = (const LlkLinkView *) view;
  const LlkPoint center = llk_rect_center (area);
  const double unit = measure_fan (area);

  if (scene == LLK_SCENE_WELCOME || (scene == LLK_SCENE_START && self->state->level > 0))
    {
      if (scene == LLK_SCENE_WELCOME || !llk_link_view_draw_lesson (self, cr, area))
        draw_rule (self, cr, area);
    }
  else if (scene == LLK_SCENE_PAUSED)
    draw_fan (self, cr, (LlkPoint){ center.x, center.y + unit * 0.2 }, unit);
  else if (scene == LLK_SCENE_WON)
    {
      draw_celebration (cr, area);
      draw_fan (self, cr, center, unit);
      llk_emblem_star (cr, (LlkPoint){ center.x, center.y + unit * 0.68 }, unit * 0.68, TRUE);
    }
  else if (scene == LLK_SCENE_LOST)
    llk_view_draw_miniature (view, cr, area);
  else
    llk_link_view_draw_stage (
        self, MIN (self->state->arcade.stage + (scene == LLK_SCENE_BETWEEN), LLK_LINK_N_STAGES), cr, area);
}
