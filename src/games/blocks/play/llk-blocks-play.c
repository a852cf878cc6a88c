#include "games/blocks/play/llk-blocks-play.h"

#include "games/blocks/play/llk-blocks-lock.h"
#include "games/blocks/play/llk-blocks-piece.h"
#include "games/blocks/play/llk-blocks-undo.h"

#define SOFT_DROP_POINTS 1
#define HARD_DROP_POINTS 2

LlkBlocksState
llk_blocks_state_make (LlkBlocksMode mode, guint speed, guint64 seed)
{
  return (LlkBlocksState){
    .mode = mode,
    .status = LLK_STATUS_PLAYING,
    .may_hold = mode != LLK_BLOCKS_CLASSIC,
    .speed = speed,
    .repeat_delay_ms = LLK_BLOCKS_REPEAT_DELAY_MS,
    .repeat_interval_ms = LLK_BLOCKS_REPEAT_INTERVAL_MS,
    .soft_drop = LLK_BLOCKS_SOFT_DROP,
    .random = llk_random_seeded (seed),
  };
}

/* A save holds only the seed, so this order never changes. */
static LlkBlocksShape
draw (LlkBlocksState *self)
{
  if (self->script_queue != NULL)
    return *self->script_queue != '\0' ? llk_blocks_shape_from_letter (*self->script_queue++)
                                       : LLK_BLOCKS_NONE;
  if (self->mode == LLK_BLOCKS_CLASSIC)
    return LLK_BLOCKS_I + llk_random_below (&self->random, LLK_BLOCKS_N_SHAPES);
  if (self->n_in_bag == 0)
    {
      for (; self->n_in_bag < LLK_BLOCKS_N_SHAPES; self->n_in_bag++)
        self->bag[self->n_in_bag] = LLK_BLOCKS_I + self->n_in_bag;
      llk_random_shuffle (&self->random, self->bag, LLK_BLOCKS_N_SHAPES, sizeof self->bag[0]);
    }
  return self->bag[LLK_BLOCKS_N_SHAPES - self->n_in_bag--];
}

static LlkBlocksShape
take_next (LlkBlocksState *self)
{
  const LlkBlocksShape shape = self->next[0];

  memmove (self->next, self->next + 1, sizeof self->next - sizeof self->next[0]);
  self->next[LLK_BLOCKS_MAX_PREVIEWS - 1] = draw (self);
  return shape;
}

void
llk_blocks_end (LlkBlocksState *state, LlkStatus status)
{
  state->status = status;
  state->piece.shape = LLK_BLOCKS_NONE;
  state->keys_down = 0;
}

static void
restore_resets (LlkBlocksState *self)
{
  self->lowest_row = self->piece.origin.row;
  self->rest_ticks = 0;
  self->n_resets = 0;
}

/* Zen never ends: a stack that reaches the top is cleared. */
static void
top_out (LlkBlocksState *self)
{
  if (self->mode == LLK_BLOCKS_ZEN)
    memset (self->cells, LLK_BLOCKS_NONE, sizeof self->cells);
  else
    llk_blocks_end (self, LLK_STATUS_LOST);
}

static void
spawn (LlkBlocksState *self, LlkBlocksShape shape)
{
  self->piece = llk_blocks_piece_new (shape);
  self->turned_last = FALSE;
  self->fall = 0;
  restore_resets (self);
  if (shape == LLK_BLOCKS_NONE)
    return;
  if (!llk_blocks_fits (self, self->piece))
    top_out (self);
  if (self->status == LLK_STATUS_PLAYING && !llk_blocks_fall (self, FALSE))
    llk_blocks_follow_pointer (self);
}

void
llk_blocks_begin (LlkBlocksState *state)
{
  for (int i = 0; i < LLK_BLOCKS_MAX_PREVIEWS; i++)
    state->next[i] = draw (state);
  spawn (state, take_next (state));
}

/* A move in the air, before the lock delay has begun, does not use up a reset. */
static void
move_to (LlkBlocksState *self, LlkBlocksPiece piece)
{
  if (self->n_resets < LLK_BLOCKS_MAX_RESETS && (self->rest_ticks > 0 || !llk_blocks_can_move (self, 0, -1)))
    {
      self->rest_ticks = 0;
      self->n_resets++;
    }
  self->turned_last = piece.turn != self->piece.turn;
  self->piece = piece;
  if (piece.origin.row < self->lowest_row)
    restore_resets (self);
}

