#include "games/blocks/play/llk-blocks-clock.h"

#include "games/blocks/play/llk-blocks-piece.h"
#include "games/blocks/play/llk-blocks-play.h"

#define WORK_A_TICK 33

/* A row takes (0.8 - 0.007 (speed - 1))^(speed - 1) seconds. These are rounded up. */
static const guint64 gravities[] = { 71582789,    90268334,    115868003,   151424532,   201529863,
                                     273213048,   377392598,   531286832,   762474154,   1115838188,
                                     1665635658,  2536806494,  3943232124,  6257596469,  10141192839,
                                     16789452805, 28404921873, 49125581974, 86882132741, 157187413032 };

guint64
llk_blocks_get_gravity (guint speed)
{
  return gravities[CLAMP (speed, 1, G_N_ELEMENTS (gravities)) - 1];
}

static gint64
get_due_ms (gint64 tick)
{
  return (tick * 1000 + LLK_BLOCKS_TICKS_A_SECOND - 1) / LLK_BLOCKS_TICKS_A_SECOND;
}

static gboolean
is_down (const LlkBlocksState *self, LlkBlocksKey key)
{
  return (self->keys_down & 1U << key) != 0;
}

static guint64
get_speed (const LlkBlocksState *self)
{
  if (!is_down (self, LLK_BLOCKS_KEY_SOFT_DROP))
    return self->mode == LLK_BLOCKS_ZEN ? 0 : llk_blocks_get_gravity (self->speed);
  return self->soft_drop > 0 ? llk_blocks_get_gravity (self->speed) * self->soft_drop
                             : LLK_BLOCKS_ROWS * LLK_BLOCKS_ONE_ROW;
}

/* A key held against an obstacle moves the piece as soon as it can, but missed repeats do not accumulate. */
static gboolean
repeat_key (LlkBlocksState *self)
{
  gint64 *at_ms = &self->repeat_at_ms[self->direction > 0];
  const gint64 now_ms = get_due_ms (self->tick);
  gboolean moved = FALSE;

  while (self->direction != 0 && *at_ms <= now_ms && llk_blocks_shift (self, self->direction))
    {
      if (!moved && *at_ms <= get_due_ms (self->tick - 1))
        *at_ms = now_ms;
      *at_ms += self->repeat_interval_ms;
      moved = TRUE;
    }
  return moved;
}

static gboolean
run_tick (LlkBlocksState *self)
{
  gboolean changed;

  self->tick++;
  self->parent.work += WORK_A_TICK;
  changed = repeat_key (self);
  if (!llk_blocks_can_move (self, 0, -1))
    {
      self->fall = 0;
      if (self->mode == LLK_BLOCKS_ZEN || ++self->rest_ticks < LLK_BLOCKS_LOCK_TICKS)
        return changed;
      llk_blocks_drop (self);
      return TRUE;
    }

  self->fall += get_speed (self);
  while (self->fall >= LLK_BLOCKS_ONE_ROW && llk_blocks_fall (self, is_down (self, LLK_BLOCKS_KEY_SOFT_DROP)))
    {
      self->fall -= LLK_BLOCKS_ONE_ROW;
      changed = TRUE;
    }
  self->fall %= LLK_BLOCKS_ONE_ROW;
  return changed;
}

gboolean
llk_blocks_advance (LlkBlocksState *state, gint64 time_ms)
{
  const gboolean runs_out = state->mode == LLK_BLOCKS_ULTRA && time_ms >= LLK_BLOCKS_ULTRA_MS;
  const gint64 until_ms = runs_out ? LLK_BLOCKS_ULTRA_MS : time_ms;
  gboolean changed = FALSE;

  if (state->status != LLK_STATUS_PLAYING)
    return FALSE;
  while (state->status == LLK_STATUS_PLAYING && get_due_ms (state->tick + 1) <= until_ms)
    /* Zen can stay idle for any length of time, so its idle ticks are skipped. */
    if (state->mode == LLK_BLOCKS_ZEN && llk_blocks_find_wake_ms (state) == 0)
      state->tick = until_ms * LLK_BLOCKS_TICKS_A_SECOND / 1000;
    else
      changed |= run_tick (state);
  state->time_ms =
      state->status == LLK_STATUS_PLAYING ? MAX (state->time_ms, until_ms) : get_due_ms (state->tick);
  if (runs_out && state->status == LLK_STATUS_PLAYING)
    llk_blocks_end (state, LLK_STATUS_WON);
  return changed || runs_out;
}

