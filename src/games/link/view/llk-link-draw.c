#include "games/link/view/llk-link-view.h"

#include <math.h>

#define MAX_TURNS 2

/* A frame is gone through twice: with a survey, in which each thing only notes itself, and then with cairo.
 */
typedef struct
{
  LlkLinkView *view;
  LlkSurvey *survey;
  cairo_t *cr;
  cairo_rectangle_list_t *clip; /* of cr */
  LlkGrid grid;
  double unit; /* a cell's shorter side */
  gint64 now;
} Frame;

static LlkPoint
get_corner (const Frame *frame, LlkPoint place)
{
  const LlkRect rect = llk_grid_rect (&frame->grid, place.x, place.y);

  return (LlkPoint){ rect.x, rect.y };
}

/* The ring is much thinner than a cell, so a line that uses it runs close along the board's edge. */
static LlkPoint
get_middle (const Frame *frame, LlkCell cell)
{
  const LlkRect bounds = llk_grid_bounds (&frame->grid);
  const double reach_x = fmin (frame->unit * 0.22, bounds.x / 2);
  const double reach_y = fmin (frame->unit * 0.22, bounds.y / 2);
  const LlkPoint corner = get_corner (frame, (LlkPoint){ cell.column, cell.row });
  const LlkPoint middle = llk_rect_center (llk_tiles_get_top (frame->view->tiles, corner, NULL));

  return (LlkPoint){ fmax (bounds.x - reach_x, fmin (middle.x, bounds.x + bounds.width + reach_x)),
                     fmax (bounds.y - reach_y, fmin (middle.y, bounds.y + bounds.height + reach_y)) };
}

static LlkRect
get_box (LlkPoint one, LlkPoint other, double reach)
{
  return llk_rect_inset ((LlkRect){ fmin (one.x, other.x), fmin (one.y, other.y), fabs (one.x - other.x),
                                    fabs (one.y - other.y) },
                         -reach);
}

/* Cairo takes nearly as long to clip a small thing away as to draw it. */
static gboolean
is_in_clip (const Frame *frame, LlkRect rect)
{
  for (int i = 0; i < frame->clip->num_rectangles; i++)
    {
      const cairo_rectangle_t *box = &frame->clip->rectangles[i];

      if (rect.x - 1 < box->x + box->width && rect.x + rect.width + 1 > box->x
          && rect.y - 1 < box->y + box->height && rect.y + rect.height + 1 > box->y)
        return TRUE;
    }
  return frame->clip->status != CAIRO_STATUS_SUCCESS;
}

/* @look tells one state of the line from another. */
static void
note_line (const Frame *frame, const LlkPoint *points, guint n_points, double reach, double look)
{
  /* Where a line's dashes fall depends on all of it up to there. */
  double length = 0;

  for (guint i = 1; i < n_points; i++)
    {
      const LlkRect box = get_box (points[i - 1], points[i], reach);

      LLK_SURVEY_NOTE (frame->survey, box, look, i, n_points, length, points[i].x, points[i].y);
      length += box.width + box.height;
    }
}

static void
trace (cairo_t *cr, const LlkPoint *points, guint n_points)
{
  cairo_new_path (cr);
  for (guint i = 0; i < n_points; i++)
    cairo_line_to (cr, points[i].x, points[i].y);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
}

static void
stroke (cairo_t *cr, double width, LlkColor color, double alpha)
{
  cairo_set_line_width (cr, width);
  llk_draw_set_color (cr, color, alpha);
  cairo_stroke_preserve (cr);
}

void
llk_link_draw_beam (cairo_t *cr, const LlkPoint *points, guint n_points, double width, double alpha)
{
  trace (cr, points, n_points);
  stroke (cr, width * 2.4, 0xffd84d, 0.2 * alpha);
  stroke (cr, width * 1.3, 0xffb61f, alpha);
  stroke (cr, width * 0.55, 0xfffbe0, alpha);
  cairo_new_path (cr);
}

