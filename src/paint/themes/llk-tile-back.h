#pragma once

#include "paint/llk-draw.h"

/* A material for the body of a tile, which shows at its side and as a narrow frame around its face. */
typedef struct _LlkTileBack LlkTileBack;

typedef struct
{
  LlkRect top;
  double depth;  /* of the side, below the top */
  double radius; /* of the corners */
} LlkTileShape;

/* NULL for the default, and for any unknown @id. */
const LlkTileBack *llk_tile_back_find (const char *id);

/* Draws a tile with no face and no shadow. */
void llk_tile_back_draw (const LlkTileBack *back, cairo_t *cr, const LlkTileShape *shape);
