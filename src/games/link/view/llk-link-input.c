#include "games/link/view/llk-link-view.h"

#include <glib/gi18n.h>
#include <math.h>

/* Turns clicks, drags and keys into selections and links. */

#define DRAG_CELLS 0.4
#define REFUSAL_US (2500 * G_TIME_SPAN_MILLISECOND)

static const LlkCell directions[] = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } };

static int
find_drawn (const LlkLinkView *self, LlkPoint point)
{
  const LlkGrid grid = llk_link_view_get_grid (&self->parent);
  const LlkPoint place = llk_grid_place_at (&grid, point);
  const LlkCell cell = llk_grid_cell_at (&grid, point);
  const int id = llk_link_sprites_find (&self->sprites, place, self->shown);
  const gboolean on_block = llk_link_field_blocks (self->state->field, cell)
                            && !llk_link_is_tile (llk_link_field_get (self->state->field, cell));

  return on_block && self->shown >= self->sprites.still_at ? LLK_LINK_NO_TILE : id;
}

int
llk_link_view_find_hovered (const LlkLinkView *self)
{
  return self->has_pointer && !self->parent.look.is_miniature ? find_drawn (self, self->pointer)
                                                              : LLK_LINK_NO_TILE;
}

static int
find_at_cursor (const LlkLinkView *self)
{
  const LlkLinkField *field = self->state->field;
  const int index = llk_link_field_index (field, self->parent.cursor);

  return llk_link_is_tile (field->kinds[index]) ? field->ids[index] : LLK_LINK_NO_TILE;
}

/* @start, and the empty cells, the ring's included, that a line can reach from it. */
static GArray *
find_pocket (const LlkLinkField *field, LlkCell start)
{
  const int ring = field->outside ? 1 : 0;
  const int stride = field->width + 2;
  g_autofree gboolean *seen = g_new0 (gboolean, (gsize) stride * (field->height + 2));
  GArray *reached = g_array_new (FALSE, FALSE, sizeof (LlkCell));

  g_array_append_val (reached, start);
  for (guint i = 0; i < reached->len; i++)
    for (guint direction = 0; direction < G_N_ELEMENTS (directions); direction++)
      {
        const LlkCell next = llk_cell_add (g_array_index (reached, LlkCell, i), directions[direction]);
        const int index = (next.row + 1) * stride + next.column + 1;

        if (next.column < -ring || next.column >= field->width + ring || next.row < -ring
            || next.row >= field->height + ring || seen[index] || llk_link_field_blocks (field, next))
          continue;
        seen[index] = TRUE;
        g_array_append_val (reached, next);
      }
  return reached;
}

void
llk_link_view_clear_feedback (LlkLinkView *self)
{
  g_clear_pointer (&self->refusal.route, g_array_unref);
  g_clear_pointer (&self->refusal.pocket, g_array_unref);
  g_clear_pointer (&self->refusal.freeing, g_array_unref);
  self->refusal.until = 0;
  self->lit = LLK_LINK_EMPTY;
}

/* Of two tiles that no line joins, outlines the one with less room. */
static void
show_walls (LlkLinkView *self, LlkCell from, LlkCell to)
{
  g_autoptr (GArray) one = find_pocket (self->state->field, from);
  g_autoptr (GArray) other = find_pocket (self->state->field, to);
  LlkCell walled;

  self->refusal.pocket = g_array_ref (one->len < other->len ? one : other);
  walled = g_array_index (self->refusal.pocket, LlkCell, 0);
  llk_view_say (&self->parent, LLK_VOICE_WRITTEN, "%s", _ ("The outlined tile is walled in"));
  llk_view_say (&self->parent, LLK_VOICE_SPOKEN, _ ("The tile in row %d, column %d is walled in"),
                walled.row + 1, walled.column + 1);
}

