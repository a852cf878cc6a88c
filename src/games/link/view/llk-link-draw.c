#include "games/link/coach/llk-link-losing-move.h"
#include "games/link/view/llk-link-view.h"

#include <math.h>

/* Draws a frame of the Lianliankan board. */

#define MAX_TURNS 2
#define HINT_PATH_COLOR 0xf0c4ff
#define MAX_SHOWN_PATHS 12
#define SHADE_COLOR 0x0a1418
#define SHADE_ALPHA 0.52

typedef struct
{
  LlkLinkView *view;
  LlkDisplayList *display_list;
  LlkGrid grid;
  double unit; /* a cell's shorter side */
  gint64 now;
} Frame;

static LlkPoint
get_middle (const Frame *frame, LlkCell cell)
{
  return llk_link_view_get_middle (frame->view, &frame->grid, cell);
}

/* The best route, with its turns numbered. It is red from the third turn on. */
static void
draw_route (const Frame *frame, const GArray *route)
{
  cairo_t *cr = llk_display_list_add_drawing (frame->display_list);
  const double width = fmax (2, frame->unit * 0.065);
  const double dashes[] = { width * 1.2, width * 1.8 };
  const double radius = CLAMP (frame->unit * 0.17, 7, 14);
  const guint n_fair = MIN (route->len, MAX_TURNS + 2);
  g_autofree LlkPoint *points = g_new (LlkPoint, route->len);

  for (guint i = 0; i < route->len; i++)
    points[i] = get_middle (frame, g_array_index (route, LlkCell, i));

  llk_draw_polyline (cr, points, n_fair);
  llk_draw_stroke_preserve (cr, width, 0xffffff, 0.9);
  llk_draw_polyline (cr, points + n_fair - 1, route->len - n_fair + 1);
  cairo_set_dash (cr, dashes, 2, 0);
  llk_draw_stroke_preserve (cr, width * 1.6, 0xffffff, 0.9);
  llk_draw_stroke_preserve (cr, width, 0xe0271c, 1);
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_new_path (cr);

  for (guint turn = 1; turn + 1 < route->len; turn++)
    {
      g_autofree char *number = g_strdup_printf ("%u", turn);

      llk_draw_circle (cr, points[turn], radius);
      llk_draw_set_color (cr, turn > MAX_TURNS ? 0xd7261c : 0xffffff, 1);
      cairo_fill_preserve (cr);
      llk_draw_stroke (cr, 1.5, 0xffffff, 1);
      llk_draw_set_color (cr, turn > MAX_TURNS ? 0xffffff : 0x1d3b36, 1);
      llk_draw_label (cr, number, points[turn], radius * 1.35, radius * 1.7);
    }
}

/* A bar on each side of the pocket's cells that leads out of it. */
static void
draw_walls (const Frame *frame, const GArray *pocket)
{
  static const LlkCell ways[] = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } };
  const LlkLinkField *field = frame->view->state->field;
  cairo_t *cr = llk_display_list_add_drawing (frame->display_list);

  for (guint i = 0; i < pocket->len; i++)
    for (guint side = 0; side < G_N_ELEMENTS (ways); side++)
      {
        const LlkCell cell = g_array_index (pocket, LlkCell, i);
        const LlkCell next = llk_cell_add (cell, ways[side]);
        const LlkCell start = LLK_CELL (MAX (cell.column, next.column), MAX (cell.row, next.row));
        const LlkPoint from = llk_grid_corner (&frame->grid, start.column, start.row);
        const LlkPoint to = llk_grid_corner (&frame->grid, start.column + ABS (ways[side].row),
                                             start.row + ABS (ways[side].column));

        if (llk_cell_equal (next, g_array_index (pocket, LlkCell, 0))
            || (!llk_link_field_blocks (field, next)
                && (field->outside || llk_grid_contains (&frame->grid, next))))
          continue;
        cairo_move_to (cr, from.x, from.y);
        cairo_line_to (cr, to.x, to.y);
      }
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  llk_draw_stroke_preserve (cr, fmax (5, frame->unit * 0.14), 0xffffff, 1);
  llk_draw_stroke (cr, fmax (3, frame->unit * 0.09), 0xd7261c, 1);
}

static void
draw_drag (const Frame *frame)
{
  cairo_t *cr = llk_display_list_add_drawing (frame->display_list);
  const LlkLinkView *self = frame->view;
  const double width = fmax (3, frame->unit * 0.09);

  llk_draw_polyline (
      cr, (LlkPoint[]){ get_middle (frame, self->sprites.all[self->dragged].cell), self->pointer }, 2);
  cairo_set_dash (cr, (const double[]){ 0, width * 2.4 }, 2, 0);
  llk_draw_stroke_preserve (cr, width * 1.5, 0x6b3a05, 1);
  llk_draw_stroke (cr, width, 0xffd84d, 1);
}

