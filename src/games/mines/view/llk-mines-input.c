#include "games/mines/view/llk-mines-view.h"

#include <glib/gi18n.h>

/* Turns clicks, touches and keys into Mines moves. */

#define BIT(button) (1U << (button))
#define BOTH (BIT (LLK_BUTTON_PRIMARY) | BIT (LLK_BUTTON_SECONDARY))

static void
play (const LlkMinesView *self, LlkMinesVerb verb, int index, int argument)
{
  llk_view_play (&self->parent,
                 llk_mines_move_new (verb, llk_mines_map_cell (self->state->seen, index), argument));
}

/* Only a key plays a sound: with the pointer, the pressed look already shows that nothing happened. */
static void
refuse (const LlkMinesView *self, const char *why)
{
  if (self->shows_cursor)
    llk_view_sound (&self->parent, "refuse");
  llk_view_say (&self->parent, LLK_VOICE_SPOKEN, "%s", why);
}

/* Efficiency counts the clicks that do nothing too. */
static void
play_idle_click (const LlkMinesView *self, int index)
{
  play (self, LLK_MINES_VERB_CLICK, index, 0);
}

static void
chord (const LlkMinesView *self, int index)
{
  const LlkMinesState *state = self->state;
  int neighbors[8];
  const int n_neighbors = llk_mines_map_list_neighbors (state->seen, index, neighbors);
  guint n_flags = 0;
  guint n_closed = 0;

  for (int i = 0; i < n_neighbors; i++)
    {
      n_flags += llk_mines_get_face (state, neighbors[i]) == LLK_MINES_FACE_FLAG;
      n_closed += llk_mines_can_open (state, neighbors[i]) ? 1 : 0;
    }
  if (n_closed > 0 && n_flags == state->seen->cells[index])
    {
      play (self, LLK_MINES_VERB_CHORD, index, 0);
      return;
    }
  if (n_closed == 0)
    llk_view_say (&self->parent, LLK_VOICE_SPOKEN, "%s", _ ("Nothing is left to open around it."));
  else
    {
      g_autofree char *why = g_strdup_printf (
          ngettext ("This %d has %u flag around it.", "This %d has %u flags around it.", n_flags),
          state->seen->cells[index], n_flags);

      refuse (self, why);
    }
  play_idle_click (self, index);
}

/* Returns whether the cell can be marked. */
static gboolean
mark (LlkMinesView *self, int index)
{
  LlkMinesMark next = LLK_MINES_MARK_NONE;

  if (index == LLK_MINES_NO_CELL)
    return FALSE;
  if (!llk_mines_is_covered (self->state, index))
    {
      refuse (self, _ ("That cell is already open"));
      return FALSE;
    }
  if (self->state->marks[index] == LLK_MINES_MARK_NONE)
    next = LLK_MINES_MARK_FLAG;
  else if (self->state->marks[index] == LLK_MINES_MARK_FLAG && self->allows_questions)
    next = LLK_MINES_MARK_QUESTION;
  self->parent.cursor = llk_mines_map_cell (self->state->seen, index);
  play (self, LLK_MINES_VERB_MARK, index, (int) next);
  return TRUE;
}

static void
act (LlkMinesView *self, int index, LlkMinesAction action)
{
  const int start = llk_mines_view_get_start (self);

  if (index == LLK_MINES_NO_CELL || action == LLK_MINES_ACTION_NONE)
    return;
  self->parent.cursor = llk_mines_map_cell (self->state->seen, index);
  if (self->flags_around && llk_mines_can_flag_around (self->state, index))
    play (self, LLK_MINES_VERB_FLAG_AROUND, index, 0);
  else if (!llk_mines_is_covered (self->state, index) && action != LLK_MINES_ACTION_OPEN)
    chord (self, index);
  else if (!llk_mines_is_covered (self->state, index) || action == LLK_MINES_ACTION_CHORD)
    play_idle_click (self, index);
  else if (!llk_mines_can_open (self->state, index))
    {
      refuse (self, _ ("Remove its flag to open it."));
      play_idle_click (self, index);
    }
  else if (start != LLK_MINES_NO_CELL && start != index)
    {
      self->parent.cursor = llk_mines_map_cell (self->state->seen, start);
      llk_view_sound (&self->parent, "refuse");
      llk_view_say (&self->parent, LLK_VOICE_SHOWN,
                    _ ("This board starts at the marked cell, in row %d, column %d"),
                    self->parent.cursor.row + 1, self->parent.cursor.column + 1);
    }
  else
    {
      self->sent_first = self->state->board == NULL;
      play (self, LLK_MINES_VERB_OPEN, index, 0);
    }
}

