#include "games/mines/play/llk-mines-advice.h"
#include "games/mines/view/llk-mines-view.h"

/* What each cell shows. */

LlkMinesFace
llk_mines_get_face (const LlkMinesState *state, int index)
{
  const gboolean is_lost = state->status == LLK_STATUS_LOST;
  const gboolean shows_mine = is_lost && state->board->cells[index] == LLK_MINES_MINE;

  if (state->seen->cells[index] != LLK_MINES_COVERED)
    return LLK_MINES_FACE_OPEN;
  if (state->marks[index] == LLK_MINES_MARK_FLAG)
    return is_lost && !shows_mine ? LLK_MINES_FACE_WRONG_FLAG : LLK_MINES_FACE_FLAG;
  if (shows_mine)
    return index == state->fatal ? LLK_MINES_FACE_FATAL : LLK_MINES_FACE_MINE;
  return state->marks[index] == LLK_MINES_MARK_QUESTION ? LLK_MINES_FACE_QUESTION : LLK_MINES_FACE_COVERED;
}

int
llk_mines_view_get_start (const LlkMinesView *self)
{
  return self->state->status == LLK_STATUS_READY ? self->state->first : LLK_MINES_NO_CELL;
}

int
llk_mines_view_get_percent (const LlkMinesView *self, int index)
{
  int millionths;

  if (!self->shows_odds || self->answer == NULL || self->state->status != LLK_STATUS_PLAYING)
    return -1;
  millionths = (int) llk_numbers_get (self->answer, (guint) index);
  if (millionths == 0 || millionths == LLK_MINES_CERTAIN)
    return millionths / (LLK_MINES_CERTAIN / 100);
  return CLAMP ((millionths + LLK_MINES_CERTAIN / 200) / (LLK_MINES_CERTAIN / 100), 1, 99);
}
