#pragma once

#include "games/blocks/play/llk-blocks-rules.h"

/* The score stops at G_MAXINT. */
void llk_blocks_add_points (LlkBlocksState *state, gint64 points);

/* Locks the piece, clears lines and scores. Returns whether any of its cells is in the visible rows. */
gboolean llk_blocks_lock_piece (LlkBlocksState *state, int hard_drop_rows);