static void
draw_sparks (const Frame *frame, LlkPoint center, double t, int twist)
{
  const int n_sparks = 8;

  if (frame->survey != NULL)
    {
      LLK_SURVEY_NOTE (frame->survey, get_box (center, center, frame->unit), t, twist);
      return;
    }
  for (int i = 0; i < n_sparks; i++)
    {
      const double angle = twist + i * 2 * G_PI / n_sparks;
      const double distance = frame->unit * (0.3 + llk_ease_out (t) * (i % 2 == 0 ? 0.55 : 0.32));
      const double size = frame->unit * (i % 2 == 0 ? 0.13 : 0.09) * sin (G_PI * sqrt (t));

      llk_draw_star (frame->cr,
                     (LlkPoint){ center.x + distance * cos (angle), center.y + distance * sin (angle) }, size,
                     size * 0.36, 4, t);
      llk_draw_set_color (frame->cr, i % 2 == 0 ? 0xffd84d : 0xffffff, 1);
      cairo_fill (frame->cr);
    }
}

static void
draw_beam (const Frame *frame, const LlkLinkBeam *beam, gboolean sparks)
{
  const double t = frame->view->parent.look.pace > 0 ? llk_span_progress (beam->span, frame->now) : 0;
  const guint n_points = beam->path.n_points;
  const double width = fmax (2.5, frame->unit * 0.085);
  const double alpha = fmin (1, 2.5 * (1 - t));
  LlkPoint points[G_N_ELEMENTS (beam->path.points)] = { 0 };

  if (n_points == 0 || frame->now >= llk_span_end (beam->span))
    return;

  for (guint i = 0; i < n_points; i++)
    points[i] = get_middle (frame, beam->path.points[i]);
  if (!sparks && frame->survey != NULL)
    note_line (frame, points, n_points, width * 1.2, alpha);
  else if (!sparks)
    llk_link_draw_beam (frame->cr, points, n_points, width, alpha);
  else if (t > 0.25)
    {
      draw_sparks (frame, points[0], (t - 0.25) / 0.75, beam->path.points[0].row);
      draw_sparks (frame, points[n_points - 1], (t - 0.25) / 0.75, beam->path.points[0].column);
    }
}

/* The best route there is, with its turns counted: red from the first one too many. */
static void
draw_route (const Frame *frame, const GArray *route)
{
  cairo_t *cr = frame->cr;
  const double width = fmax (2, frame->unit * 0.065);
  const double dashes[] = { width * 1.2, width * 1.8 };
  const double radius = CLAMP (frame->unit * 0.17, 7, 14);
  const guint n_fair = MIN (route->len, MAX_TURNS + 2);
  g_autofree LlkPoint *points = g_new (LlkPoint, route->len);

  for (guint i = 0; i < route->len; i++)
    points[i] = get_middle (frame, g_array_index (route, LlkCell, i));
  if (frame->survey != NULL)
    {
      note_line (frame, points, route->len, radius + width, 0);
      return;
    }

  trace (cr, points, n_fair);
  stroke (cr, width, 0xffffff, 0.9);
  trace (cr, points + n_fair - 1, route->len - n_fair + 1);
  cairo_set_dash (cr, dashes, 2, 0);
  stroke (cr, width * 1.6, 0xffffff, 0.9);
  stroke (cr, width, 0xe0271c, 1);
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_new_path (cr);

  for (guint turn = 1; turn + 1 < route->len; turn++)
    {
      g_autofree char *number = g_strdup_printf ("%u", turn);

      llk_draw_circle (cr, points[turn], radius);
      llk_draw_set_color (cr, turn > MAX_TURNS ? 0xd7261c : 0xffffff, 1);
      cairo_fill_preserve (cr);
      stroke (cr, 1.5, 0xffffff, 1);
      cairo_new_path (cr);
      llk_draw_set_color (cr, turn > MAX_TURNS ? 0xffffff : 0x1d3b36, 1);
      llk_draw_label (cr, number, points[turn], radius * 1.35, radius * 1.7);
    }
}

