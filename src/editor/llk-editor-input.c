/* A stroke is a drag, or arrow keys while Space or Delete is held. One that stays on a cell which has what
 * the brush draws takes that away. */

#include "editor/llk-editor-view.h"

#include <math.h>

static void
begin_stroke (LlkEditorView *self, LlkCell cell, LlkStroke stroke, gboolean may_take_away)
{
  const LlkEditor *editor = self->editor;

  self->is_stroking = TRUE;
  self->stroke = stroke;
  self->takes_away = may_take_away && stroke == LLK_STROKE_DRAW
                     && llk_link_field_contains (editor->draft->field, cell)
                     && llk_draft_has (editor->draft, cell, editor->brush);
  if (!self->takes_away)
    llk_editor_stroke (self->editor, cell, stroke);
}

static void
extend_stroke (LlkEditorView *self, LlkCell from, LlkCell to)
{
  if (llk_cell_equal (from, to))
    return;
  if (self->takes_away)
    llk_editor_stroke (self->editor, from, self->stroke);
  self->takes_away = FALSE;
  llk_editor_stroke (self->editor, to, self->stroke);
}

static void
end_stroke (LlkEditorView *self, gboolean is_cancelled)
{
  if (self->is_stroking && self->takes_away && !is_cancelled)
    llk_editor_stroke (self->editor, self->parent.parent.cursor, LLK_STROKE_TAKE_AWAY);
  self->is_stroking = FALSE;
  llk_editor_end_stroke (self->editor);
}

static LlkCell
get_cell (LlkPoint place)
{
  return LLK_CELL ((int) floor (place.x), (int) floor (place.y));
}

/* A quick pointer skips cells, so the stroke follows the straight line between its reports. */
static void
drag_to (LlkEditorView *self, LlkPoint place)
{
  const LlkPoint start = self->last_place;
  const int n_steps = (int) ceil (fmax (fabs (place.x - start.x), fabs (place.y - start.y)));

  for (int i = 1; i <= n_steps; i++)
    {
      const LlkPoint next = { start.x + (place.x - start.x) * i / n_steps,
                              start.y + (place.y - start.y) * i / n_steps };

      extend_stroke (self, get_cell (self->last_place), get_cell (next));
      self->last_place = next;
    }
}

static gboolean
on_pointer (LlkEditorView *self, const LlkInput *input)
{
  LlkView *view = &self->parent.parent;
  const LlkGrid grid = view->klass->get_grid (view);
  const LlkPoint place = llk_grid_place_at (&grid, input->point);
  const LlkCell cell = get_cell (place);
  const gboolean has_moved = !llk_cell_equal (cell, self->hovered);

  self->hovered = cell;
  if (input->type == LLK_INPUT_MOTION)
    {
      if (self->is_stroking && !self->is_by_keys)
        drag_to (self, place);
      return has_moved;
    }
  if (input->button == LLK_BUTTON_MIDDLE)
    return FALSE;
  end_stroke (self, TRUE);

  /* The second half of a double-click must not take away what the first has drawn, nor the other way round.
   */
  if (input->quick && llk_cell_equal (cell, view->cursor) && self->takes_away)
    return FALSE;
  self->is_by_keys = FALSE;
  self->parent.shows_cursor = FALSE;
  self->last_place = place;
  begin_stroke (self, cell, input->button == LLK_BUTTON_PRIMARY ? LLK_STROKE_DRAW : LLK_STROKE_ERASE,
                !input->quick || !llk_cell_equal (cell, view->cursor));
  if (llk_grid_contains (&grid, cell))
    view->cursor = cell;
  return TRUE;
}

static void
on_key (LlkEditorView *self, guint control)
{
  LlkView *view = &self->parent.parent;
  const LlkCell from = view->cursor;

  self->parent.shows_cursor = TRUE;
  self->hovered = LLK_CELL (-1, -1);
  if (control < LLK_READER_N_CONTROLS)
    {
      llk_speaking_cursor_run (view, control);
      if (self->is_stroking && self->is_by_keys)
        extend_stroke (self, from, view->cursor);
    }
  else if (!self->is_stroking)
    {
      self->is_by_keys = TRUE;
      begin_stroke (self, from, control == LLK_EDITOR_CONTROL_DRAW ? LLK_STROKE_DRAW : LLK_STROKE_ERASE,
                    TRUE);
    }
}

gboolean
llk_editor_view_input (LlkView *view, const LlkInput *input)
{
  LlkEditorView *self = (LlkEditorView *) view;

  switch (input->type)
    {
    case LLK_INPUT_PRESS:
    case LLK_INPUT_MOTION:
      return on_pointer (self, input);
    case LLK_INPUT_KEY_DOWN:
      on_key (self, input->control);
      return TRUE;
    case LLK_INPUT_KEY_UP:
      if (input->control < LLK_READER_N_CONTROLS || !self->is_stroking)
        return FALSE;
      end_stroke (self, FALSE);
      llk_view_move_cursor (view, view->cursor);
      return TRUE;
    case LLK_INPUT_RELEASE:
    case LLK_INPUT_LONG_PRESS:
    case LLK_INPUT_CANCEL:
      end_stroke (self, input->type == LLK_INPUT_CANCEL);
      return TRUE;
    case LLK_INPUT_LEAVE:
      self->hovered = LLK_CELL (-1, -1);
      return TRUE;
    case LLK_INPUT_FOCUS:
    case LLK_INPUT_BLUR:
      self->parent.shows_cursor = input->type == LLK_INPUT_FOCUS;
      return TRUE;
    default:
      return FALSE;
    }
}
