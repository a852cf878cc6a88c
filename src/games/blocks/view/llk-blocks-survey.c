/* What llk-blocks-draw.c draws, and where. */

#include "games/blocks/view/llk-blocks-view.h"

typedef enum
{
  BLOCK,
  GHOST,
  LOCKING
} Role;

/* @rows_above is how far the thing reaches over the piece's cells. */
static void
note_piece (LlkSurvey *survey, const LlkGrid *field, LlkBlocksPiece piece, Role role, int rows_above,
            double progress)
{
  LlkCell cells[4];

  llk_blocks_piece_get_cells (piece, cells);
  for (guint i = 0; i < 4; i++)
    {
      LlkRect rect = llk_blocks_get_rect (field, cells[i]);

      rect.y -= rows_above * field->cell_height;
      rect.height += rows_above * field->cell_height;
      LLK_SURVEY_NOTE (survey, rect, piece.shape, role, progress);
    }
}

static void
note_field (const LlkBlocksView *self, LlkSurvey *survey, const LlkBlocksLayout *layout)
{
  const LlkBlocksState *state = self->state;
  const LlkGrid *field = &layout->field;
  const double locked = llk_span_progress (self->lock_span, self->parent.now);

  for (int row = 0; row <= LLK_BLOCKS_HEIGHT; row++)
    for (int column = 0; column < LLK_BLOCKS_WIDTH; column++)
      LLK_SURVEY_NOTE (survey, llk_blocks_get_rect (field, LLK_CELL (column, row)),
                       state->cells[row][column]);
  LLK_SURVEY_NOTE (survey, layout->well, llk_span_progress (self->clear_span, self->parent.now));
  if (locked < 1)
    note_piece (survey, field, state->last_lock.piece, LOCKING, llk_blocks_get_trail_rows (&state->last_lock),
                locked);
  if (llk_blocks_view_has_ghost (self))
    note_piece (survey, field, llk_blocks_find_ghost (state), GHOST, 0, 0);
  if (state->piece.shape != LLK_BLOCKS_NONE)
    note_piece (survey, field, state->piece, BLOCK, 0, 0);
}

void
llk_blocks_view_survey (LlkView *view, LlkSurvey *survey)
{
  LlkBlocksView *self = (LlkBlocksView *) view;
  const LlkBlocksLayout layout = llk_blocks_view_get_layout (self);

  LLK_SURVEY_NOTE (survey, llk_view_get_area (view), self->state->mode);
  note_field (self, survey, &layout);
  llk_blocks_view_draw_panels (self, survey, NULL, &layout);
}
