#pragma once

#include "core/llk-random.h"
#include "games/link/levels/llk-link-trail-plan.h"

/* A hash puts every shape in one class. Levels take the classes in turn, so a shape can come back only after
 * a multiple of this many levels, though no level knows another's. It is a prime, out of step with the
 * stretches. */
#define LLK_LINK_N_SHAPE_CLASSES 71
#define LLK_LINK_ANY_SHAPE_CLASS (-1)

/* A shape of @class for @plan, with its stones and marks, at rest under its rule. Its tiles are all of
 * kind 1.
 * @family says which alternative of the plan's symbol is tried first. Returns NULL if a bounded number of
 * tries finds none. */
LlkLinkField *llk_link_trail_draw_shape (const LlkLinkTrailPlan *plan, guint family, int class,
                                         LlkRandom *random);
