#pragma once

#include "core/llk-random.h"
#include "games/link/board/llk-link-field.h"

/* Lays stones and marks on a shape, in patterns that follow its outline and its symmetry. Each function
 * returns FALSE if the pattern that it chose does not suit the shape, which may then be half marked. */

gboolean llk_link_lay_stones (LlkLinkField *shape, LlkRandom *random);

/* @flags are any of LLK_LINK_ICE, LLK_LINK_LOCK, which brings keys, and LLK_LINK_FUSE. The last fuse burns
 * for
 * @fuse_moves. */
gboolean llk_link_lay_marks (LlkLinkField *shape, LlkLinkMark flags, guint fuse_moves, LlkRandom *random);