static void
refuse (LlkLinkView *self, int first, int second)
{
  const LlkLinkField *field = self->state->field;
  const LlkCell from = self->sprites.all[first].cell;
  const LlkCell to = self->sprites.all[second].cell;
  GArray *route = llk_link_find_route (field, from, to);

  llk_view_sound (&self->parent, "refuse");
  self->refusal = (LlkLinkRefusal){ { first, second }, route, .until = self->parent.now + REFUSAL_US };
  if (route != NULL)
    {
      const guint n_turns = route->len - 2;

      llk_view_say (&self->parent, LLK_VOICE_SHOWN,
                    ngettext ("That link needs %u turn; two is the most",
                              "That link needs %u turns; two is the most", n_turns),
                    n_turns);
    }
  else
    show_walls (self, from, to);
}

/* Returns whether @cell is frozen or locked. The selection stays as it is. */
static gboolean
refuse_held (LlkLinkView *self, LlkCell cell)
{
  const LlkLinkField *field = self->state->field;

  if (!llk_link_mark_holds (llk_link_field_get_mark (field, cell)))
    return FALSE;
  llk_link_view_clear_feedback (self);
  llk_view_sound (&self->parent, "refuse");
  self->dragged = LLK_LINK_NO_TILE;
  self->refusal = (LlkLinkRefusal){ { LLK_LINK_NO_TILE, LLK_LINK_NO_TILE },
                                    .freeing = llk_link_mark_events_explain (&self->parent, field, cell),
                                    .until = self->parent.now + REFUSAL_US };
  return TRUE;
}

static void
say_selection (const LlkLinkView *self)
{
  g_autofree char *name = NULL;

  if (self->selected == LLK_LINK_NO_TILE)
    {
      llk_view_say (&self->parent, LLK_VOICE_SPOKEN, "%s", _ ("Nothing is selected."));
      return;
    }
  name = llk_link_view_name_kind (self, self->sprites.all[self->selected].kind);
  llk_view_say (&self->parent, LLK_VOICE_SPOKEN, _ ("Selected %s."), name);
}

static void
pick (LlkLinkView *self, int id)
{
  const int first = self->selected;
  const LlkLinkSprite *sprites = self->sprites.all;

  if (refuse_held (self, sprites[id].cell))
    return;
  llk_link_view_clear_feedback (self);
  self->went_to_partner = FALSE;
  self->selected = id == first ? LLK_LINK_NO_TILE : id;
  if (id == first || first == LLK_LINK_NO_TILE || sprites[first].kind != sprites[id].kind)
    {
      llk_view_sound (&self->parent, "select");
      say_selection (self);
      return;
    }

  if (llk_link_field_is_burnt (self->state->field))
    {
      llk_view_sound (&self->parent, "refuse");
      llk_view_say (&self->parent, LLK_VOICE_SPOKEN, "%s", _ ("A fuse has burnt down"));
    }
  else if (llk_link_find_path (self->state->field, sprites[first].cell, sprites[id].cell, NULL))
    llk_view_play (&self->parent, llk_link_move_new (LLK_LINK_VERB_LINK,
                                                     (LlkLinkPair){ sprites[first].cell, sprites[id].cell }));
  else
    refuse (self, first, id);
}

static void
light (LlkLinkView *self, int id)
{
  const LlkLinkKind kind = id == LLK_LINK_NO_TILE ? LLK_LINK_EMPTY : self->sprites.all[id].kind;
  const gboolean was_lit = kind == self->lit;
  g_autofree char *name = NULL;
  guint count = 0;

  llk_link_view_clear_feedback (self);
  if (was_lit || kind == LLK_LINK_EMPTY)
    return;

  self->lit = kind;
  for (int i = 0; i < self->sprites.n; i++)
    count += self->sprites.all[i].present && self->sprites.all[i].kind == kind;
  name = llk_link_view_name_kind (self, kind);
  llk_view_say (&self->parent, LLK_VOICE_SPOKEN, ngettext ("%s: %u tile", "%s: %u tiles", count), name,
                count);
}

