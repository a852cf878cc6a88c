#pragma once

#include "games/link/solve/llk-link-position.h"

#define LLK_LINK_BATCH_SIZE 8

/* Tests LLK_LINK_BATCH_SIZE couples at once. Bit i of the result says that both tiles of couples[i] are still
 * there, may be picked, and link. */
typedef guint (*LlkLinkBatchFunc) (const LlkLinkPosition *position, const LlkLinkCouple *couples);

/* Works on every processor and for every field. */
guint llk_link_batch_test (const LlkLinkPosition *position, const LlkLinkCouple *couples);

/* The fastest function for @field on this processor. They all give the same answers. */
LlkLinkBatchFunc llk_link_batch_choose (const LlkLinkField *field);
