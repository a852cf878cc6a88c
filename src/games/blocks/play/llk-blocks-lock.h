#pragma once

#include "games/blocks/play/llk-blocks-rules.h"

/* The score stops at G_MAXINT. */
void llk_blocks_add_points (LlkBlocksState *state, gint64 points);

/* Makes the piece part of the field, clears lines and scores. Returns whether any of it locked in sight. */
gboolean llk_blocks_settle (LlkBlocksState *state, int hard_drop_rows);
