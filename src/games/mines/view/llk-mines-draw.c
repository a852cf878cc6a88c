#include "games/mines/view/llk-mines-view.h"

#include <math.h>

/* Draws a frame of the Mines board, and its illustration. */

#define PICTURE_COLUMNS 7
#define PICTURE_ROWS 4

/* Whether the cell shows odds, and touches no open one. All such cells have the same. */
static gboolean
is_untouched (const LlkMinesView *self, int index)
{
  int neighbors[8];
  gboolean is_alone = llk_mines_is_covered (self->state, index)
                      && self->state->marks[index] == LLK_MINES_MARK_NONE && index != self->state->hint.cell;

  for (int k = llk_mines_map_list_neighbors (self->state->seen, index, neighbors); is_alone && k-- > 0;)
    is_alone = llk_mines_is_covered (self->state, neighbors[k]);
  return is_alone;
}

/* Chooses the untouched cell that shows the figure: the one nearest the middle of the visible area. */
static int
choose_labelled (const LlkMinesView *self, const LlkGrid *grid)
{
  const LlkPoint middle = llk_grid_place_at (grid, llk_rect_center (llk_view_get_area (&self->parent)));
  int nearest = LLK_MINES_NO_CELL;
  double least = G_MAXDOUBLE;

  for (int i = 0; llk_mines_view_get_percent (self, 0) >= 0 && i < llk_mines_count_cells (self->state); i++)
    {
      const LlkCell cell = llk_mines_map_cell (self->state->seen, i);
      const double distance = hypot (cell.column + 0.5 - middle.x, cell.row + 0.5 - middle.y);

      if (distance < least && is_untouched (self, i))
        {
          least = distance;
          nearest = i;
        }
    }
  return nearest;
}

static int
choose_cover (const LlkMinesView *self, int pointed, int index)
{
  const LlkMinesHint *hint = &self->state->hint;
  const int percent = llk_mines_view_get_percent (self, index);

  if (llk_mines_view_is_pressed (self, pointed, index))
    return LLK_MINES_SPRITE_PRESSED;
  if (index == hint->cell)
    return hint->reason >= LLK_MINES_REASON_GUESS ? LLK_MINES_SPRITE_GUESS : LLK_MINES_SPRITE_SAFE;
  if (self->cells[index].was_safe || index == llk_mines_view_get_start (self))
    return LLK_MINES_SPRITE_SAFE;
  if (self->state->marks[index] == LLK_MINES_MARK_FLAG)
    return LLK_MINES_SPRITE_FLAGGED;
  if (percent >= 0 && self->state->marks[index] == LLK_MINES_MARK_NONE)
    return (index != self->labelled && is_untouched (self, index) ? LLK_MINES_SPRITE_TINT
                                                                  : LLK_MINES_SPRITE_ODDS)
           + percent;
  return index == pointed ? LLK_MINES_SPRITE_HOVERED : LLK_MINES_SPRITE_COVER;
}

static void
put_zoomed (LlkMinesView *self, LlkDisplayList *display_list, int sprite, LlkRect cell, double zoom,
            double alpha)
{
  LlkStamp stamp = llk_mines_art_get_stamp (&self->art, sprite, cell);

  stamp.zoom = zoom;
  stamp.alpha = alpha;
  llk_display_list_add_stamp (display_list, stamp);
}

static void
put (LlkMinesView *self, LlkDisplayList *display_list, int sprite, LlkRect cell)
{
  put_zoomed (self, display_list, sprite, cell, 1, 1);
}