gboolean
llk_blocks_shift (LlkBlocksState *state, int way)
{
  if (!llk_blocks_can_move (state, way, 0))
    return FALSE;
  move_to (state, llk_blocks_piece_moved (state->piece, way, 0));
  return TRUE;
}

void
llk_blocks_follow_pointer (LlkBlocksState *state)
{
  while (state->pointer_column > 0)
    {
      const int distance = state->pointer_column - 1 - llk_blocks_piece_get_middle (state->piece);

      if (distance == 0 || !llk_blocks_shift (state, distance > 0 ? 1 : -1))
        return;
    }
}

gboolean
llk_blocks_turn (LlkBlocksState *state, int way)
{
  const int n_attempts = state->mode == LLK_BLOCKS_CLASSIC ? 1 : LLK_BLOCKS_N_KICKS;

  if (state->piece.shape == LLK_BLOCKS_O)
    return FALSE;
  for (int attempt = 0; attempt < n_attempts; attempt++)
    {
      const LlkCell kick = llk_blocks_piece_get_kick (state->piece, way, attempt);
      LlkBlocksPiece turned = llk_blocks_piece_moved (state->piece, kick.column, kick.row);

      turned.turn = (turned.turn + 4 + way) % 4;
      if (llk_blocks_fits (state, turned))
        {
          move_to (state, turned);
          state->kicked_far = ABS (kick.column) == 1 && ABS (kick.row) == 2;
          llk_blocks_follow_pointer (state);
          return TRUE;
        }
    }
  return FALSE;
}

/* A half turn does not count as a rotation for a T-spin. */
void
llk_blocks_flip (LlkBlocksState *state)
{
  for (int up = 0; up <= 1 && state->piece.shape != LLK_BLOCKS_O && state->mode != LLK_BLOCKS_CLASSIC; up++)
    {
      LlkBlocksPiece turned = llk_blocks_piece_moved (state->piece, 0, up);

      turned.turn = (turned.turn + 2) % 4;
      if (llk_blocks_fits (state, turned))
        {
          move_to (state, turned);
          state->turned_last = FALSE;
          state->is_tuned = TRUE;
          llk_blocks_follow_pointer (state);
          return;
        }
    }
}

gboolean
llk_blocks_fall (LlkBlocksState *state, gboolean soft_drop)
{
  if (!llk_blocks_can_move (state, 0, -1))
    return FALSE;
  state->piece.origin.row--;
  state->turned_last = FALSE;
  if (state->piece.origin.row < state->lowest_row)
    restore_resets (state);
  if (soft_drop)
    llk_blocks_add_points (state, SOFT_DROP_POINTS);
  llk_blocks_follow_pointer (state);
  return TRUE;
}

void
llk_blocks_hold (LlkBlocksState *state)
{
  const LlkBlocksShape held = state->held;

  if (!state->may_hold || (held == LLK_BLOCKS_NONE && state->next[0] == LLK_BLOCKS_NONE))
    return;
  state->held = state->piece.shape;
  state->may_hold = FALSE;
  spawn (state, held != LLK_BLOCKS_NONE ? held : take_next (state));
}

void
llk_blocks_drop (LlkBlocksState *state)
{
  const LlkBlocksPiece ghost = llk_blocks_find_ghost (state);
  const int n_rows = state->piece.origin.row - ghost.origin.row;
  gboolean in_sight;

  if (state->mode == LLK_BLOCKS_ZEN)
    llk_blocks_undo_push (state);
  if (n_rows > 0)
    state->turned_last = FALSE;
  state->piece = ghost;
  llk_blocks_add_points (state, (gint64) HARD_DROP_POINTS * n_rows);
  in_sight = llk_blocks_lock_piece (state, n_rows);
  state->may_hold = state->mode != LLK_BLOCKS_CLASSIC;

  if (state->mode == LLK_BLOCKS_SPRINT && state->lines >= LLK_BLOCKS_SPRINT_LINES)
    llk_blocks_end (state, LLK_STATUS_WON);
  else if (!in_sight)
    top_out (state);
  if (state->status == LLK_STATUS_PLAYING)
    spawn (state, take_next (state));
}
