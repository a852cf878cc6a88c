#pragma once

#include "games/link/board/llk-link-field.h"

/* A winning line held as pairs of tile ids instead of cells, so that it stays meaningful, and often
 * stays winning, when the player takes the pairs in another order. */
typedef GArray LlkLinkProof;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkLinkProof, g_array_unref)

/* Returns NULL unless @line clears @field. */
LlkLinkProof *llk_link_proof_new (const LlkLinkField *field, const GArray *line);

/* What is left of the proof, as LlkLinkPair, if that still clears @field; or else NULL. */
GArray *llk_link_proof_follow (const LlkLinkProof *proof, const LlkLinkField *field);
