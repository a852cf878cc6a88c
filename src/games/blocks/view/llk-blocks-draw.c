#include "games/blocks/play/llk-blocks-piece.h"
#include "games/blocks/view/llk-blocks-view.h"

#include <math.h>

/* Draws the Blocks field, its pieces and their effects. */

#define MAX_TRAIL_ROWS 10
#define DANGER_COLOR 0xff4a3d
#define CLOCK_STEP (47 * G_TIME_SPAN_MILLISECOND)
#define LOCK_MS (LLK_BLOCKS_LOCK_TICKS * 1000.0 / LLK_BLOCKS_TICKS_A_SECOND)

/* Where a cell lies, counted as the rules count it. */
static LlkRect
get_rect (const LlkGrid *field, LlkCell cell)
{
  return llk_grid_rect (field, cell.column, field->rows - 1 - cell.row);
}

static void
draw_well (cairo_t *cr, const LlkBlocksView *self, const LlkBlocksLayout *layout)
{
  const LlkRect field = llk_grid_bounds (&layout->field);
  const double size = layout->field.cell_width;
  const double hair = 1 / self->parent.look.scale;
  const double rim = fmax (2, round (0.14 * size));
  const gboolean contrast = self->parent.look.contrast;
  const LlkColor calm = contrast ? 0xffffff : 0x3c4152;

  llk_draw_fill_rounded (cr, llk_rect_inset (layout->well, self->is_high ? -2 * rim : -rim), 2 * rim,
                         self->is_high ? DANGER_COLOR : calm, 1);
  cairo_rectangle (cr, field.x, field.y, field.width, layout->well.height - size);
  llk_draw_fill (cr, 0x000000, 1);

  if (self->is_high)
    {
      const LlkRect glow = { field.x, field.y, field.width, 6 * size };

      llk_draw_set_gradient (cr, glow, llk_color_mix (DANGER_COLOR, 0x000000, 0.6), 0x000000);
      cairo_rectangle (cr, glow.x, glow.y, glow.width, glow.height);
      cairo_fill (cr);
    }

  llk_draw_set_color (cr, contrast ? 0x4a4a4a : 0x15171e, 1);
  cairo_rectangle (cr, field.x, layout->well.y, field.width, size);
  cairo_fill (cr);
  for (int i = 1; i < LLK_BLOCKS_HEIGHT; i++)
    {
      cairo_rectangle (cr, field.x, field.y + i * size, field.width, hair);
      cairo_fill (cr);
      if (i < LLK_BLOCKS_WIDTH)
        cairo_rectangle (cr, field.x + i * size, field.y, hair, field.height);
      cairo_fill (cr);
    }
  llk_draw_set_color (cr, calm, 1);
  cairo_rectangle (cr, field.x, field.y, field.width, hair);
  cairo_rectangle (cr, field.x, field.y + field.height, field.width, rim);
  cairo_fill (cr);
}

void
llk_blocks_view_paint_floor (LlkView *view, cairo_t *cr)
{
  LlkBlocksView *self = (LlkBlocksView *) view;
  const LlkBlocksLayout layout = llk_blocks_view_get_layout (self);

  draw_well (cr, self, &layout);
  llk_blocks_view_paint_panels (self, cr, &layout);
}

static void
draw_block (LlkBlocksView *self, LlkDisplayList *display_list, const LlkGrid *field, LlkBlocksShape shape,
            LlkCell cell, gboolean is_ghost)
{
  const LlkRect rect = get_rect (field, cell);
  const LlkPoint corner = { rect.x, rect.y };

  if (shape != LLK_BLOCKS_NONE && cell.row <= LLK_BLOCKS_HEIGHT)
    llk_display_list_add_stamp (display_list, is_ghost
                                                  ? llk_blocks_art_get_ghost (&self->art, shape, corner)
                                                  : llk_blocks_art_get_stamp (&self->art, shape, corner, 1));
}

static void
draw_piece (LlkBlocksView *self, LlkDisplayList *display_list, const LlkGrid *field, LlkBlocksPiece piece,
            gboolean is_ghost)
{
  LlkCell cells[4];

  llk_blocks_piece_get_cells (piece, cells);
  for (guint i = 0; i < 4; i++)
    draw_block (self, display_list, field, piece.shape, cells[i], is_ghost);
}

/* A streak down each column that a dropped piece fell through. */
static void
draw_trail (const LlkBlocksView *self, cairo_t *cr, const LlkGrid *field, double left)
{
  const LlkBlocksLock *lock = &self->state->last_lock;
  const LlkColor color = llk_blocks_style_get_color (self->style, lock->piece.shape);
  const double length = MIN (lock->hard_drop_rows, MAX_TRAIL_ROWS) * field->cell_height * left;
  LlkCell cells[4];

  llk_blocks_piece_get_cells (lock->piece, cells);
  for (guint i = 0; i < 4; i++)
    {
      const LlkRect rect = get_rect (field, cells[i]);
      g_autoptr (cairo_pattern_t) streak = cairo_pattern_create_linear (0, rect.y - length, 0, rect.y);
      gboolean is_top = TRUE;

      for (guint other = 0; other < 4; other++)
        is_top &= cells[other].column != cells[i].column || cells[other].row <= cells[i].row;
      if (!is_top)
        continue;
      llk_draw_add_stop (streak, 0, color, 0);
      llk_draw_add_stop (streak, 1, color, 0.45 * left);
      cairo_set_source (cr, streak);
      cairo_rectangle (cr, rect.x, rect.y - length, rect.width, length);
      cairo_fill (cr);
    }
}

