#pragma once

#include "core/llk-move.h"

/* Lists of numbers in few bits, for codes that must fit in a message. The format never changes. */

#define LLK_PACK_MAX_NUMBERS 400000

void llk_pack_numbers (GByteArray *bytes, const LlkNumbers *numbers);

/* Reads the list at @offset, and moves that past it. Returns NULL if there is none. */
LlkNumbers *llk_unpack_numbers (GBytes *bytes, gsize *offset);
