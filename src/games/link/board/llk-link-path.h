#pragma once

#include "games/link/board/llk-link-field.h"

/* Finds links between tiles. A stroke is one straight segment of a link. */

/* A link's two ends and its corners, in order. Corners may lie on the ring: at -1, the width or the height.
 */
typedef struct
{
  guint n_points;
  LlkCell points[4];
} LlkLinkPath;

/* Finds the link with the fewest turns, then the shortest, between two different tiles of one kind.
 * @path may be NULL. */
gboolean llk_link_find_path (const LlkLinkField *field, LlkCell from, LlkCell to, LlkLinkPath *path);

/* Finds the route with the fewest turns, however many, then the shortest: its ends and corners, as LlkCell.
 * Returns NULL when no route exists. */
GArray *llk_link_find_route (const LlkLinkField *field, LlkCell from, LlkCell to);

/* Every legal pair once, as LlkLinkPair in reading order. */
GArray *llk_link_list_moves (const LlkLinkField *field);

/* Whether that list would have any. */
gboolean llk_link_has_move (const LlkLinkField *field);
