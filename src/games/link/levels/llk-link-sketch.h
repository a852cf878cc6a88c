#pragma once

#include "games/link/board/llk-link-field.h"

/* A drawing as the grammar makes it, from the top row down. Its letters name the parts that may be stones or
 * take marks. docs/contributing/levels.md lists the letters and the operations. */

#define LLK_LINK_SKETCH_SIDE 16
#define LLK_LINK_SKETCH_N_SWITCHES 7

typedef struct
{
  int width;
  int height;
  char cells[LLK_LINK_SKETCH_SIDE][LLK_LINK_SKETCH_SIDE];
} LlkLinkSketch;

/* What decides the meaning of the letters. */
typedef struct
{
  LlkLinkMark marks; /* any of LLK_LINK_ICE, LLK_LINK_LOCK, which brings keys, and LLK_LINK_FUSE */
  guint switches;    /* a bit for each digit, from 1 up */
} LlkLinkSketchStyle;

/* Draws one terminal @word of the grammar: a row or an operation. Returns FALSE if it does not fit. */
gboolean llk_link_sketch_draw (LlkLinkSketch *sketch, const char *word);

/* The field has no empty row or column at its edges. Its tiles are all of kind 1, and its fuses have no moves
 * yet. */
LlkLinkField *llk_link_sketch_to_field (const LlkLinkSketch *sketch, LlkLinkSketchStyle style);
