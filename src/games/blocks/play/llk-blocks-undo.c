#include "games/blocks/play/llk-blocks-undo.h"

#include "games/blocks/play/llk-blocks-piece.h"

/* The history is an array of whole states, the newest last, whose own history pointers are not valid. Copies
 * of a state share it. */

void
llk_blocks_undo_push (LlkBlocksState *state)
{
  gsize size = 0;
  const guint8 *older = state->past != NULL ? g_bytes_get_data (state->past, &size) : NULL;
  const gsize kept = MIN (size, (LLK_BLOCKS_MAX_UNDO - 1) * sizeof *state);
  GByteArray *past = g_byte_array_sized_new (kept + sizeof *state);

  if (older != NULL)
    g_byte_array_append (past, older + size - kept, kept);
  g_byte_array_append (past, (const guint8 *) state, sizeof *state);
  g_bytes_unref (state->past);
  state->past = g_byte_array_free_to_bytes (past);
  state->parent.work += (gint64) kept / 8;
}

/* The clock and the keys stay as they are. */
void
llk_blocks_undo_pop (LlkBlocksState *state)
{
  const LlkBlocksState now = *state;
  gsize size = 0;
  const LlkBlocksState *past = g_bytes_get_data (now.past, &size);

  *state = past[size / sizeof *past - 1];
  state->past = size > sizeof *past ? g_bytes_new_from_bytes (now.past, 0, size - sizeof *past) : NULL;
  g_bytes_unref (now.past);
  state->parent = now.parent;
  state->time_ms = now.time_ms;
  state->tick = now.tick;
  state->keys_down = now.keys_down;
  state->direction = now.direction;
  state->repeat_at_ms[0] = now.repeat_at_ms[0];
  state->repeat_at_ms[1] = now.repeat_at_ms[1];
  state->pointer_column = now.pointer_column;
  state->repeat_delay_ms = now.repeat_delay_ms;
  state->repeat_interval_ms = now.repeat_interval_ms;
  state->soft_drop = now.soft_drop;
  state->piece = llk_blocks_piece_new (state->piece.shape);
  state->piece.origin.row -= llk_blocks_can_move (state, 0, -1);
  state->turned_last = FALSE;
}
