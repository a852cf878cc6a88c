#include "games/blocks/view/llk-blocks-view.h"

#include <math.h>

/* Turns keys and the pointer into Blocks moves. */

/* How far the pointer must travel to take over from the keys. */
#define TAKEOVER_CELLS 1.5

/* Each move replaces self->state, and may end the game. */
static void
play (const LlkBlocksView *self, LlkBlocksVerb verb, int first, int second)
{
  if (!llk_status_is_over (self->state->status))
    llk_view_play (&self->parent, (LlkMove){ .verb = verb, .args = { first, second } });
}

static gboolean
is_too_late (const LlkBlocksView *self)
{
  return self->parent.now < self->guarded_until;
}

static void
press_key (LlkBlocksView *self, LlkBlocksKey key)
{
  self->has_anchor = FALSE;
  if (key == LLK_BLOCKS_KEY_HARD_DROP && is_too_late (self))
    return;
  if (key == LLK_BLOCKS_KEY_SOFT_DROP && self->state->soft_drop != self->soft_drop)
    play (self, LLK_BLOCKS_VERB_SOFT_DROP, self->soft_drop, 0);
  if (self->state->repeat_delay_ms != self->repeat_delay_ms
      || self->state->repeat_interval_ms != self->repeat_interval_ms)
    play (self, LLK_BLOCKS_VERB_REPEAT, self->repeat_delay_ms, self->repeat_interval_ms);
  if (!self->allows_mouse && self->state->pointer_column != 0)
    play (self, LLK_BLOCKS_VERB_POINT, 0, 0);
  play (self, LLK_BLOCKS_VERB_PRESS, (int) key, 0);
}

static void
release_key (const LlkBlocksView *self, guint key)
{
  if ((self->state->keys_down & (1U << key)) != 0)
    play (self, LLK_BLOCKS_VERB_RELEASE, (int) key, 0);
}

static void
follow (const LlkBlocksView *self, const LlkGrid *field, LlkPoint point)
{
  const int under = llk_grid_cell_at (field, point).column + 1;
  const int column = CLAMP (under, 1, LLK_BLOCKS_WIDTH);

  if (column != self->state->pointer_column)
    play (self, LLK_BLOCKS_VERB_POINT, column, 0);
}

static gboolean
takes_over (LlkBlocksView *self, const LlkBlocksLayout *layout, LlkPoint point)
{
  if (!self->has_anchor || self->state->keys_down != 0 || !llk_rect_contains (layout->well, point))
    {
      self->has_anchor = TRUE;
      self->anchor = point;
    }
  return hypot (point.x - self->anchor.x, point.y - self->anchor.y)
         >= TAKEOVER_CELLS * layout->field.cell_width;
}

static void
use_pointer (LlkBlocksView *self, const LlkInput *input)
{
  const LlkBlocksLayout layout = llk_blocks_view_get_layout (self);
  const gboolean steers = self->state->pointer_column != 0;

  if (input->type == LLK_INPUT_WHEEL_UP || input->type == LLK_INPUT_WHEEL_DOWN)
    play (self, LLK_BLOCKS_VERB_PRESS,
          input->type == LLK_INPUT_WHEEL_UP ? LLK_BLOCKS_KEY_CLOCKWISE : LLK_BLOCKS_KEY_ANTICLOCKWISE, 0);
  else if (input->type == LLK_INPUT_MOTION)
    {
      if (steers || takes_over (self, &layout, input->point))
        follow (self, &layout.field, input->point);
    }
  else if (input->button == LLK_BUTTON_SECONDARY)
    play (self, LLK_BLOCKS_VERB_PRESS, LLK_BLOCKS_KEY_HOLD, 0);
  else if (input->button == LLK_BUTTON_PRIMARY && !is_too_late (self)
           && (steers || llk_rect_contains (layout.well, input->point)))
    {
      follow (self, &layout.field, input->point);
      play (self, LLK_BLOCKS_VERB_PRESS, LLK_BLOCKS_KEY_HARD_DROP, 0);
    }
}

gboolean
llk_blocks_view_input (LlkView *view, const LlkInput *input)
{
  LlkBlocksView *self = (LlkBlocksView *) view;

  switch (input->type)
    {
    case LLK_INPUT_KEY_DOWN:
      if (input->control == LLK_BLOCKS_CONTROL_HEIGHTS)
        llk_blocks_view_say_heights (self);
      else if (input->control == LLK_BLOCKS_CONTROL_LANDING)
        llk_blocks_view_say_landing (self);
      else if (input->control < LLK_BLOCKS_N_KEYS)
        press_key (self, (LlkBlocksKey) input->control);
      break;
    /* The key that drops may well be the one that began the game. */
    case LLK_INPUT_KEY_HELD:
      if (input->control < LLK_BLOCKS_N_KEYS && input->control != LLK_BLOCKS_KEY_HARD_DROP)
        press_key (self, (LlkBlocksKey) input->control);
      break;
    case LLK_INPUT_KEY_UP:
      release_key (self, input->control);
      break;
    case LLK_INPUT_CANCEL:
      self->has_anchor = FALSE;
      for (guint key = 0; key < LLK_BLOCKS_N_KEYS; key++)
        release_key (self, key);
      break;
    case LLK_INPUT_MOTION:
    case LLK_INPUT_PRESS:
    case LLK_INPUT_WHEEL_UP:
    case LLK_INPUT_WHEEL_DOWN:
      if (self->allows_mouse)
        use_pointer (self, input);
      break;
    default:
      break;
    }

  /* Only moves change the picture, and they arrive through changed(). */
  return FALSE;
}
