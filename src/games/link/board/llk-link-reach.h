#pragma once

#include "games/link/board/llk-link-field.h"

/* Finds every tile that a link from one cell can reach, with bitboards. */

/* The ring of cells around the field, and a wall beyond it that ends every stroke. */
#define LLK_LINK_OBSTACLES_MARGIN 2
#define LLK_LINK_OBSTACLES_SIDE 64

G_STATIC_ASSERT (LLK_LINK_MAX_SIDE + 2 * LLK_LINK_OBSTACLES_MARGIN <= LLK_LINK_OBSTACLES_SIDE);

/* The cells that block a link, a bit each, by row and again by column. Both are offset by the margin. */
typedef struct
{
  guint64 rows[LLK_LINK_OBSTACLES_SIDE];
  guint64 columns[LLK_LINK_OBSTACLES_SIDE];
} LlkLinkObstacles;

void llk_link_obstacles_init (LlkLinkObstacles *obstacles, const LlkLinkField *field);

/* Stores the index of every tile, of any kind, that a link from @from can end on, in reading order.
 * @indices has room for every cell. Returns how many there are. */
guint llk_link_obstacles_reach (const LlkLinkObstacles *obstacles, const LlkLinkField *field, LlkCell from,
                                guint16 *indices);