/* Four bars, one on each side of the tile. */
static void
draw_walls (const Frame *frame, LlkCell cell)
{
  const LlkRect rect = llk_grid_rect (&frame->grid, cell.column, cell.row);
  const double gap = frame->unit * 0.18;

  if (frame->survey != NULL)
    {
      LLK_SURVEY_NOTE (frame->survey, llk_rect_inset (rect, -gap - 2), 0);
      return;
    }
  for (int side = 0; side < 4; side++)
    {
      const double x = rect.x + (side % 2) * rect.width;
      const double y = rect.y + (side % 2) * rect.height;
      const LlkPoint upright[] = { { x, rect.y + gap }, { x, rect.y + rect.height - gap } };
      const LlkPoint level[] = { { rect.x + gap, y }, { rect.x + rect.width - gap, y } };

      trace (frame->cr, side < 2 ? upright : level, 2);
      stroke (frame->cr, fmax (5, frame->unit * 0.16), 0xffffff, 1);
      stroke (frame->cr, fmax (3, frame->unit * 0.11), 0xd7261c, 1);
    }
  cairo_new_path (frame->cr);
}

/* The way that the hinted pair links, as a row of dots, once the tiles have landed. */
static void
draw_hint_path (const Frame *frame)
{
  const LlkLinkState *state = frame->view->state;
  const double width = fmax (3, frame->unit * 0.1);
  LlkPoint points[4];
  LlkLinkPath path;

  if (frame->now < frame->view->sprites.still_at
      || !llk_link_find_path (state->field, state->hint.from, state->hint.to, &path))
    return;
  for (guint i = 0; i < path.n_points; i++)
    points[i] = get_middle (frame, path.points[i]);
  if (frame->survey != NULL)
    {
      note_line (frame, points, path.n_points, width, 0);
      return;
    }
  trace (frame->cr, points, path.n_points);
  cairo_set_dash (frame->cr, (const double[]){ 0, width * 2 }, 2, 0);
  stroke (frame->cr, width, 0xf0c4ff, 1);
  cairo_set_dash (frame->cr, NULL, 0, 0);
  cairo_new_path (frame->cr);
}

/* Where the tile that the model has in @cell is drawn now. */
static LlkRect
get_drawn_top (const Frame *frame, LlkCell cell, double *radius)
{
  const LlkLinkField *field = frame->view->state->field;
  const LlkLinkSprite *sprite = &frame->view->sprites.all[field->ids[llk_link_field_index (field, cell)]];

  return llk_tiles_get_top (frame->view->tiles,
                            get_corner (frame, llk_link_sprite_get_pose (sprite, frame->now).place), radius);
}

/* A badge tells a hint from a mistake without the help of colour. */
static void
draw_mark (const Frame *frame, LlkCell cell, gboolean is_hint)
{
  cairo_t *cr = frame->cr;
  const double pulse = is_hint ? llk_span_progress (frame->view->pulse, frame->now) : 1;
  const double size = fmax (5, frame->unit * 0.17);
  double radius;
  const LlkRect top = get_drawn_top (frame, cell, &radius);
  const LlkPoint badge = { top.x + top.width - size * 0.7, top.y + size * 0.7 };

  if (frame->survey != NULL)
    {
      LLK_SURVEY_NOTE (frame->survey, llk_rect_inset (top, -frame->unit * 0.5), pulse, is_hint);
      return;
    }
  if (pulse < 1)
    {
      const double t = fmod (pulse * 2, 1);

      llk_draw_rounded (cr, llk_rect_inset (top, -frame->unit * 0.4 * llk_ease_out (t)),
                        radius + frame->unit * 0.4 * t);
      stroke (cr, frame->unit * 0.08, 0xc04ae8, 1 - t);
      cairo_new_path (cr);
    }

  llk_draw_circle (cr, badge, size);
  llk_draw_set_color (cr, is_hint ? 0x9a2fc4 : 0xd7261c, 1);
  cairo_fill (cr);
  llk_draw_star (cr, badge, size * 0.72, size * (is_hint ? 0.3 : 0.2), is_hint ? 5 : 4, is_hint ? 0 : G_PI_4);
  llk_draw_set_color (cr, 0xffffff, 1);
  cairo_fill (cr);
}

static void
draw_marks (const Frame *frame, LlkLinkPair pair, gboolean is_hint)
{
  draw_mark (frame, pair.from, is_hint);
  draw_mark (frame, pair.to, is_hint);
}