/* No cell is pointed at once the game is over. */
int
llk_mines_view_find_pointed (const LlkMinesView *self)
{
  const LlkGrid grid = llk_mines_view_get_grid (&self->parent);
  const LlkCell cell = llk_grid_cell_at (&grid, self->pointer);
  const LlkRect visible = llk_view_get_area (&self->parent);

  if (!self->has_pointer || llk_status_is_over (self->state->status)
      || !llk_rect_contains (visible, self->pointer) || !llk_grid_contains (&grid, cell))
    return LLK_MINES_NO_CELL;
  return llk_mines_map_index (self->state->seen, cell);
}

gboolean
llk_mines_view_is_pressed (const LlkMinesView *self, int pointed, int index)
{
  LlkCell center;
  LlkCell cell;

  if (self->action == LLK_MINES_ACTION_NONE || self->action == LLK_MINES_ACTION_FLAG
      || pointed == LLK_MINES_NO_CELL || !llk_mines_can_open (self->state, index))
    return FALSE;
  if (self->action == LLK_MINES_ACTION_OPEN
      || (self->action == LLK_MINES_ACTION_CLICK && llk_mines_is_covered (self->state, pointed)))
    return index == pointed;
  center = llk_mines_map_cell (self->state->seen, pointed);
  cell = llk_mines_map_cell (self->state->seen, index);
  return ABS (cell.column - center.column) <= 1 && ABS (cell.row - center.row) <= 1;
}

/* Whether this is the second half of a double-click on the first cell, whose mines are still being laid. */
static gboolean
repeats_first_click (const LlkMinesView *self, const LlkInput *input)
{
  return input->quick && self->sent_first
         && llk_mines_view_find_pointed (self)
                == llk_mines_map_index (self->state->seen, self->parent.cursor);
}

/* Flag mode swaps the two buttons on covered cells, once the first is open. */
static gboolean
is_swapped (const LlkMinesView *self, int index)
{
  return self->flag_mode && self->state->status == LLK_STATUS_PLAYING && index != LLK_MINES_NO_CELL
         && llk_mines_is_covered (self->state, index);
}

/* In flag mode the flag is placed on release, since a touch may still become a scroll or a long press. */
static void
press (LlkMinesView *self, const LlkInput *input)
{
  const LlkButton button = input->button;
  const int index = llk_mines_view_find_pointed (self);

  self->shows_cursor = self->right_was_idle = FALSE;
  self->buttons |= BIT (button);
  if (button == LLK_BUTTON_MIDDLE || (self->buttons & BOTH) == BOTH)
    self->action = LLK_MINES_ACTION_CHORD;
  else if (button == LLK_BUTTON_PRIMARY && repeats_first_click (self, input))
    self->action = LLK_MINES_ACTION_NONE;
  else if (is_swapped (self, index))
    self->action = button == LLK_BUTTON_PRIMARY ? LLK_MINES_ACTION_FLAG : LLK_MINES_ACTION_OPEN;
  else if (button == LLK_BUTTON_PRIMARY)
    self->action = self->left_chords ? LLK_MINES_ACTION_CLICK : LLK_MINES_ACTION_OPEN;
  else
    self->right_was_idle = !mark (self, index);
}

/* In a two-button chord, the first release acts and the second does nothing. */
static void
release (LlkMinesView *self, LlkButton button)
{
  const LlkMinesAction action = self->action;
  const int index = llk_mines_view_find_pointed (self);

  if ((self->buttons & BIT (button)) == 0)
    return;
  self->buttons &= ~BIT (button);
  self->action = LLK_MINES_ACTION_NONE;
  if (index != LLK_MINES_NO_CELL
      && (action == LLK_MINES_ACTION_FLAG ? !mark (self, index) : self->right_was_idle))
    play_idle_click (self, index);
  else if (action != LLK_MINES_ACTION_FLAG)
    act (self, index, action);
  self->right_was_idle = FALSE;
}

