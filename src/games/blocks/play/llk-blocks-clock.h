#pragma once

#include "games/blocks/play/llk-blocks-rules.h"

/* Gravity, the lock delay and key repeat. */

#define LLK_BLOCKS_ONE_ROW (G_GUINT64_CONSTANT (1) << 32)

/* How far a piece falls in a tick, where LLK_BLOCKS_ONE_ROW is a row. */
guint64 llk_blocks_get_gravity (guint speed);

/* Runs the ticks that are due by @time_ms, and returns whether any changed what is shown. */
gboolean llk_blocks_advance (LlkBlocksState *state, gint64 time_ms);

/* When time alone next changes what is shown, or 0 for never. */
gint64 llk_blocks_find_wake_ms (const LlkBlocksState *state);

/* These need a piece in play. */
void llk_blocks_press (LlkBlocksState *state, LlkBlocksKey key);
void llk_blocks_release (LlkBlocksState *state, LlkBlocksKey key);