static void
draw_cursor (const Frame *frame)
{
  const LlkCell cursor = frame->view->cursor;
  const double width = fmax (2, frame->unit * 0.05);
  const LlkRect rect = llk_grid_rect (&frame->grid, cursor.column, cursor.row);

  if (frame->survey != NULL)
    {
      LLK_SURVEY_NOTE (frame->survey, llk_rect_inset (rect, -width), 0);
      return;
    }
  llk_draw_rounded (frame->cr, rect, frame->unit * 0.18);
  stroke (frame->cr, width * 2, 0xffffff, 1);
  stroke (frame->cr, width, 0x1560d0, 1);
  cairo_new_path (frame->cr);
}

/* A faint dot keeps the rows and columns readable where the tiles have gone. */
static void
draw_dot (const Frame *frame, LlkCell cell)
{
  const LlkPoint middle = get_middle (frame, cell);
  const double radius = fmax (1, frame->unit * 0.03);
  const LlkRect reach = get_box (middle, middle, radius);

  if (frame->survey != NULL)
    LLK_SURVEY_NOTE (frame->survey, reach, 0);
  else if (is_in_clip (frame, reach))
    {
      llk_draw_circle (frame->cr, middle, radius);
      llk_draw_set_color (frame->cr, 0xffffff, 0.13);
      cairo_fill (frame->cr);
    }
}

static void
draw_floor (const Frame *frame)
{
  const LlkLinkField *field = frame->view->state->field;

  for (int i = 0; i < field->width * field->height; i++)
    if (field->kinds[i] == LLK_LINK_EMPTY)
      draw_dot (frame, llk_link_field_cell (field, i));

  if (frame->survey != NULL)
    LLK_SURVEY_NOTE (frame->survey, llk_view_get_area (&frame->view->parent), frame->unit, field->width,
                     field->height, field->outside);
  else if (!field->outside)
    {
      llk_draw_rounded (frame->cr, llk_rect_inset (llk_grid_bounds (&frame->grid), -frame->unit * 0.12),
                        frame->unit * 0.24);
      stroke (frame->cr, frame->unit * 0.12, 0x4d545b, 1);
      stroke (frame->cr, frame->unit * 0.06, 0x8f979c, 1);
      cairo_new_path (frame->cr);
    }
}

static LlkTileStyle
get_style (const Frame *frame, int id)
{
  const LlkLinkView *self = frame->view;

  if (id == self->selected || !self->sprites.all[id].present)
    return LLK_TILE_SELECTED;
  if (frame->now < self->refusal.until && (id == self->refusal.tiles[0] || id == self->refusal.tiles[1]))
    return LLK_TILE_REFUSED;
  if (self->state->has_hint && llk_link_pair_holds (self->state->hint, self->sprites.all[id].cell))
    return LLK_TILE_HINTED;
  if (self->has_mistake && llk_link_pair_holds (self->mistake, self->sprites.all[id].cell))
    return LLK_TILE_REFUSED;
  if (self->sprites.all[id].kind == self->lit)
    return LLK_TILE_LIT;
  return id == self->hovered ? LLK_TILE_HOVERED : LLK_TILE_PLAIN;
}

static void
draw_tile (const Frame *frame, guint face, LlkTileStyle style, LlkPoint corner, double zoom, double alpha)
{
  LlkTiles *tiles = frame->view->tiles;
  const LlkRect reach = llk_tiles_get_reach (tiles, corner, zoom);

  if (frame->survey != NULL)
    LLK_SURVEY_NOTE (frame->survey, reach, face, style, zoom, alpha);
  else if (is_in_clip (frame, reach))
    llk_tiles_draw (tiles, frame->cr, face, style, corner, zoom, alpha);
}

static void
draw_sprite (const Frame *frame, int id)
{
  const LlkLinkView *self = frame->view;
  const LlkLinkSprite *sprite = &self->sprites.all[id];
  const LlkLinkPose pose = llk_link_sprite_get_pose (sprite, frame->now);
  LlkPoint corner = get_corner (frame, pose.place);

  if (id == self->selected)
    corner.y -= frame->unit * 0.07;
  else if (id == self->hovered)
    corner.y -= frame->unit * 0.025;
  draw_tile (frame, sprite->kind - 1, get_style (frame, id), corner, pose.zoom, pose.alpha);
}

