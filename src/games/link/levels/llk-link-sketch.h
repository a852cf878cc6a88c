#pragma once

#include "core/llk-random.h"
#include "games/link/board/llk-link-field.h"

/* A shape as the grammar draws it, from the top row down: X is a tile, a dot nothing, O a stone, and * a
 * stone that may be left a tile. docs/contributing/levels.md lists the rows and the operations. */

#define LLK_LINK_SKETCH_SIDE 16

typedef struct
{
  int width;
  int height;
  gboolean takes_stones; /* a pattern of stones would suit it */
  char cells[LLK_LINK_SKETCH_SIDE][LLK_LINK_SKETCH_SIDE];
} LlkLinkSketch;

/* Draws one terminal @word of the grammar: a width, a row or an operation. Returns FALSE if it does not fit.
 */
gboolean llk_link_sketch_draw (LlkLinkSketch *sketch, const char *word, LlkRandom *random);

/* Its tiles are all of kind 1. Without @all_stones, each * is a tile. */
LlkLinkField *llk_link_sketch_to_field (const LlkLinkSketch *sketch, gboolean all_stones);