static void
draw_covered (LlkMinesView *self, LlkDisplayList *display_list, LlkRect rect, int pointed, int index)
{
  const double progress = llk_span_progress (self->cells[index].change, self->parent.now);
  const LlkMinesFace face = llk_mines_get_face (self->state, index);
  const int cover = choose_cover (self, pointed, index);

  put (self, display_list, cover, rect);
  if (llk_mines_view_lifts_flag (self, llk_mines_map_cell (self->state->seen, index)))
    return;
  if (face == LLK_MINES_FACE_QUESTION && cover != LLK_MINES_SPRITE_SAFE && cover != LLK_MINES_SPRITE_GUESS)
    put (self, display_list, LLK_MINES_SPRITE_QUESTION, rect);
  else if (face == LLK_MINES_FACE_FLAG && progress < 1)
    put_zoomed (self, display_list, LLK_MINES_SPRITE_FLAG, rect, llk_ease_pop (progress), 1);
  else if (face == LLK_MINES_FACE_FLAG || face == LLK_MINES_FACE_WRONG_FLAG)
    put (self, display_list, LLK_MINES_SPRITE_FLAG, rect);
  if (self->cells[index].proves_hint && face == LLK_MINES_FACE_COVERED && cover < LLK_MINES_SPRITE_ODDS)
    put_zoomed (self, display_list, LLK_MINES_SPRITE_MINE, rect, 0.85, 0.8);
  if (self->cells[index].proves_hint)
    put (self, display_list, LLK_MINES_SPRITE_PROOF, rect);
  if (face == LLK_MINES_FACE_WRONG_FLAG || self->cells[index].was_guessed)
    put (self, display_list, LLK_MINES_SPRITE_CROSS, rect);
}

static void
draw_cell (LlkMinesView *self, LlkDisplayList *display_list, LlkRect rect, int pointed, int index)
{
  const double progress = llk_ease_out (llk_span_progress (self->cells[index].change, self->parent.now));
  const LlkMinesFace face = llk_mines_get_face (self->state, index);

  if (face == LLK_MINES_FACE_OPEN)
    put (self, display_list, LLK_MINES_SPRITE_OPEN + self->state->seen->cells[index], rect);
  else if (face == LLK_MINES_FACE_FATAL)
    put (self, display_list, LLK_MINES_SPRITE_BLAST, rect);
  else if (face == LLK_MINES_FACE_MINE)
    {
      put (self, display_list, LLK_MINES_SPRITE_OPEN, rect);
      put (self, display_list, LLK_MINES_SPRITE_MINE, rect);
    }
  else
    {
      draw_covered (self, display_list, rect, pointed, index);
      return;
    }

  if (self->cells[index].proves_hint)
    put (self, display_list, LLK_MINES_SPRITE_PROOF, rect);
  if (self->cells[index].was_guessed)
    put (self, display_list, LLK_MINES_SPRITE_CROSS, rect);
  if (progress < 1)
    put_zoomed (self, display_list, LLK_MINES_SPRITE_COVER, rect, 1 - 0.6 * progress, 1 - progress);
}

static void
set_style (const LlkMinesView *self, LlkMinesArt *art, double size)
{
  const LlkLook *look = &self->parent.look;

  llk_mines_art_set_style (
      art, (LlkMinesStyle){ self->classic, look->dark != FALSE, look->contrast, size, look->scale });
}

void
llk_mines_view_paint_floor (LlkView *view, cairo_t *cr)
{
  LlkMinesView *self = (LlkMinesView *) view;
  const LlkGrid grid = llk_mines_view_get_grid (view);

  set_style (self, &self->art, grid.cell_width);
  llk_mines_art_draw_tray (&self->art, cr, llk_grid_bounds (&grid));
}

/* In a replay: a ring that closes on the cell of the last click, and is dashed if that did nothing. */
static void
draw_click (const LlkMinesView *self, LlkDisplayList *display_list, const LlkGrid *grid)
{
  cairo_t *cr = llk_display_list_add_drawing (display_list);
  const LlkCell cell = llk_mines_map_cell (self->state->seen, self->clicked);
  const double size = grid->cell_width;

  llk_draw_circle (
      cr, llk_rect_center (llk_grid_rect (grid, cell.column, cell.row)),
      size * (0.95 - 0.45 * llk_ease_out (llk_span_progress (self->click_span, self->parent.now))));
  cairo_set_dash (cr, (const double[]){ size * 0.2 }, self->click_was_idle ? 1 : 0, 0);
  llk_draw_stroke_preserve (cr, fmax (4, size * 0.15), 0x20242e, 0.9);
  llk_draw_stroke (cr, fmax (2, size * 0.08), self->click_was_idle ? 0xffffff : 0xffe14d, 1);
}

