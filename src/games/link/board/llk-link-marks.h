#pragma once

#include "games/link/board/llk-link-field.h"

/* The rules of marks: ice, locks, keys and fuses. */

typedef enum
{
  LLK_LINK_MARK_FITS,
  LLK_LINK_MARK_OFF_BOARD,
  LLK_LINK_MARK_ON_STONE,
  LLK_LINK_MARK_NEEDS_TILE,
  LLK_LINK_MARK_CROWDED, /* the tile would have two of lock, key and fuse */
} LlkLinkMarkFit;

static inline LlkLinkMark
llk_link_fuse_of (guint n_moves)
{
  return LLK_LINK_FUSE | n_moves * LLK_LINK_FUSE_MOVE;
}

static inline guint
llk_link_mark_get_fuse (LlkLinkMark mark)
{
  return mark / LLK_LINK_FUSE_MOVE;
}

static inline gboolean
llk_link_mark_is_burnt (LlkLinkMark mark)
{
  return (mark & LLK_LINK_FUSE) != 0 && llk_link_mark_get_fuse (mark) == 0;
}

/* Whether a tile with @mark cannot be picked. */
static inline gboolean
llk_link_mark_holds (LlkLinkMark mark)
{
  return (mark & (LLK_LINK_ICE | LLK_LINK_LOCK)) != 0;
}

/* Adds @mark to those of @cell, if it fits there. */
LlkLinkMarkFit llk_link_field_add_mark (LlkLinkField *field, LlkCell cell, LlkLinkMark mark);

/* How many cells have any of the @flags. */
guint llk_link_field_count_marks (const LlkLinkField *field, LlkLinkMark flags);

/* Once a fuse is at 0, no pair can be linked. */
gboolean llk_link_field_is_burnt (const LlkLinkField *field);

void llk_link_field_put_out_fuses (LlkLinkField *field);

/* Whether @cell has a tile that is neither frozen nor locked. */
gboolean llk_link_field_can_pick (const LlkLinkField *field, LlkCell cell);

/* Call after removing @pair and before the board slides: melts ice, opens locks and shortens fuses. */
void llk_link_field_update_marks (LlkLinkField *field, LlkLinkPair pair);