/* A pair's link, as a row of dots, once the tiles have stopped moving. */
static void
draw_path (const Frame *frame, LlkLinkPair pair, LlkColor color)
{
  cairo_t *cr = llk_display_list_add_drawing (frame->display_list);
  const LlkLinkState *state = frame->view->state;
  const double width = fmax (3, frame->unit * 0.1);
  LlkPoint points[4];
  LlkLinkPath path;

  if (frame->now < frame->view->sprites.still_at
      || !llk_link_find_path (state->field, pair.from, pair.to, &path))
    return;
  for (guint i = 0; i < path.n_points; i++)
    points[i] = get_middle (frame, path.points[i]);
  llk_draw_polyline (cr, points, path.n_points);
  cairo_set_dash (cr, (const double[]){ 0, width * 2 }, 2, 0);
  llk_draw_stroke_preserve (cr, width, color, 1);
}

/* Where the tile that the model has in @cell is drawn now. */
static LlkRect
get_drawn_top (const Frame *frame, LlkCell cell, double *radius)
{
  const LlkLinkField *field = frame->view->state->field;
  const LlkLinkSprite *sprite = &frame->view->sprites.all[field->ids[llk_link_field_index (field, cell)]];
  const LlkPoint place = llk_link_sprite_get_pose (sprite, frame->now).place;

  return llk_tiles_get_top (frame->view->tiles, llk_grid_corner (&frame->grid, place.x, place.y), radius);
}

/* A badge tells a hint from a mistake without the help of colour. */
static void
draw_badge (const Frame *frame, LlkCell cell, gboolean is_hint)
{
  cairo_t *cr = llk_display_list_add_drawing (frame->display_list);
  const double pulse = is_hint ? llk_span_progress (frame->view->pulse, frame->now) : 1;
  const double size = fmax (5, frame->unit * 0.17);
  double radius;
  const LlkRect top = get_drawn_top (frame, cell, &radius);
  const LlkPoint badge = { is_hint ? top.x + top.width - size * 0.7 : top.x + size * 0.7,
                           top.y + size * 0.7 };

  if (pulse < 1)
    {
      const double t = fmod (pulse * 2, 1);

      llk_draw_rounded (cr, llk_rect_inset (top, -frame->unit * 0.4 * llk_ease_out (t)),
                        radius + frame->unit * 0.4 * t);
      llk_draw_stroke (cr, frame->unit * 0.08, 0xc04ae8, 1 - t);
    }

  llk_draw_circle (cr, badge, size);
  llk_draw_fill (cr, is_hint ? 0x9a2fc4 : 0xd7261c, 1);
  if (is_hint)
    {
      llk_draw_star (cr, badge, size * 0.72, size * 0.3, 5, 0);
      llk_draw_fill (cr, 0xffffff, 1);
      return;
    }
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, badge.x - size * 0.4, badge.y - side * size * 0.4);
      cairo_line_to (cr, badge.x + size * 0.4, badge.y + side * size * 0.4);
    }
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  llk_draw_stroke (cr, size * 0.26, 0xffffff, 1);
}

/* A tile of the mistake that is also in the better pair has only its star. */
static void
draw_badges (const Frame *frame, LlkLinkPair pair, gboolean is_hint)
{
  const LlkCell cells[] = { pair.from, pair.to };

  for (gsize i = 0; i < G_N_ELEMENTS (cells); i++)
    if (is_hint || (llk_link_view_get_role (frame->view, cells[i]) & LLK_LINK_ROLE_INSTEAD) == 0)
      draw_badge (frame, cells[i], is_hint);
}

void
llk_link_draw_cursor (cairo_t *cr, LlkRect cell, gboolean contrast)
{
  const double unit = fmin (cell.width, cell.height);
  const double width = fmax (2, unit * 0.05) * (contrast ? 1.8 : 1);

  llk_draw_rounded (cr, cell, unit * 0.18);
  llk_draw_stroke_preserve (cr, width * 2, contrast ? 0x000000 : 0xffffff, 1);
  llk_draw_stroke_preserve (cr, width, contrast ? 0x00e5ff : 0x1560d0, 1);
}

