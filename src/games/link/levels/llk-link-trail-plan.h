#pragma once

#include "games/link/board/llk-link-field.h"

/* What each level of the Trail is meant to be, before it has a shape. */

#define LLK_LINK_STRETCH_LENGTH 10

typedef struct
{
  const char *title; /* of its stretch, marked for translation */
  int wins;          /* the careless wins to aim for, in percent */
  LlkLinkRule rule;
  LlkLinkMark marks; /* any of LLK_LINK_ICE, LLK_LINK_LOCK and LLK_LINK_FUSE */
  gboolean is_closed;
  gboolean has_stones;
  const char *symbol; /* of the grammar, from which its shape is derived */
  guint least_tiles;
  guint most_tiles;
} LlkLinkTrailPlan;

LlkLinkTrailPlan llk_link_trail_plan (int level);
