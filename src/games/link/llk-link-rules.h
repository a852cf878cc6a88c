#pragma once

#include "core/llk-rules.h"
#include "games/link/llk-link-proof.h"

#define LLK_LINK_CUSTOM_MAX_WIDTH 36
#define LLK_LINK_CUSTOM_MAX_HEIGHT 20

typedef enum
{
  LLK_LINK_VERB_LINK,    /* a pair */
  LLK_LINK_VERB_SHUFFLE, /* the data is the new board */
} LlkLinkVerb;

typedef struct
{
  LlkState parent;
  LlkLinkField *field;
  LlkLinkProof *proof; /* the last winning line known, or NULL */
  guint n_tiles;
  guint n_moves; /* the pairs that can be linked now */
  gboolean assisted;
} LlkLinkState;

extern const LlkRules llk_link_rules;

static inline LlkMove
llk_link_move_new (LlkLinkVerb verb, LlkLinkPair pair)
{
  return (LlkMove){ verb,
                    { pair.from.column + 1, pair.from.row + 1, pair.to.column + 1, pair.to.row + 1 },
                    NULL };
}

static inline LlkLinkPair
llk_link_move_get_pair (const LlkMove *move)
{
  return (LlkLinkPair){ { move->args[0] - 1, move->args[1] - 1 }, { move->args[2] - 1, move->args[3] - 1 } };
}