static LlkCell
find_nearest_cell (const LlkGrid *grid, LlkPoint point)
{
  const LlkCell cell = llk_grid_cell_at (grid, point);

  return LLK_CELL (CLAMP (cell.column, 0, grid->columns - 1), CLAMP (cell.row, 0, grid->rows - 1));
}

gint64
llk_mines_view_draw (LlkView *view, LlkDisplayList *display_list)
{
  LlkMinesView *self = (LlkMinesView *) view;
  const LlkGrid grid = llk_mines_view_get_grid (view);
  const LlkCell first = find_nearest_cell (&grid, (LlkPoint){ 0, 0 });
  const LlkCell last = find_nearest_cell (&grid, (LlkPoint){ view->look.width, view->look.height });
  const int pointed = llk_mines_view_find_pointed (self);
  const gboolean shows_click = view->look.is_watched && self->clicked != LLK_MINES_NO_CELL;

  set_style (self, &self->art, grid.cell_width);
  self->labelled = choose_labelled (self, &grid);
  for (int row = first.row; row <= last.row; row++)
    for (int column = first.column; column <= last.column; column++)
      draw_cell (self, display_list, llk_grid_rect (&grid, column, row), pointed,
                 llk_mines_map_index (self->state->seen, LLK_CELL (column, row)));
  if (llk_ending_is_on (&view->ending))
    llk_mines_view_draw_ending (self, display_list, first, last);
  if (self->shows_cursor && !view->look.is_miniature)
    put (self, display_list, LLK_MINES_SPRITE_CURSOR,
         llk_grid_rect (&grid, view->cursor.column, view->cursor.row));
  if (shows_click)
    draw_click (self, display_list, &grid);
  return view->now < self->still_at || (shows_click && view->now < llk_span_end (self->click_span))
             ? view->now
             : LLK_NEVER;
}

/* A corner of a game, where the lit 1 proves the ticked cell safe. */
void
llk_mines_view_illustrate (LlkView *view, LlkScene scene G_GNUC_UNUSED, cairo_t *cr, LlkRect area)
{
  static const char rows[PICTURE_ROWS][PICTURE_COLUMNS + 1] = { "001F###", "0012s##", "1101F##", "F1012##" };
  const LlkGridStyle style = { .min_aspect = 1, .max_aspect = 1, .max_cell = 56, .ring = 0.35 };
  const LlkGrid grid = llk_grid_fit (PICTURE_COLUMNS, PICTURE_ROWS, area, view->look.scale, &style);
  LlkMinesArt art = { 0 };

  set_style ((LlkMinesView *) view, &art, grid.cell_width);
  llk_mines_art_draw_tray (&art, cr, llk_grid_bounds (&grid));
  for (int row = 0; row < PICTURE_ROWS; row++)
    for (int column = 0; column < PICTURE_COLUMNS; column++)
      {
        const char face = rows[row][column];
        const LlkRect rect = llk_grid_rect (&grid, column, row);

        if (g_ascii_isdigit (face))
          llk_stamp_draw (
              llk_mines_art_get_stamp (&art, LLK_MINES_SPRITE_OPEN + g_ascii_digit_value (face), rect), cr);
        else if (face == 'F')
          {
            llk_stamp_draw (llk_mines_art_get_stamp (&art, LLK_MINES_SPRITE_FLAGGED, rect), cr);
            llk_stamp_draw (llk_mines_art_get_stamp (&art, LLK_MINES_SPRITE_FLAG, rect), cr);
          }
        else
          llk_stamp_draw (llk_mines_art_get_stamp (
                              &art, face == 's' ? LLK_MINES_SPRITE_SAFE : LLK_MINES_SPRITE_COVER, rect),
                          cr);
      }
  llk_stamp_draw (llk_mines_art_get_stamp (&art, LLK_MINES_SPRITE_PROOF, llk_grid_rect (&grid, 3, 2)), cr);
  llk_mines_art_clear (&art);
}