static LlkTileStyle
get_style (const Frame *frame, int id)
{
  const LlkLinkView *self = frame->view;
  const guint32 role = llk_link_view_get_role (self, self->sprites.all[id].cell);

  if (id == self->selected || !self->sprites.all[id].present)
    return LLK_TILE_SELECTED;
  if (frame->now < self->refusal.until && (id == self->refusal.tiles[0] || id == self->refusal.tiles[1]))
    return LLK_TILE_REFUSED;
  if ((role & LLK_LINK_ROLE_INSTEAD) != 0)
    return LLK_TILE_HINTED;
  if (llk_link_view_shows_hint (self) && llk_link_pair_holds (self->state->hint, self->sprites.all[id].cell))
    return LLK_TILE_HINTED;
  if (self->has_mistake && llk_link_pair_holds (self->mistake, self->sprites.all[id].cell))
    return LLK_TILE_REFUSED;
  if (self->sprites.all[id].kind == self->lit)
    return LLK_TILE_LIT;
  return id == self->hovered ? LLK_TILE_HOVERED : LLK_TILE_PLAIN;
}

/* How dark the shade over the board is, from 0. A note shades what it is not about, and a stuck board all of
 * itself. */
static double
get_shade (const LlkLinkView *self)
{
  if (self->roles != NULL)
    return SHADE_ALPHA;
  if (!self->is_stuck || self->parent.look.is_miniature)
    return 0;
  return SHADE_ALPHA * llk_span_progress (self->dimming, self->parent.now);
}

/* On a stuck board, only a fuse that has burnt down is. */
static gboolean
is_above_shade (const LlkLinkView *self, LlkCell cell)
{
  const LlkLinkMark mark = llk_link_field_get_mark (self->state->field, cell);

  if (self->roles == NULL)
    return (mark & LLK_LINK_FUSE) != 0 && llk_link_mark_get_fuse (mark) == 0;
  return (llk_link_view_get_role (self, cell) & (LLK_LINK_ROLE_INSTEAD | LLK_LINK_ROLE_RINGED)) != 0
         || (self->has_mistake && llk_link_pair_holds (self->mistake, cell));
}

/* Returns the corner that it is drawn at. */
static LlkPoint
draw_sprite (const Frame *frame, int id)
{
  const LlkLinkView *self = frame->view;
  const LlkLinkSprite *sprite = &self->sprites.all[id];
  const LlkLinkPose pose = llk_link_view_get_pose (self, id);
  LlkPoint corner = llk_grid_corner (&frame->grid, pose.place.x, pose.place.y);
  LlkStamp stamp;

  if (id == self->selected)
    corner.y -= frame->unit * 0.07;
  else if (id == self->hovered)
    corner.y -= frame->unit * 0.025;
  stamp = llk_tiles_get_stamp (self->tiles, llk_link_view_get_face (self, sprite->kind),
                               get_style (frame, id), corner, pose.alpha);
  stamp.zoom = pose.zoom;
  llk_display_list_add_stamp (frame->display_list, stamp);
  return corner;
}

static void
draw_mark (const Frame *frame, LlkCell cell, LlkPoint corner)
{
  const LlkLinkView *self = frame->view;
  const LlkLinkField *field = self->state->field;
  const LlkLinkMark mark = llk_link_field_get_mark (field, cell);
  const int index = llk_link_field_index (field, cell);
  const LlkRect place = { corner.x, corner.y, frame->grid.cell_width, frame->grid.cell_height };
  const gboolean has_tile = llk_link_is_tile (field->kinds[index]);
  const double alpha = has_tile ? llk_link_view_get_pose (self, field->ids[index]).alpha : 1;

  if (mark != 0)
    llk_display_list_add_stamp (
        frame->display_list,
        llk_link_mark_get_stamp (self->mark_images, mark, has_tile, place, self->parent.look.scale, alpha));
}

static void
draw_mark_changes (const Frame *frame)
{
  const LlkLinkView *self = frame->view;

  for (guint i = 0; i < self->mark_changes->len; i++)
    {
      const LlkLinkMarkChange *change = &g_array_index (self->mark_changes, LlkLinkMarkChange, i);
      const double t = llk_span_progress (change->span, frame->now);
      const LlkPoint place =
          change->tile != LLK_LINK_NO_TILE
              ? llk_link_sprite_get_pose (&self->sprites.all[change->tile], frame->now).place
              : (LlkPoint){ change->cell.column, change->cell.row };

      if (t < 1)
        llk_link_draw_mark_change (llk_display_list_add_drawing (frame->display_list), change->mark,
                                   llk_grid_rect (&frame->grid, place.x, place.y), t);
    }
}

