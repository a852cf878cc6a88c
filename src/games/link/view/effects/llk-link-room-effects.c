/* What a room adds to a board: the others' selections, and the changes that no link made. */

#include "games/link/view/llk-link-view.h"

#include <math.h>

#define RINGS_MS 1500
#define PULSE_SHARE 0.3 /* of that */
#define ICE_COLOR 0x4fc3ff
#define NEW_COLOR 0xff7a3d
#define INK 0x14202a

static gboolean
is_frozen (const LlkLinkField *field, LlkCell cell)
{
  return (llk_link_field_get_mark (field, cell) & LLK_LINK_ICE) != 0;
}

/* The cells of the tiles of @field that @other lacks; with @counts_ice, also of those that only @field has
 * frozen. */
static GArray *
list_differences (const LlkLinkField *field, const LlkLinkField *other, gboolean counts_ice)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (LlkCell));

  for (int i = 0; i < field->width * field->height; i++)
    {
      const LlkCell cell = llk_link_field_cell (field, i);
      LlkCell found;

      if (llk_link_is_tile (field->kinds[i])
          && (!llk_link_field_find_tile (other, field->ids[i], &found)
              || (counts_ice && is_frozen (field, cell) && !is_frozen (other, cell))))
        g_array_append_val (cells, cell);
    }
  return cells;
}

/* Tiles that go burst, and those that come or freeze are ringed. A larger change, as after a lost connection,
 * gets no effect. */
void
llk_link_view_show_update (LlkLinkView *self, const LlkLinkField *after)
{
  g_autoptr (GArray) gone = list_differences (self->state->field, after, FALSE);
  g_autoptr (GArray) come = list_differences (after, self->state->field, TRUE);
  LlkLinkUpdate *update = &self->update;

  if (gone->len + come->len > LLK_LINK_MAX_STRUCK || gone->len + come->len == 0)
    return;

  *update = (LlkLinkUpdate){ g_array_index (gone->len > 0 ? gone : come, LlkCell, 0),
                             .span = llk_view_readable_span (&self->parent, RINGS_MS) };
  for (guint i = 0; i < gone->len; i++)
    llk_link_view_add_burst (self, g_array_index (gone, LlkCell, i));
  for (; update->n_tiles < come->len; update->n_tiles++)
    update->tiles[update->n_tiles] =
        after->ids[llk_link_field_index (after, g_array_index (come, LlkCell, update->n_tiles))];
}

/* Finds the top of a tile where it is drawn now. Returns FALSE if it has gone. */
static gboolean
find_top (const LlkLinkView *self, const LlkGrid *grid, int id, LlkRect *top, double *radius)
{
  LlkPoint place;

  if (id < 0 || id >= self->sprites.n || !self->sprites.all[id].present)
    return FALSE;
  place = llk_link_view_get_pose (self, id).place;
  *top = llk_tiles_get_top (self->tiles, llk_grid_corner (grid, place.x, place.y), radius);
  return TRUE;
}

/* Each seat has a dot in a place of its own on the ring, so that several show on one tile. */
static void
draw_selection (const LlkLinkView *self, LlkDisplayList *display_list, const LlkGrid *grid, int index)
{
  const double unit = fmin (grid->cell_width, grid->cell_height);
  const LlkColor color = llk_seat_color (index + 1);
  const int row = index / 3;
  double radius;
  LlkRect top;
  cairo_t *cr;

  if (!find_top (self, grid, self->others_selected[index], &top, &radius))
    return;

  cr = llk_display_list_add_drawing (display_list);
  llk_draw_rounded (cr, top, radius);
  llk_draw_stroke_preserve (cr, fmax (6, unit * 0.17), INK, 1);
  llk_draw_stroke (cr, fmax (3, unit * 0.09), color, 1);
  llk_draw_circle (cr, (LlkPoint){ top.x + top.width * (0.1 + 0.4 * (index % 3)), top.y + top.height * row },
                   fmax (4, unit * 0.14));
  llk_draw_stroke_preserve (cr, fmax (3, unit * 0.08), INK, 1);
  llk_draw_fill (cr, color, 1);
}

/* The ring closes in on its tile, and then stands still. */
static void
draw_ring (const LlkLinkView *self, LlkDisplayList *display_list, const LlkGrid *grid, int id, double arrival)
{
  const double unit = fmin (grid->cell_width, grid->cell_height);
  const double reach = unit * 0.45 * (1 - llk_ease_out (arrival));
  double radius;
  LlkRect top;
  cairo_t *cr;

  if (!find_top (self, grid, id, &top, &radius))
    return;

  cr = llk_display_list_add_drawing (display_list);
  llk_draw_rounded (cr, llk_rect_inset (top, -reach), radius + reach);
  llk_draw_stroke_preserve (cr, unit * 0.13, 0xffffff, arrival);
  llk_draw_stroke (cr, unit * 0.08,
                   is_frozen (self->state->field, self->sprites.all[id].cell) ? ICE_COLOR : NEW_COLOR,
                   arrival);
}

gint64
llk_link_view_draw_room_effects (const LlkLinkView *self, LlkDisplayList *display_list, const LlkGrid *grid)
{
  const LlkView *view = &self->parent;
  const double t = llk_span_progress (self->update.span, view->now);
  const double arrival = view->look.pace > 0 && !view->look.is_miniature ? fmin (1, t / PULSE_SHARE) : 1;

  for (int i = 0; i < LLK_N_SEAT_COLORS; i++)
    draw_selection (self, display_list, grid, i);
  if (t == 1 || self->update.n_tiles == 0)
    return LLK_NEVER;

  for (guint i = 0; i < self->update.n_tiles; i++)
    draw_ring (self, display_list, grid, self->update.tiles[i], arrival);
  return arrival < 1 ? view->now : llk_span_end (self->update.span);
}

static LlkCell
get_last_struck (const LlkView *view)
{
  return ((const LlkLinkView *) view)->update.cell;
}

static int
get_selection (const LlkView *view)
{
  return ((const LlkLinkView *) view)->selected;
}

static gboolean
show_selections (LlkView *view, const int *tiles)
{
  LlkLinkView *self = (LlkLinkView *) view;
  const gboolean differs = memcmp (self->others_selected, tiles, sizeof self->others_selected) != 0;

  memcpy (self->others_selected, tiles, sizeof self->others_selected);
  return differs;
}

const LlkRoomViews llk_link_room_views = { get_selection, show_selections, get_last_struck };
