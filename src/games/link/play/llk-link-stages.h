#pragma once

#include "games/link/board/llk-link-field.h"

/* What each stage of Arcade is made of: its movement, shape and marks. */

#define LLK_LINK_N_STAGES 11

/* A set of stages. Saved runs hold these numbers and are checked against their sets, so neither changes. */
typedef enum
{
  LLK_LINK_DESIGN_RECTANGLES, /* full, of any size, with no marks */
  LLK_LINK_DESIGN_SHAPES,     /* data/arcade/design-1.txt */
  LLK_LINK_DESIGN_NEWEST = LLK_LINK_DESIGN_SHAPES,
} LlkLinkDesign;

LlkLinkRule llk_link_stage_get_rule (int stage);

/* The shape of @stage in a run of @columns by @rows, with its rule and marks; or NULL if @design has none of
 * that size. @n_kinds, which may be NULL, gets the number of kinds that the design asks for, or 0 for any. */
LlkLinkField *llk_link_stage_load (LlkLinkDesign design, int columns, int rows, int stage, int *n_kinds);
