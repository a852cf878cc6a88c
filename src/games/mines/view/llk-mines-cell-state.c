#include "games/mines/play/llk-mines-advice.h"
#include "games/mines/view/llk-mines-view.h"

/* Where the cells of Mines lie, and what each shows. */

/* The values of the setting "cell-size", besides "fit". */
static const int cell_sizes[] = { 16, 20, 24, 28, 32, 40, 48, 56, 64, 80 };

LlkGrid
llk_mines_view_get_grid (const LlkView *view)
{
  const LlkMinesView *self = (const LlkMinesView *) view;
  const int size = view->look.is_miniature ? 0 : self->cell_size;
  const LlkGridStyle style = {
    .min_aspect = 1, .max_aspect = 1, .max_cell = size > 0 ? size : 88, .ring = 0.35, .min_cell = size
  };

  return llk_view_fit_grid (view, self->state->seen->width, self->state->seen->height, &style);
}

void
llk_mines_view_zoom (const LlkMinesView *self, int way)
{
  const LlkViewHost *host = &self->parent.host;
  const double now =
      self->cell_size > 0 ? self->cell_size : llk_mines_view_get_grid (&self->parent).cell_width;
  g_autofree char *id = NULL;
  int next = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (cell_sizes); i++)
    if ((cell_sizes[i] - now) * way > 0 && (next == 0 || way < 0))
      next = cell_sizes[i];
  id = way != 0 ? g_strdup_printf ("%d", next) : g_strdup ("fit");
  if (host->choose != NULL && (next > 0 || way == 0))
    host->choose (host->data, "cell-size", id);
}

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
