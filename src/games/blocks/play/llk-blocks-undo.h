#pragma once

#include "games/blocks/play/llk-blocks-rules.h"

/* Zen's undo. Held keys depend on the time, so the pieces are taken back by a move, and not by the log. */

#define LLK_BLOCKS_MAX_UNDO 50

/* Call before a piece locks. */
void llk_blocks_undo_push (LlkBlocksState *state);

/* Brings the last piece that locked back to the top. There must be one. */
void llk_blocks_undo_pop (LlkBlocksState *state);
