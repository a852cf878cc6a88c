#pragma once

#include "core/llk-random.h"
#include "games/link/levels/llk-link-trail-plan.h"

/* A shape for @plan, with its stones and marks, at rest under its rule. Its tiles are all of kind 1. @family
 * chooses among the alternatives of the plan's symbol. Returns NULL if a bounded number of tries finds none.
 */
LlkLinkField *llk_link_trail_draw_shape (const LlkLinkTrailPlan *plan, guint family, LlkRandom *random);