void
llk_link_draw_ring (cairo_t *cr, LlkRect top, double radius, double unit)
{
  llk_draw_rounded (cr, llk_rect_inset (top, -unit * 0.04), radius * 1.3);
  llk_draw_stroke_preserve (cr, fmax (5, unit * 0.11), 0x20242c, 1);
  cairo_set_dash (cr, (const double[]){ unit * 0.16, unit * 0.08 }, 2, 0);
  llk_draw_stroke (cr, fmax (3, unit * 0.07), 0xffd84d, 1);
}

static void
draw_ring (const Frame *frame, LlkCell cell)
{
  double radius;
  const LlkRect top = get_drawn_top (frame, cell, &radius);

  llk_link_draw_ring (llk_display_list_add_drawing (frame->display_list), top, radius, frame->unit);
}

static void
draw_note_paths (const Frame *frame)
{
  const LlkLinkView *self = frame->view;

  if (self->has_mistake)
    draw_path (frame, self->mistake, 0xff6b5e);
  for (guint i = 0; i < MIN (self->shown_pairs->len, MAX_SHOWN_PATHS); i++)
    draw_path (frame, g_array_index (self->shown_pairs, LlkLinkPair, i), HINT_PATH_COLOR);
}

static void
draw_roles (const Frame *frame)
{
  const LlkLinkView *self = frame->view;

  for (guint i = 0; i < self->roles->len; i++)
    if ((llk_numbers_get (self->roles, i) & LLK_LINK_ROLE_RINGED) != 0)
      {
        const LlkCell cell = llk_link_field_cell (self->state->field, (int) i);

        draw_ring (frame, cell);
        /* The ring would hide a part of the fuse's number. */
        if ((llk_numbers_get (self->roles, i) & LLK_LINK_ROLE_BY_FUSE) != 0)
          draw_mark (frame, cell, llk_grid_corner (&frame->grid, cell.column, cell.row));
      }
  if (self->has_mistake)
    draw_badges (frame, g_array_index (self->shown_pairs, LlkLinkPair, 0), TRUE);
}

/* Draws those above the shade, or the rest. Row by row, so that each tile covers the shadow of the one above.
 */
static void
draw_tiles (const Frame *frame, gboolean are_above)
{
  const LlkLinkView *self = frame->view;
  const LlkLinkField *field = self->state->field;
  const gboolean are_flying = self->was_shuffled && frame->now < self->sprites.still_at;

  for (int i = 0; i < field->width * field->height; i++)
    {
      const LlkCell cell = llk_link_field_cell (field, i);
      LlkPoint corner = llk_grid_corner (&frame->grid, cell.column, cell.row);

      if (is_above_shade (self, cell) != are_above)
        continue;
      if (field->kinds[i] == LLK_LINK_STONE)
        llk_display_list_add_stamp (frame->display_list,
                                    llk_tiles_get_stamp (self->tiles, 0, LLK_TILE_STONE, corner, 1));
      else if (field->kinds[i] != LLK_LINK_EMPTY)
        corner = draw_sprite (frame, field->ids[i]);
      if (!are_flying)
        draw_mark (frame, cell, corner);
    }
  for (int i = 0; are_flying && !are_above && i < field->width * field->height; i++)
    {
      const LlkCell cell = llk_link_field_cell (field, i);

      draw_mark (frame, cell, llk_grid_corner (&frame->grid, cell.column, cell.row));
    }
}

static void
draw_shade (const Frame *frame)
{
  const LlkLook *look = &frame->view->parent.look;
  const double shade = get_shade (frame->view);

  if (shade > 0)
    llk_draw_fill_rounded (llk_display_list_add_drawing (frame->display_list),
                           (LlkRect){ 0, 0, look->width, look->height }, 0, SHADE_COLOR, shade);
}

void
llk_link_view_prepare_images (LlkLinkView *self, const LlkGrid *grid)
{
  const LlkLook *look = &self->parent.look;
  const gboolean needs_tiles = self->tiles == NULL || self->tiles_grid.cell_width != grid->cell_width
                               || self->tiles_grid.cell_height != grid->cell_height
                               || self->tiles_look.scale != look->scale
                               || self->tiles_look.contrast != look->contrast;

  if (needs_tiles || !llk_grid_equal (&self->tiles_grid, grid))
    llk_link_view_drop_beam_images (self);
  if (needs_tiles)
    {
      g_clear_pointer (&self->tiles, llk_tiles_free);
      self->tiles = llk_link_view_new_tiles (self, grid->cell_width, grid->cell_height);
      g_clear_pointer (&self->mark_images, g_hash_table_unref);
      self->mark_images = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_surface_destroy);
    }
  self->tiles_grid = *grid;
  self->tiles_look = *look;
}

