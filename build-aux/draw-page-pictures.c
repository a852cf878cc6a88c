/* Draws the pictures that the guest's page shares with the window, for the build: draw-page-pictures FILE...
 * writes each SVG file. Its name says what it shows, as tile-selected.svg or prop-ice.svg do. */

#include "games/link/view/llk-link-mark-art.h"
#include "paint/llk-room-art.h"
#include "paint/themes/llk-tiles.h"

#include <cairo-svg.h>

/* A tile's cell, and the room around it for the shadow. art.js knows their ratio. */
#define CELL 50
#define MARGIN 5
#define SIDE (CELL + 2 * MARGIN)
#define PIXELS_PER_UNIT 4

static gboolean
draw_tile (cairo_t *cr, const char *id)
{
  static const char *const styles[LLK_TILE_N_STYLES] = {
    [LLK_TILE_PLAIN] = "plain",
    [LLK_TILE_SELECTED] = "selected",
    [LLK_TILE_HINTED] = "hinted",
    [LLK_TILE_REFUSED] = "refused",
  };
  g_autoptr (LlkTiles) tiles = llk_tiles_new (NULL, CELL, CELL, PIXELS_PER_UNIT, FALSE);

  cairo_translate (cr, MARGIN, MARGIN);
  if (g_str_equal (id, "ice"))
    {
      llk_link_draw_mark (cr, LLK_LINK_ICE, (LlkRect){ 0, 0, CELL, CELL }, TRUE);
      return TRUE;
    }
  for (LlkTileStyle style = 0; style < LLK_TILE_N_STYLES; style++)
    if (g_strcmp0 (styles[style], id) == 0)
      {
        llk_tiles_draw_body (tiles, cr, style);
        return TRUE;
      }
  return FALSE;
}

static gboolean
draw (cairo_t *cr, const char *group, const char *id)
{
  const LlkPoint center = { SIDE / 2.0, SIDE / 2.0 };
  const double radius = SIDE * 0.46;

  if (g_str_equal (group, "tile"))
    return draw_tile (cr, id);
  if (g_str_equal (group, "prop"))
    llk_room_art_prop (cr, center, radius, id);
  else if (g_str_equal (group, "emote"))
    llk_room_art_emote (cr, center, radius, id);
  else if (g_str_equal (group, "computer"))
    llk_room_art_avatar (cr, center, SIDE / 2.0, llk_seat_color (g_ascii_digit_value (id[0])), NULL);
  else
    return FALSE;
  return TRUE;
}

static gboolean
write_picture (const char *path)
{
  g_autofree char *name = g_path_get_basename (path);
  g_auto (GStrv) words = g_strsplit_set (name, "-.", 3);
  cairo_surface_t *surface = cairo_svg_surface_create (path, SIDE, SIDE);
  cairo_t *cr = cairo_create (surface);
  gboolean is_done = g_strv_length (words) == 3 && draw (cr, words[0], words[1]);

  cairo_destroy (cr);
  cairo_surface_finish (surface);
  is_done = is_done && cairo_surface_status (surface) == CAIRO_STATUS_SUCCESS;
  cairo_surface_destroy (surface);
  if (!is_done)
    g_printerr ("%s cannot be drawn\n", path);
  return is_done;
}

int
main (int argc, char **argv)
{
  for (int i = 1; i < argc; i++)
    if (!write_picture (argv[i]))
      return 1;
  return 0;
}
