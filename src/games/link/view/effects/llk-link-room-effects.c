/* What a room adds to a board: the others' selections, and the changes that no link made. */

#include "games/link/view/llk-link-view.h"

#include <math.h>

#define RINGS_US (1800 * G_TIME_SPAN_MILLISECOND)
#define MAX_POINTED_OUT 4 /* more tiles than a prop changes, as after a lost connection, get no effect */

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

/* Tiles that go burst, and those that come or freeze are ringed. */
void
llk_link_view_show_update (LlkLinkView *self, const LlkLinkField *after)
{
  g_autoptr (GArray) gone = list_differences (self->state->field, after, FALSE);
  g_autoptr (GArray) come = list_differences (after, self->state->field, TRUE);

  for (guint i = 0; gone->len <= MAX_POINTED_OUT && i < gone->len; i++)
    llk_link_view_add_burst (self, g_array_index (gone, LlkCell, i));
  if (come->len > 0 && come->len <= MAX_POINTED_OUT)
    self->refusal = (LlkLinkRefusal){ { LLK_LINK_NO_TILE, LLK_LINK_NO_TILE },
                                      .freeing = g_steal_pointer (&come),
                                      .until = self->parent.now + RINGS_US };
}

/* Each seat has a dot in a place of its own on the ring, so that several show on one tile. */
void
llk_link_view_draw_selections (const LlkLinkView *self, LlkDisplayList *display_list, const LlkGrid *grid)
{
  const double unit = fmin (grid->cell_width, grid->cell_height);

  for (int i = 0; i < LLK_N_SEAT_COLORS; i++)
    {
      const int id = self->others_selected[i];
      const int row = i / 3;
      LlkPoint place;
      double radius;
      LlkRect top;
      cairo_t *cr;

      if (id < 0 || id >= self->sprites.n || !self->sprites.all[id].present)
        continue;

      place = llk_link_view_get_pose (self, id).place;
      top = llk_tiles_get_top (self->tiles, llk_grid_corner (grid, place.x, place.y), &radius);
      cr = llk_display_list_add_drawing (display_list);
      llk_draw_rounded (cr, top, radius);
      llk_draw_stroke_preserve (cr, fmax (5, unit * 0.12), 0x14202a, 1);
      llk_draw_stroke (cr, fmax (3, unit * 0.08), llk_seat_color (i + 1), 1);
      llk_draw_circle (cr, (LlkPoint){ top.x + top.width * (0.1 + 0.4 * (i % 3)), top.y + top.height * row },
                       fmax (4, unit * 0.12));
      llk_draw_stroke_preserve (cr, fmax (2, unit * 0.04), 0x14202a, 1);
      llk_draw_fill (cr, llk_seat_color (i + 1), 1);
    }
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

const LlkRoomViews llk_link_room_views = { get_selection, show_selections };
