#pragma once

#include "core/llk-budget.h"
#include "core/llk-random.h"
#include "games/link/solve/llk-link-stored-proof.h"

/* The moves by which a computer player clears @field, as LlkLinkPair: a random playout that won, so that
 * computers differ; or else any winning line, or NULL. @proof may be NULL. */
GArray *llk_link_computer_find_line (const LlkLinkField *field, const LlkLinkProof *proof, LlkRandom *random,
                                     const LlkBudget *budget);
