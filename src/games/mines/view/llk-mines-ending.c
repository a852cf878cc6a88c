/* A wave spreads from the last click. After a win it is a rainbow that lifts each flag; after a loss it sets
 * off each mine. */

#include "games/mines/view/llk-mines-view.h"

#include <math.h>

#define CELL_SHARE 0.4 /* of the wave's time, for which one cell moves */
#define N_ALPHA_STEPS 5

/* From 0 at the last click to 1 at the farthest cell in view. */
static double
get_distance (const LlkMinesView *self, const LlkGrid *grid, LlkCell cell)
{
  const LlkView *view = &self->parent;
  const LlkCell from = llk_mines_map_cell (self->state->seen, MAX (0, self->clicked));
  const double across =
      fmin (MAX (from.column + 1, grid->columns - from.column), view->look.width / grid->cell_width);
  const double down = fmin (MAX (from.row + 1, grid->rows - from.row), view->look.height / grid->cell_height);

  return hypot (cell.column - from.column, cell.row - from.row) / hypot (across, down);
}

/* From 0 to 1, while the wave passes @cell. */
static double
get_wave (const LlkMinesView *self, const LlkGrid *grid, LlkCell cell)
{
  const LlkView *view = &self->parent;
  const double t = self->state->status == LLK_STATUS_LOST
                       ? llk_ending_get_loss_progress (&view->ending, view->now)
                       : llk_ending_get_progress (&view->ending, view->now);

  return CLAMP ((t - get_distance (self, grid, cell) * (1 - CELL_SHARE)) / CELL_SHARE, 0, 1);
}

gboolean
llk_mines_view_lifts_flag (const LlkMinesView *self, LlkCell cell)
{
  LlkGrid grid;
  double t;

  if (self->state->status != LLK_STATUS_WON || !llk_ending_is_on (&self->parent.ending))
    return FALSE;
  grid = llk_mines_view_get_grid (&self->parent);
  t = get_wave (self, &grid, cell);
  return t > 0 && t < 1;
}

static void
draw_blast (cairo_t *cr, LlkPoint center, double unit, double t)
{
  llk_draw_star (cr, center, unit * (0.5 + 0.55 * llk_ease_out (t)), unit * (0.3 + 0.4 * llk_ease_out (t)), 9,
                 center.x);
  llk_draw_stroke_preserve (cr, unit * 0.2 * (1 - t), 0xe8431f, 1);
  llk_draw_stroke (cr, unit * 0.08 * (1 - t), 0xffd84d, 1);
}

static void
add_sprite (LlkMinesView *self, LlkDisplayList *display_list, int sprite, LlkRect rect, double t)
{
  LlkStamp stamp = llk_mines_art_get_stamp (&self->art, sprite, rect);

  stamp.zoom = 1 + 0.5 * sin (G_PI * t);
  llk_display_list_add_stamp (display_list, stamp);
}

static void
draw_rainbow (LlkMinesView *self, LlkDisplayList *display_list, const LlkGrid *grid, LlkCell cell)
{
  const int color =
      (int) (get_distance (self, grid, cell) * 2 * LLK_MINES_N_RAINBOW_COLORS) % LLK_MINES_N_RAINBOW_COLORS;
  LlkStamp stamp = llk_mines_art_get_stamp (&self->art, LLK_MINES_SPRITE_RAINBOW + color,
                                            llk_grid_rect (grid, cell.column, cell.row));

  /* In a few steps, so that most cells need no repainting in most frames. */
  stamp.alpha = round (N_ALPHA_STEPS * sin (G_PI * get_wave (self, grid, cell))) / N_ALPHA_STEPS * 0.85;
  llk_display_list_add_stamp (display_list, stamp);
}

static void
draw_cell (LlkMinesView *self, LlkDisplayList *display_list, const LlkGrid *grid, LlkCell cell)
{
  const LlkMinesFace face = llk_mines_get_face (self->state, llk_mines_map_index (self->state->seen, cell));
  const double t = get_wave (self, grid, cell);
  const double unit = grid->cell_width;
  LlkRect rect = llk_grid_rect (grid, cell.column, cell.row);
  const LlkPoint center = llk_rect_center (rect);

  if (t == 0 || t == 1)
    return;
  if (face == LLK_MINES_FACE_FATAL)
    draw_blast (llk_display_list_add_drawing (display_list), center, 2 * unit, t);
  else if (face == LLK_MINES_FACE_MINE)
    {
      draw_blast (llk_display_list_add_drawing (display_list), center, 0.8 * unit, t);
      add_sprite (self, display_list, LLK_MINES_SPRITE_MINE, rect, t);
    }
  else if (face == LLK_MINES_FACE_FLAG && self->state->status == LLK_STATUS_WON)
    {
      rect.y -= 0.45 * unit * sin (G_PI * t);
      add_sprite (self, display_list, LLK_MINES_SPRITE_FLAG, rect, t);
    }
}

void
llk_mines_view_draw_ending (LlkMinesView *self, LlkDisplayList *display_list, LlkCell first, LlkCell last)
{
  const LlkGrid grid = llk_mines_view_get_grid (&self->parent);

  for (int row = first.row; self->state->status == LLK_STATUS_WON && row <= last.row; row++)
    for (int column = first.column; column <= last.column; column++)
      draw_rainbow (self, display_list, &grid, LLK_CELL (column, row));
  for (int row = first.row; row <= last.row; row++)
    for (int column = first.column; column <= last.column; column++)
      draw_cell (self, display_list, &grid, LLK_CELL (column, row));
}
