/* The keys that find tiles and read them out, for a player who cannot take in the board at a glance. */

#include "games/link/view/llk-link-view.h"

#include <glib/gi18n.h>

static LlkLinkKind
get_kind (const LlkLinkView *self, LlkCell cell)
{
  return llk_link_field_get (self->state->field, cell);
}

/* The selected tile's cell, or else the cursor. */
static LlkCell
get_subject (const LlkLinkView *self)
{
  return self->selected != LLK_LINK_NO_TILE ? self->sprites.all[self->selected].cell : self->parent.cursor;
}

/* Moves the cursor on in reading order, to a tile that equals the subject. With no tile to go by, any will
 * do: late in a game most cells are empty. */
static gboolean
go_to_equal (LlkLinkView *self, gboolean must_link)
{
  const LlkLinkField *field = self->state->field;
  const int n_cells = field->width * field->height;
  const int start = llk_link_field_index (field, self->parent.cursor);
  const LlkCell subject = get_subject (self);
  const LlkLinkKind kind = get_kind (self, subject);

  for (int offset = 1; offset <= n_cells; offset++)
    {
      const LlkCell cell = llk_link_field_cell (field, (start + offset) % n_cells);

      if (!llk_link_is_tile (get_kind (self, cell)) || llk_cell_equal (cell, subject)
          || (llk_link_is_tile (kind) && get_kind (self, cell) != kind)
          || (must_link && !llk_link_find_path (field, subject, cell, NULL)))
        continue;
      llk_view_move_cursor (&self->parent, cell);
      return TRUE;
    }
  return FALSE;
}

void
llk_link_view_go_to_next (LlkLinkView *self)
{
  const LlkLinkPair hint = self->state->hint;
  const LlkCell subject = get_subject (self);

  if (self->state->has_hint && !self->went_to_partner && llk_link_pair_holds (hint, subject))
    {
      self->went_to_partner = TRUE;
      llk_view_move_cursor (&self->parent, llk_cell_equal (subject, hint.from) ? hint.to : hint.from);
    }
  else
    go_to_equal (self, FALSE);
}

void
llk_link_view_go_to_match (LlkLinkView *self)
{
  const LlkView *view = &self->parent;
  const LlkLinkField *field = self->state->field;
  const LlkCell subject = get_subject (self);
  g_autofree char *name = llk_link_view_name_kind (self, get_kind (self, subject));

  if (self->room_faces != NULL)
    {
      llk_view_say (view, LLK_VOICE_SHOWN, "%s", _ ("This key counts as help, so it is off in a room"));
      return;
    }
  if (!llk_link_is_tile (get_kind (self, subject)))
    {
      llk_view_say (view, LLK_VOICE_SHOWN, "%s", _ ("Select a tile first"));
      return;
    }
  llk_view_note_help (view);
  if (go_to_equal (self, TRUE))
    self->selected = field->ids[llk_link_field_index (field, subject)];
  else
    {
      llk_view_sound (view, "refuse");
      /* Translators: %s is a tile's picture, such as "Cat". */
      llk_view_say (view, LLK_VOICE_SHOWN, _ ("%s cannot be linked yet"), name);
    }
}

char *
llk_link_view_describe_status (const LlkView *view)
{
  const LlkLinkView *self = (const LlkLinkView *) view;
  g_autofree char *size = llk_view_describe_size (view);
  g_autofree char *name = NULL;
  g_autofree char *selected = NULL;

  if (self->selected != LLK_LINK_NO_TILE)
    {
      name = llk_view_name_cell (view, get_subject (self));
      /* Translators: %s is a tile, such as "Cat", or with its place: "Cat, row 2, column 5". */
      selected = g_strdup_printf (_ ("Selected %s."), name);
    }
  return g_strjoin (" ", size, selected, NULL);
}
