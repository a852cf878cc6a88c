#pragma once

#include "core/llk-racing.h"
#include "games/link/play/llk-link-modes.h"
#include "games/link/solve/llk-link-stored-proof.h"

/* The state and rules of Lianliankan. */

typedef enum
{
  LLK_LINK_VERB_LINK,      /* a pair */
  LLK_LINK_VERB_SHUFFLE,   /* the data is the new board */
  LLK_LINK_VERB_HINT,      /* a pair that keeps the game winnable; the data, if any, is a new winning line */
  LLK_LINK_VERB_GUESS,     /* a hint with no proof, which only earlier releases gave */
  LLK_LINK_VERB_RESCUE,    /* arcade's shuffle of a stuck board */
  LLK_LINK_VERB_STAGE,     /* arcade's next stage; the data is its board */
  LLK_LINK_VERB_UNDECIDED, /* in arcade, the search for a hint gave up */
} LlkLinkVerb;

typedef struct
{
  LlkState parent;
  const LlkLinkMode *mode;
  int level; /* of the Journey or the Trail, or 0 */
  int par_seconds;
  const char *scenery; /* the id of a level's, or NULL */
  LlkLinkField *field;
  LlkLinkProof *proof; /* the last winning line known, or NULL */
  guint n_tiles;
  guint n_dealt;
  gboolean can_link; /* whether any pair can be linked now */
  gboolean assisted;
  gboolean has_hint;
  gboolean is_undecided; /* the search for a hint gave up here, so a shuffle costs no life */
  LlkLinkPair hint;
  LlkNumbers *deal;     /* of the game, or of arcade's current stage */
  LlkLinkArcade arcade; /* all zeros unless the mode is timed */
} LlkLinkState;

extern const LlkRules llk_link_rules;

/* A position in the default mode, with a copy of @field. The ending takes its tiles from the deal, so that is
 * a pair of each of the first kinds.
 */
LlkLinkState *llk_link_state_new (const LlkLinkField *field);

/* Puts a copy of @field in place of the position's, for a board that is changed by others. */
void llk_link_state_set_field (LlkLinkState *self, const LlkLinkField *field);

/* Members of those rules, in llk-link-advice.c and llk-link-racing.c. */
LlkAnswer llk_link_think (const LlkState *state, LlkQuestion question, LlkBudget *budget);
extern const LlkCoach llk_link_coach;
extern const LlkRacing llk_link_racing;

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
  return (LlkLinkPair){ llk_move_get_cell (move, 0), llk_move_get_cell (move, 2) };
}
