#pragma once

#include "core/llk-move.h"

/* Packs lists of numbers into few bits, for codes that must fit in a chat message. The format never changes.
 */

#define LLK_PACK_MAX_NUMBERS 400000

void llk_pack_numbers (GByteArray *bytes, const LlkNumbers *numbers);

/* Reads the list at byte @offset, and advances @offset past it. Returns NULL if the data is invalid. */
LlkNumbers *llk_unpack_numbers (GBytes *bytes, gsize *offset);
