#pragma once

#include "games/blocks/play/llk-blocks-rules.h"

/* A position as numbers, for the checkpoint of a long game. These are members of LlkRules. */

LlkNumbers *llk_blocks_pack (const LlkState *state);
gboolean llk_blocks_unpack (LlkState *state, const LlkNumbers *numbers, gint64 time_ms);