gint64
llk_blocks_find_wake_ms (const LlkBlocksState *state)
{
  const guint64 speed = get_speed (state);
  gint64 tick = state->tick;

  if (state->status != LLK_STATUS_PLAYING)
    return 0;
  if (state->mode == LLK_BLOCKS_ZEN && (speed == 0 || !llk_blocks_can_move (state, 0, -1)))
    tick = G_MAXINT64;
  else if (llk_blocks_can_move (state, 0, -1))
    tick += (gint64) ((LLK_BLOCKS_ONE_ROW - state->fall + speed - 1) / speed);
  else
    tick += LLK_BLOCKS_LOCK_TICKS - state->rest_ticks;
  if (state->direction != 0 && llk_blocks_can_move (state, state->direction, 0))
    {
      const gint64 last_early =
          (state->repeat_at_ms[state->direction > 0] - 1) * LLK_BLOCKS_TICKS_A_SECOND / 1000;

      tick = MIN (tick, MAX (last_early, state->tick) + 1);
    }
  if (tick == G_MAXINT64)
    return 0;
  return state->mode == LLK_BLOCKS_ULTRA ? MIN (get_due_ms (tick), LLK_BLOCKS_ULTRA_MS) : get_due_ms (tick);
}

void
llk_blocks_press (LlkBlocksState *state, LlkBlocksKey key)
{
  if (key <= LLK_BLOCKS_KEY_SOFT_DROP)
    state->keys_down |= 1U << key;
  switch (key)
    {
    case LLK_BLOCKS_KEY_LEFT:
    case LLK_BLOCKS_KEY_RIGHT:
      state->pointer_column = 0;
      state->direction = key == LLK_BLOCKS_KEY_RIGHT ? 1 : -1;
      state->repeat_at_ms[key] = state->time_ms + state->repeat_delay_ms;
      llk_blocks_shift (state, state->direction);
      break;
    case LLK_BLOCKS_KEY_SOFT_DROP:
      state->is_tuned |= state->soft_drop != LLK_BLOCKS_SOFT_DROP;
      while (llk_blocks_fall (state, TRUE))
        {
          state->fall = 0;
          if (state->soft_drop > 0)
            break;
        }
      break;
    case LLK_BLOCKS_KEY_CLOCKWISE:
    case LLK_BLOCKS_KEY_ANTICLOCKWISE:
      llk_blocks_turn (state, key == LLK_BLOCKS_KEY_CLOCKWISE ? 1 : -1);
      break;
    case LLK_BLOCKS_KEY_HARD_DROP:
      llk_blocks_drop (state);
      break;
    case LLK_BLOCKS_KEY_HOLD:
      llk_blocks_hold (state);
      break;
    case LLK_BLOCKS_KEY_FLIP:
      llk_blocks_flip (state);
      break;
    case LLK_BLOCKS_N_KEYS:
      g_assert_not_reached ();
    }
}

void
llk_blocks_release (LlkBlocksState *state, LlkBlocksKey key)
{
  state->keys_down &= ~(1U << key);
  if (key <= LLK_BLOCKS_KEY_RIGHT && state->direction == (key == LLK_BLOCKS_KEY_RIGHT ? 1 : -1))
    state->direction = is_down (state, LLK_BLOCKS_KEY_RIGHT) - is_down (state, LLK_BLOCKS_KEY_LEFT);
}