/* Row by row, so that each tile covers the shadow of the one above. */
static void
draw_tiles (const Frame *frame)
{
  const LlkLinkView *self = frame->view;
  const LlkLinkField *field = self->state->field;

  for (int i = 0; i < field->width * field->height; i++)
    {
      const LlkCell cell = llk_link_field_cell (field, i);

      if (field->kinds[i] == LLK_LINK_STONE)
        draw_tile (frame, 0, LLK_TILE_STONE, get_corner (frame, (LlkPoint){ cell.column, cell.row }), 1, 1);
      else if (field->kinds[i] != LLK_LINK_EMPTY)
        draw_sprite (frame, field->ids[i]);
    }
}

static void
prepare_tiles (LlkLinkView *self, const LlkGrid *grid)
{
  if (self->tiles != NULL && self->tiles_grid.cell_width == grid->cell_width
      && self->tiles_grid.cell_height == grid->cell_height && self->tiles_scale == self->parent.look.scale)
    return;
  g_clear_pointer (&self->tiles, llk_tiles_free);
  self->tiles = llk_tiles_new (self->theme, grid->cell_width, grid->cell_height, self->parent.look.scale);
  self->tiles_grid = *grid;
  self->tiles_scale = self->parent.look.scale;
}

static gint64
get_next_frame (const LlkLinkView *self)
{
  const gint64 now = self->parent.now;
  gint64 next = now < self->refusal.until ? self->refusal.until : LLK_NEVER;

  for (guint i = 0; i < LLK_LINK_N_BEAMS; i++)
    if (now < llk_span_end (self->beams[i].span))
      next = MIN (next, self->parent.look.pace > 0 ? now : llk_span_end (self->beams[i].span));
  return now < self->sprites.still_at || now < llk_span_end (self->pulse) ? now : next;
}

static gint64
go_through_frame (LlkView *view, LlkSurvey *survey, cairo_t *cr)
{
  LlkLinkView *self = (LlkLinkView *) view;
  const LlkGrid grid = llk_link_view_get_grid (self);
  g_autoptr (cairo_rectangle_list_t) clip = cr != NULL ? cairo_copy_clip_rectangle_list (cr) : NULL;
  const Frame frame = { self, survey, cr, clip, grid, fmin (grid.cell_width, grid.cell_height), view->now };
  const gboolean refusing = frame.now < self->refusal.until;
  gint64 next_popup;

  prepare_tiles (self, &grid);
  self->shown = frame.now;
  self->hovered = llk_link_view_find_hovered (self);

  draw_floor (&frame);
  if (refusing && self->refusal.route != NULL)
    draw_route (&frame, self->refusal.route);
  if (self->state->has_hint)
    draw_hint_path (&frame);
  draw_tiles (&frame);
  if (self->has_mistake)
    draw_marks (&frame, self->mistake, FALSE);
  if (self->state->has_hint)
    draw_marks (&frame, self->state->hint, TRUE);

  for (guint i = 0; i < LLK_LINK_N_BEAMS; i++)
    draw_beam (&frame, &self->beams[i], FALSE);
  for (int id = 0; id < self->sprites.n; id++)
    if (!self->sprites.all[id].present && frame.now < llk_span_end (self->sprites.all[id].fade))
      draw_sprite (&frame, id);
  for (guint i = 0; i < LLK_LINK_N_BEAMS; i++)
    draw_beam (&frame, &self->beams[i], TRUE);

  if (refusing && self->refusal.route == NULL)
    draw_walls (&frame, self->refusal.walled);
  if (self->shows_cursor)
    draw_cursor (&frame);
  next_popup = llk_link_view_draw_popups (self, survey, cr, &grid);
  return MIN (next_popup, get_next_frame (self));
}

void
llk_link_view_survey (LlkView *view, LlkSurvey *survey)
{
  go_through_frame (view, survey, NULL);
}

gint64
llk_link_view_draw (LlkView *view, cairo_t *cr)
{
  return go_through_frame (view, NULL, cr);
}
