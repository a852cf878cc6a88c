#include "games/mines/view/llk-mines-view.h"

#include <math.h>

#define PICTURE_COLUMNS 7
#define PICTURE_ROWS 4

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
    return LLK_MINES_SPRITE_ODDS + percent;
  return index == pointed ? LLK_MINES_SPRITE_HOVERED : LLK_MINES_SPRITE_COVER;
}

static void
put_zoomed (LlkMinesView *self, LlkCollage *collage, int sprite, LlkRect cell, double zoom, double alpha)
{
  LlkStamp stamp = llk_mines_art_get_stamp (&self->art, sprite, cell);

  stamp.zoom = zoom;
  stamp.alpha = alpha;
  llk_collage_add_stamp (collage, stamp);
}

static void
put (LlkMinesView *self, LlkCollage *collage, int sprite, LlkRect cell)
{
  put_zoomed (self, collage, sprite, cell, 1, 1);
}

static void
draw_covered (LlkMinesView *self, LlkCollage *collage, LlkRect rect, int pointed, int index)
{
  const double progress = llk_span_progress (self->cells[index].change, self->parent.now);
  const LlkMinesFace face = llk_mines_get_face (self->state, index);
  const int cover = choose_cover (self, pointed, index);

  put (self, collage, cover, rect);
  if (face == LLK_MINES_FACE_QUESTION && cover != LLK_MINES_SPRITE_SAFE && cover != LLK_MINES_SPRITE_GUESS)
    put (self, collage, LLK_MINES_SPRITE_QUESTION, rect);
  else if (face == LLK_MINES_FACE_FLAG && progress < 1)
    put_zoomed (self, collage, LLK_MINES_SPRITE_FLAG, rect, llk_ease_pop (progress), 1);
  else if (face == LLK_MINES_FACE_FLAG || face == LLK_MINES_FACE_WRONG_FLAG)
    put (self, collage, LLK_MINES_SPRITE_FLAG, rect);
  if (face == LLK_MINES_FACE_WRONG_FLAG || self->cells[index].was_guessed)
    put (self, collage, LLK_MINES_SPRITE_CROSS, rect);
}

static void
draw_cell (LlkMinesView *self, LlkCollage *collage, LlkRect rect, int pointed, int index)
{
  const double progress = llk_ease_out (llk_span_progress (self->cells[index].change, self->parent.now));
  const LlkMinesFace face = llk_mines_get_face (self->state, index);

  if (face == LLK_MINES_FACE_OPEN)
    put (self, collage, LLK_MINES_SPRITE_OPEN + self->state->seen->cells[index], rect);
  else if (face == LLK_MINES_FACE_FATAL)
    put (self, collage, LLK_MINES_SPRITE_BLAST, rect);
  else if (face == LLK_MINES_FACE_MINE)
    {
      put (self, collage, LLK_MINES_SPRITE_OPEN, rect);
      put (self, collage, LLK_MINES_SPRITE_MINE, rect);
    }
  else
    {
      draw_covered (self, collage, rect, pointed, index);
      return;
    }

  if (self->cells[index].proves_hint)
    put (self, collage, LLK_MINES_SPRITE_PROOF, rect);
  if (self->cells[index].was_guessed)
    put (self, collage, LLK_MINES_SPRITE_CROSS, rect);
  if (progress < 1)
    put_zoomed (self, collage, LLK_MINES_SPRITE_COVER, rect, 1 - 0.6 * progress, 1 - progress);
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
  const LlkGrid grid = llk_mines_view_get_grid (self);

  set_style (self, &self->art, grid.cell_width);
  llk_mines_art_draw_tray (&self->art, cr, llk_grid_bounds (&grid));
}

gint64
llk_mines_view_draw (LlkView *view, LlkCollage *collage)
{
  LlkMinesView *self = (LlkMinesView *) view;
  const LlkGrid grid = llk_mines_view_get_grid (self);
  const LlkCell first = llk_grid_cell_at (&grid, (LlkPoint){ 0, 0 });
  const LlkCell last = llk_grid_cell_at (&grid, (LlkPoint){ view->look.width, view->look.height });
  const int pointed = llk_mines_view_find_pointed (self);

  set_style (self, &self->art, grid.cell_width);
  for (int row = MAX (0, first.row); row <= MIN (grid.rows - 1, last.row); row++)
    for (int column = MAX (0, first.column); column <= MIN (grid.columns - 1, last.column); column++)
      draw_cell (self, collage, llk_grid_rect (&grid, column, row), pointed,
                 llk_mines_map_index (self->state->seen, LLK_CELL (column, row)));
  if (self->shows_cursor && !view->look.is_miniature)
    put (self, collage, LLK_MINES_SPRITE_CURSOR,
         llk_grid_rect (&grid, self->cursor.column, self->cursor.row));
  return view->now < self->still_at ? view->now : LLK_NEVER;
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
