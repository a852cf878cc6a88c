#pragma once

#include "paint/llk-theme.h"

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
LlkTiles *llk_tiles_new (const LlkTheme *theme, double cell_width, double cell_height, double scale);
void llk_tiles_free (LlkTiles *tiles);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkTiles, llk_tiles_free)

/* The tile's upper surface within a cell whose corner is at @corner, and the radius of its corners. */
LlkRect llk_tiles_get_top (const LlkTiles *tiles, LlkPoint corner, double *radius);

/* Draws a tile, with its shadow, in the cell whose corner is at @corner. @zoom is about the cell's middle. */
void llk_tiles_draw (LlkTiles *tiles, cairo_t *cr, guint face, LlkTileStyle style, LlkPoint corner,
                     double zoom, double alpha);

/* All that a tile drawn so can touch, its shadow included. */
LlkRect llk_tiles_get_reach (const LlkTiles *tiles, LlkPoint corner, double zoom);
