#pragma once

#include "games/link/board/llk-link-field.h"
#include "paint/llk-view.h"

/* Animates tiles towards their places in the model. */

#define LLK_LINK_NO_TILE (-1)

/* One tile as it is drawn. Positions are in cells. */
typedef struct
{
  LlkLinkKind kind; /* LLK_LINK_EMPTY until a tile has had this id */
  gboolean present; /* whether the model still has the tile */
  LlkCell cell;     /* where the model has it, or last had it */
  LlkPoint from;
  LlkSpan slide;
  LlkSpan fade; /* in when present, out when not */
} LlkLinkSprite;

/* Indexed by tile id. */
typedef struct
{
  LlkLinkSprite *all;
  int n;
  gint64 still_at; /* when the last of them stops moving */
} LlkLinkSprites;

typedef struct
{
  LlkPoint place;
  double zoom;
  double alpha;
} LlkLinkPose;

typedef enum
{
  LLK_LINK_MOTION_DEAL,    /* all new, in a wave */
  LLK_LINK_MOTION_REMOVE,  /* the pair goes, then the rest slide */
  LLK_LINK_MOTION_RESTORE, /* the rest slide back, and the pair returns */
  LLK_LINK_MOTION_SHUFFLE,
} LlkLinkMotion;

void llk_link_sprites_follow (LlkLinkSprites *sprites, const LlkLinkField *field, LlkLinkMotion motion,
                              const LlkView *view);

LlkLinkPose llk_link_sprite_get_pose (const LlkLinkSprite *sprite, gint64 now);

/* The tile that was drawn at @place at the time @shown, or else the nearest within a gap's reach.
 * A tile that was vanishing there gives LLK_LINK_NO_TILE. */
int llk_link_sprites_find (const LlkLinkSprites *sprites, LlkPoint place, gint64 shown);