static void
release_buttons (LlkMinesView *self)
{
  self->buttons = 0;
  self->action = LLK_MINES_ACTION_NONE;
}

/* A long press on a number acts like a tap. */
static void
long_press (LlkMinesView *self)
{
  const int index = llk_mines_view_find_pointed (self);

  release_buttons (self);
  if (is_swapped (self, index))
    act (self, index, LLK_MINES_ACTION_OPEN);
  else if (index != LLK_MINES_NO_CELL && llk_mines_is_covered (self->state, index))
    mark (self, index);
  else
    act (self, index, LLK_MINES_ACTION_CHORD);
}

static void
press_key (LlkMinesView *self, guint control)
{
  const gboolean acts = control == LLK_MINES_CONTROL_OPEN || control == LLK_MINES_CONTROL_FLAG;
  const int pointed = acts && self->pointer_leads ? llk_mines_view_find_pointed (self) : LLK_MINES_NO_CELL;
  int index =
      pointed != LLK_MINES_NO_CELL ? pointed : llk_mines_map_index (self->state->seen, self->parent.cursor);

  if (control >= LLK_MINES_CONTROL_ZOOM_IN)
    {
      llk_mines_view_zoom (self,
                           (control == LLK_MINES_CONTROL_ZOOM_IN) - (control == LLK_MINES_CONTROL_ZOOM_OUT));
      return;
    }
  index = llk_status_is_over (self->state->status) ? LLK_MINES_NO_CELL : index;
  self->pointer_leads = pointed != LLK_MINES_NO_CELL;
  self->shows_cursor = !self->pointer_leads;
  if (control == LLK_MINES_CONTROL_OPEN)
    act (self, index, LLK_MINES_ACTION_CLICK);
  else if (control == LLK_MINES_CONTROL_FLAG)
    {
      if (!mark (self, index) && index != LLK_MINES_NO_CELL)
        play_idle_click (self, index);
    }
  else if (control == LLK_MINES_CONTROL_AROUND)
    llk_mines_view_read_neighbors (self);
  else if (control == LLK_MINES_CONTROL_NEXT)
    llk_mines_view_go_to_next (self);
  else
    llk_speaking_cursor_run (&self->parent, control);
}

gboolean
llk_mines_view_input (LlkView *view, const LlkInput *input)
{
  LlkMinesView *self = (LlkMinesView *) view;
  const int pointed = llk_mines_view_find_pointed (self);

  if (input->type == LLK_INPUT_PRESS || input->type == LLK_INPUT_RELEASE
      || input->type == LLK_INPUT_LONG_PRESS || input->type == LLK_INPUT_MOTION)
    {
      /* A pointer that rests is reported again when the window changes under it. */
      self->pointer_leads |= self->pointer.x != input->point.x || self->pointer.y != input->point.y;
      self->has_pointer = TRUE;
      self->pointer = input->point;
    }

  switch (input->type)
    {
    case LLK_INPUT_PRESS:
      press (self, input);
      break;
    case LLK_INPUT_RELEASE:
      release (self, input->button);
      break;
    case LLK_INPUT_LONG_PRESS:
      long_press (self);
      break;
    case LLK_INPUT_CANCEL:
      release_buttons (self);
      break;
    case LLK_INPUT_MOTION:
    case LLK_INPUT_LEAVE:
      self->has_pointer = input->type == LLK_INPUT_MOTION;
      return llk_mines_view_find_pointed (self) != pointed;
    case LLK_INPUT_ZOOM_IN:
    case LLK_INPUT_ZOOM_OUT:
      llk_mines_view_zoom (self, input->type == LLK_INPUT_ZOOM_IN ? 1 : -1);
      break;
    case LLK_INPUT_KEY_DOWN:
      press_key (self, input->control);
      break;
    case LLK_INPUT_FOCUS:
    case LLK_INPUT_BLUR:
      self->shows_cursor = input->type == LLK_INPUT_FOCUS;
      self->pointer_leads = FALSE;
      break;
    default:
      return FALSE;
    }
  return TRUE;
}
