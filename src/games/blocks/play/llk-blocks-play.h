#pragma once

#include "games/blocks/play/llk-blocks-rules.h"

/* The actions on a piece, which keys, the clock and scripts share. */

/* A game with an empty field and no piece yet. Its parent is left for the rules to fill. */
LlkBlocksState llk_blocks_state_make (LlkBlocksMode mode, guint speed, guint64 seed);

/* Fills the previews and brings in the first piece. */
void llk_blocks_begin (LlkBlocksState *state);
void llk_blocks_end (LlkBlocksState *state, LlkStatus status);

/* These need a piece in play. A @way is 1 for right or clockwise, or -1. Some return whether it moved. */
gboolean llk_blocks_shift (LlkBlocksState *state, int way);
gboolean llk_blocks_turn (LlkBlocksState *state, int way);
void llk_blocks_flip (LlkBlocksState *state);
gboolean llk_blocks_fall (LlkBlocksState *state, gboolean soft_drop);
void llk_blocks_follow_pointer (LlkBlocksState *state);
void llk_blocks_hold (LlkBlocksState *state);

/* Locks the piece where it would land, and brings in the next. */
void llk_blocks_drop (LlkBlocksState *state);

/* A position as numbers, for the checkpoint of a long game. These are members of LlkRealTime. */

LlkNumbers *llk_blocks_pack (const LlkState *state);
gboolean llk_blocks_unpack (LlkState *state, const LlkNumbers *numbers, gint64 time_ms);
