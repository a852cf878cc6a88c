#pragma once

#include "paint/themes/llk-theme.h"
#include "paint/themes/llk-tile-back.h"

/* Renders and caches the images of tiles. */

/* The least width of a cell with a square face, over its height. */
#define LLK_TILE_MIN_ASPECT 0.76

typedef enum
{
  LLK_TILE_PLAIN,
  LLK_TILE_HOVERED,
  LLK_TILE_SELECTED,
  LLK_TILE_LIT,
  LLK_TILE_HINTED,
  LLK_TILE_REFUSED,
  LLK_TILE_BLANK, /* no face */
  LLK_TILE_STONE, /* no face */
  LLK_TILE_N_STYLES,
} LlkTileStyle;

/* A theme's tiles at one size, each rendered when it is first drawn. */
typedef struct _LlkTiles LlkTiles;

/* @theme must outlive the tiles. */
LlkTiles *llk_tiles_new (const LlkTheme *theme, double cell_width, double cell_height, double scale,
                         gboolean contrast);
void llk_tiles_free (LlkTiles *tiles);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkTiles, llk_tiles_free)

/* Call before any tile is drawn. @back may be NULL. It is ignored in high contrast, and a tile whose state
 * has a colour keeps that. */
void llk_tiles_set_back (LlkTiles *tiles, const LlkTileBack *back);

/* The tile's upper surface within a cell whose corner is at @corner, and the radius of its corners. */
LlkRect llk_tiles_get_top (const LlkTiles *tiles, LlkPoint corner, double *radius);

/* A tile, with its shadow, for the cell whose corner is at @corner. */
LlkStamp llk_tiles_get_stamp (LlkTiles *tiles, guint face, LlkTileStyle style, LlkPoint corner, double alpha);

/* Draws a tile without its face, for the cell whose corner is at the origin. */
void llk_tiles_draw_body (const LlkTiles *self, cairo_t *cr, LlkTileStyle style);