static Frame
begin_frame (LlkLinkView *self, LlkDisplayList *display_list)
{
  const LlkGrid grid = llk_link_view_get_grid (&self->parent);

  llk_link_view_prepare_images (self, &grid);
  return (Frame){ self, display_list, grid, fmin (grid.cell_width, grid.cell_height), self->parent.now };
}

/* Faint dots keep the rows and columns readable where the tiles have gone. */
void
llk_link_view_paint_floor (LlkView *view, cairo_t *cr)
{
  const Frame frame = begin_frame ((LlkLinkView *) view, NULL);
  const LlkLinkField *field = frame.view->state->field;

  llk_draw_set_color (cr, 0xffffff, view->look.contrast ? 0.7 : 0.13);
  for (int i = 0; i < field->width * field->height; i++)
    {
      llk_draw_circle (cr, get_middle (&frame, llk_link_field_cell (field, i)), fmax (1, frame.unit * 0.03));
      cairo_fill (cr);
    }
  llk_link_draw_edges (cr, field, &frame.grid, view->look.contrast);
}

static gint64
get_next_frame (const LlkLinkView *self)
{
  const gint64 now = self->parent.now;
  const gint64 next = now < self->refusal.until ? self->refusal.until : LLK_NEVER;

  if (self->mark_changes->len > 0
      && now < llk_span_end (
             g_array_index (self->mark_changes, LlkLinkMarkChange, self->mark_changes->len - 1).span))
    return now;
  if (self->is_stuck && now < llk_span_end (self->dimming))
    return now;
  return now < self->sprites.still_at || now < llk_span_end (self->pulse) ? now : next;
}

gint64
llk_link_view_draw (LlkView *view, LlkDisplayList *display_list)
{
  LlkLinkView *self = (LlkLinkView *) view;
  const Frame frame = begin_frame (self, display_list);
  const gboolean refusing = frame.now < self->refusal.until;
  gint64 next_burst;
  gint64 next_popup;
  gint64 next_line;
  gint64 next_effect;

  self->shown = frame.now;
  self->hovered = llk_link_view_find_hovered (self);

  if (refusing && self->refusal.route != NULL)
    draw_route (&frame, self->refusal.route);
  if (llk_link_view_shows_hint (self))
    draw_path (&frame, self->state->hint, HINT_PATH_COLOR);
  next_line = llk_link_view_draw_beams (self, display_list, &frame.grid, LLK_LINK_BEAM_LINE);
  next_burst = llk_link_view_draw_beams (self, display_list, &frame.grid, LLK_LINK_BEAM_BURSTS);
  next_popup = llk_link_view_draw_popups (self, display_list, &frame.grid);
  draw_tiles (&frame, FALSE);
  draw_shade (&frame);
  if (self->roles != NULL)
    draw_note_paths (&frame);
  draw_tiles (&frame, TRUE);
  draw_mark_changes (&frame);
  next_effect = llk_link_view_draw_room_effects (self, display_list, &frame.grid);
  if (self->roles != NULL)
    draw_roles (&frame);
  if (self->has_mistake)
    draw_badges (&frame, self->mistake, FALSE);
  if (llk_link_view_shows_hint (self))
    draw_badges (&frame, self->state->hint, TRUE);

  for (int id = 0; id < self->sprites.n; id++)
    if (!self->sprites.all[id].present && frame.now < llk_span_end (self->sprites.all[id].fade))
      draw_sprite (&frame, id);
  llk_link_view_draw_beams (self, display_list, &frame.grid, LLK_LINK_BEAM_SPARKS);
  llk_link_view_draw_ending (self, display_list);

  if (refusing && self->refusal.pocket != NULL)
    draw_walls (&frame, self->refusal.pocket);
  for (guint i = 0; refusing && self->refusal.freeing != NULL && i < self->refusal.freeing->len; i++)
    draw_ring (&frame, g_array_index (self->refusal.freeing, LlkCell, i));
  if (llk_link_view_is_dragging (self) && !view->look.is_miniature)
    draw_drag (&frame);
  if (self->shows_cursor && !view->look.is_miniature && !llk_ending_is_on (&view->ending))
    llk_link_draw_cursor (llk_display_list_add_drawing (display_list),
                          llk_grid_rect (&frame.grid, view->cursor.column, view->cursor.row),
                          view->look.contrast);
  return MIN (MIN (next_burst, next_popup), MIN (MIN (next_line, next_effect), get_next_frame (self)));
}
