#pragma once

#include "games/link/view/llk-link-tile-animation.h"

/* The sounds, speech and animations for marks. */

/* Something that a move did to a mark. */
typedef struct
{
  LlkLinkMark mark; /* the ice or the lock that went, or the fuse as it is now */
  LlkCell cell;     /* of the ice */
  int tile;         /* the id of the tile with the lock or the fuse; LLK_LINK_NO_TILE for ice */
  LlkSpan span;
} LlkLinkMarkChange;

/* Plays and speaks what linking @pair does to the marks of @field. Adds the animations to @changes, an array
 * of LlkLinkMarkChange, and drops those that have ended. */
void llk_link_mark_events_announce (const LlkView *view, const LlkLinkField *field, LlkLinkPair pair,
                                    GArray *changes);

/* Says why the cell cannot be picked, and returns the cells of the tiles that would free it. */
GArray *llk_link_mark_events_explain (const LlkView *view, const LlkLinkField *field, LlkCell cell);

/* "Cat in ice", for the @face "Cat". With no @face, the cell is empty. */
char *llk_link_name_marked (const char *face, LlkLinkMark mark);

/* Tells of a shuffle of Arcade that took marks away. Returns FALSE, and says nothing, if it kept them all. */
gboolean llk_link_mark_events_announce_removal (const LlkView *view, const LlkLinkField *before,
                                                const LlkLinkField *after, int lives);