static void
press (LlkLinkView *self, const LlkInput *input)
{
  const LlkGrid grid = llk_link_view_get_grid (&self->parent);
  const int id = find_drawn (self, input->point);
  const gboolean doubled = input->quick && id == self->last_pressed;

  self->last_pressed = id;
  self->dragged = input->button == LLK_BUTTON_PRIMARY ? id : LLK_LINK_NO_TILE;
  self->pressed_at = self->pointer = input->point;
  self->shows_cursor = FALSE;
  if (id != LLK_LINK_NO_TILE)
    self->parent.cursor = self->sprites.all[id].cell;

  /* Many people double-click everything, so the second click never takes back the first. */
  if (input->button == LLK_BUTTON_SECONDARY)
    {
      if (!doubled || self->lit == LLK_LINK_EMPTY)
        light (self, id);
    }
  else if (input->button == LLK_BUTTON_PRIMARY && id != LLK_LINK_NO_TILE
           && !(doubled && id == self->selected))
    pick (self, id);
  else if (input->button == LLK_BUTTON_PRIMARY && id == LLK_LINK_NO_TILE)
    refuse_held (self, llk_grid_cell_at (&grid, input->point));
}

gboolean
llk_link_view_is_dragging (const LlkLinkView *self)
{
  const LlkGrid grid = llk_link_view_get_grid (&self->parent);

  /* A click that slips over the edge of its tile is still a click. */
  return self->dragged != LLK_LINK_NO_TILE
         && hypot ((self->pointer.x - self->pressed_at.x) / grid.cell_width,
                   (self->pointer.y - self->pressed_at.y) / grid.cell_height)
                > DRAG_CELLS;
}

/* A drag that ends anywhere but on an equal tile leaves its first tile selected. */
static void
release (LlkLinkView *self, LlkPoint point)
{
  const int first = self->dragged;
  const int id = find_drawn (self, point);
  gboolean was_drag;

  self->pointer = point;
  was_drag = llk_link_view_is_dragging (self);
  self->dragged = LLK_LINK_NO_TILE;
  if (!was_drag || id == first)
    return;
  self->selected = first;
  if (id != LLK_LINK_NO_TILE && self->sprites.all[id].kind == self->sprites.all[first].kind)
    {
      self->parent.cursor = self->sprites.all[id].cell;
      pick (self, id);
    }
}

static void
press_key (LlkLinkView *self, guint control)
{
  const int id = find_at_cursor (self);

  self->shows_cursor = TRUE;
  self->last_pressed = LLK_LINK_NO_TILE;
  switch (control)
    {
    case LLK_LINK_CONTROL_PICK:
      if (id != LLK_LINK_NO_TILE)
        pick (self, id);
      else if (!refuse_held (self, self->parent.cursor))
        llk_view_move_cursor (&self->parent, self->parent.cursor);
      break;
    case LLK_LINK_CONTROL_CANCEL:
      llk_link_view_clear_feedback (self);
      self->selected = LLK_LINK_NO_TILE;
      say_selection (self);
      break;
    case LLK_LINK_CONTROL_NEXT:
      llk_link_view_go_to_next (self);
      break;
    case LLK_LINK_CONTROL_MATCH:
      llk_link_view_go_to_match (self);
      break;
    case LLK_LINK_CONTROL_LIGHT:
      light (self, id);
      break;
    default:
      llk_speaking_cursor_run (&self->parent, control);
    }
}

gboolean
llk_link_view_input (LlkView *view, const LlkInput *input)
{
  LlkLinkView *self = (LlkLinkView *) view;

  switch (input->type)
    {
    case LLK_INPUT_PRESS:
      press (self, input);
      return TRUE;
    case LLK_INPUT_RELEASE:
    case LLK_INPUT_CANCEL:
    case LLK_INPUT_LONG_PRESS:
      if (self->dragged == LLK_LINK_NO_TILE)
        return FALSE;
      release (self, input->type == LLK_INPUT_RELEASE ? input->point : self->pressed_at);
      return TRUE;
    case LLK_INPUT_MOTION:
    case LLK_INPUT_LEAVE:
      self->has_pointer = input->type == LLK_INPUT_MOTION;
      self->pointer = input->point;
      return llk_link_view_find_hovered (self) != self->hovered || self->dragged != LLK_LINK_NO_TILE;
    case LLK_INPUT_KEY_DOWN:
      press_key (self, input->control);
      return TRUE;
    case LLK_INPUT_FOCUS:
    case LLK_INPUT_BLUR:
      self->shows_cursor = input->type == LLK_INPUT_FOCUS;
      return TRUE;
    default:
      return FALSE;
    }
}