static void
draw_glint (LlkBlocksPiece piece, cairo_t *cr, const LlkGrid *field, double left)
{
  LlkCell cells[4];

  llk_blocks_piece_get_cells (piece, cells);
  for (guint i = 0; i < 4; i++)
    llk_draw_rounded (cr, get_rect (field, cells[i]), 0.2 * field->cell_width);
  llk_draw_fill (cr, 0xffffff, 0.5 * left);
}

/* A beam narrows where each cleared row stood, and throws sparks. */
static void
draw_clear (const LlkBlocksView *self, cairo_t *cr, const LlkGrid *field, double progress)
{
  const LlkBlocksLock *lock = &self->state->last_lock;
  const double size = field->cell_width;
  const double eased = llk_ease_out (progress);
  const LlkColor color = lock->n_lines == 4 || lock->spin != LLK_BLOCKS_SPIN_NONE ? 0xffd866 : 0xffffff;

  for (guint i = 0; i < lock->n_lines; i++)
    {
      const double middle = llk_rect_center (get_rect (field, LLK_CELL (0, lock->rows[i]))).y;

      llk_draw_set_color (cr, color, 0.85 * (1 - progress));
      cairo_rectangle (cr, field->x, middle - size * (1 - eased) / 2, field->columns * size,
                       size * (1 - eased));
      cairo_fill (cr);
      for (int column = 0; column < field->columns; column++)
        {
          const double lift = 0.4 + 0.35 * ((column * 7 + lock->rows[i] * 3) % 6);
          const LlkPoint at = { field->x + size * (column + 0.5 + (column - 4.5) * 0.12 * eased),
                                middle - size * lift * eased };

          llk_draw_star (cr, at, 0.3 * size * (1 - progress), 0.1 * size * (1 - progress), 4,
                         progress * lift);
          cairo_fill (cr);
        }
    }
}

/* The next piece is in play as soon as a row is cleared, so the stack is always drawn where the rules have
 * it. */
static void
draw_stack (LlkBlocksView *self, LlkDisplayList *display_list, const LlkGrid *field)
{
  for (int row = 0; row <= LLK_BLOCKS_HEIGHT; row++)
    for (int column = 0; column < LLK_BLOCKS_WIDTH; column++)
      {
        const LlkCell cell = LLK_CELL (column, row);

        draw_block (self, display_list, field,
                    llk_blocks_view_get_shown_shape (self, cell, self->state->cells[row][column]), cell,
                    FALSE);
      }
}

static cairo_t *
draw_in_well (LlkDisplayList *display_list, const LlkBlocksLayout *layout)
{
  cairo_t *cr = llk_display_list_add_drawing (display_list);

  cairo_rectangle (cr, layout->well.x, layout->well.y, layout->well.width, layout->well.height);
  cairo_clip (cr);
  return cr;
}

/* How much of the lock delay has run, from 0 to 1; or -1 where it is not running. */
static double
get_lock_progress (const LlkBlocksView *self)
{
  const LlkBlocksState *state = self->state;

  if (state->piece.shape == LLK_BLOCKS_NONE || state->mode == LLK_BLOCKS_ZEN
      || llk_blocks_can_move (state, 0, -1))
    return -1;
  if (self->parent.look.pace == 0)
    return 0.6;
  return fmin (1, (double) state->rest_ticks / LLK_BLOCKS_LOCK_TICKS
                      + (double) MAX (0, self->parent.time_ms - state->time_ms) / LOCK_MS);
}

static void
draw_field (LlkBlocksView *self, LlkDisplayList *display_list, const LlkBlocksLayout *layout)
{
  const LlkBlocksState *state = self->state;
  const LlkGrid *field = &layout->field;
  const double lock_left = 1 - llk_span_progress (self->lock_span, self->parent.now);
  const double clear_progress = llk_span_progress (self->clear_span, self->parent.now);

  if (lock_left > 0 && state->last_lock.hard_drop_rows > 0)
    draw_trail (self, draw_in_well (display_list, layout), field, lock_left);
  draw_stack (self, display_list, field);
  if (lock_left > 0 && state->last_lock.n_lines == 0)
    draw_glint (state->last_lock.piece, draw_in_well (display_list, layout), field, lock_left);
  if (clear_progress < 1)
    draw_clear (self, draw_in_well (display_list, layout), field, clear_progress);
  llk_blocks_view_draw_ending (self, display_list, field);
  if (state->piece.shape == LLK_BLOCKS_NONE || llk_ending_is_on (&self->parent.ending))
    return;
  if (self->shows_ghost && state->mode != LLK_BLOCKS_CLASSIC)
    draw_piece (self, display_list, field, llk_blocks_find_ghost (state), TRUE);
  draw_piece (self, display_list, field, state->piece, FALSE);
  /* A resting piece pales until it locks. */
  if (get_lock_progress (self) >= 0)
    draw_glint (state->piece, draw_in_well (display_list, layout), field,
                0.2 + 1.2 * get_lock_progress (self));
}

gint64
llk_blocks_view_draw (LlkView *view, LlkDisplayList *display_list)
{
  LlkBlocksView *self = (LlkBlocksView *) view;
  const LlkBlocksLayout layout = llk_blocks_view_get_layout (self);
  const LlkSpan spans[] = { self->lock_span, self->clear_span, self->banner_span };

  llk_blocks_art_prepare (&self->art, self->style, layout.field.cell_width, &view->look);
  draw_field (self, display_list, &layout);
  llk_blocks_view_draw_panels (self, display_list, &layout);

  for (guint i = 0; i < G_N_ELEMENTS (spans); i++)
    if (llk_span_progress (spans[i], view->now) < 1)
      return view->now;
  if (view->is_running && view->look.pace > 0 && get_lock_progress (self) >= 0)
    return view->now;
  return view->is_running && self->state->mode == LLK_BLOCKS_SPRINT ? view->now + CLOCK_STEP : LLK_NEVER;
}
