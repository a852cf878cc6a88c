#include "paint/rewards/llk-reward-picture.h"

#include "paint/rewards/llk-line-style.h"
#include "paint/themes/llk-tiles.h"

#include <math.h>

#define LOW_HEIGHT 48
#define TILE_ASPECT 0.9
#define TILE_SCALE 2 /* sharp on most screens */

/* Draws a tile that is @height high around each of @centers. Their faces are @step apart in the theme. */
static void
draw_tiles (const char *back, cairo_t *cr, const LlkPoint *centers, guint n_tiles, double height, guint step)
{
  const double width = floor (height * TILE_ASPECT);
  g_autoptr (LlkTheme) theme = llk_theme_load (LLK_THEME_DEFAULT, NULL);
  g_autoptr (LlkTiles) tiles = NULL;

  if (theme == NULL || width < 1)
    return;
  tiles = llk_tiles_new (theme, width, floor (height), TILE_SCALE, FALSE);
  llk_tiles_set_back (tiles, llk_tile_back_find (back));
  for (guint i = 0; i < n_tiles; i++)
    {
      const LlkPoint corner = { round (centers[i].x - width / 2), round (centers[i].y - height / 2) };

      llk_stamp_draw (llk_tiles_get_stamp (tiles, i * step, LLK_TILE_PLAIN, corner, 1), cr);
    }
}

void
llk_reward_picture_draw_line (const char *id, cairo_t *cr, LlkRect area)
{
  const gboolean is_low = area.height < LOW_HEIGHT;
  const double tile = fmin (area.height * 0.44, area.width * 0.27);
  const double width = area.height * (is_low ? 0.095 : 0.065);
  const LlkRect box = llk_rect_inset (area, is_low ? LLK_LINE_REACH * width : tile / 2);
  const double middle = llk_rect_center (box).x;
  const LlkPoint points[] = { { box.x, box.y + box.height },
                              { middle, box.y + box.height },
                              { middle, box.y },
                              { box.x + box.width, box.y } };

  llk_line_style_draw (llk_line_style_find (id), cr, &(LlkLine){ points, G_N_ELEMENTS (points), width });
  if (!is_low)
    draw_tiles (NULL, cr, (const LlkPoint[]){ points[0], points[3] }, 2, tile, 0);
}

void
llk_reward_picture_draw_back (const char *id, cairo_t *cr, LlkRect area)
{
  const LlkPoint center = llk_rect_center (area);
  const double height = fmin (area.height, area.width / 2 / TILE_ASPECT);
  const double aside = height * TILE_ASPECT / 2;

  if (area.height < LOW_HEIGHT)
    draw_tiles (id, cr, &center, 1, area.height, 0);
  else
    draw_tiles (id, cr, (const LlkPoint[]){ { center.x - aside, center.y }, { center.x + aside, center.y } },
                2, height, 1);
}
