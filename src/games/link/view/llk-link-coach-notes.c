/* Shows the coach's notes on the board, and puts them into words. */

#include "games/link/coach/llk-link-losing-move.h"
#include "games/link/view/llk-link-view.h"

#include <glib/gi18n.h>

#define MAX_SPOKEN_CELLS 8

guint32
llk_link_view_get_role (const LlkLinkView *self, LlkCell cell)
{
  return self->roles != NULL ? llk_numbers_get (self->roles, llk_link_field_index (self->state->field, cell))
                             : 0;
}

/* Adds a sentence that names the first cells with @role, after @label. */
static void
append_cells (GString *text, const LlkLinkView *self, const char *label, guint32 role)
{
  guint n_named = 0;

  for (guint i = 0; i < self->roles->len && n_named < MAX_SPOKEN_CELLS; i++)
    if ((llk_numbers_get (self->roles, i) & role) != 0)
      {
        g_autofree char *name =
            llk_view_name_cell (&self->parent, llk_link_field_cell (self->state->field, (int) i));

        g_string_append_printf (text, "%s%s %s.", n_named == 0 ? "\n" : "", n_named == 0 ? label : "", name);
        n_named++;
      }
}

static char *
explain_mistake (const LlkLinkView *self)
{
  const guint n_stranded = llk_link_count_role (self->roles, LLK_LINK_ROLE_RINGED);
  const guint n_left = llk_link_count_role (self->roles, LLK_LINK_ROLE_LEFT_OVER);

  if (llk_link_count_role (self->roles, LLK_LINK_ROLE_LATE) > 0)
    return g_strdup (_ (
        "After the red pair, the ringed fuse can never be linked in time; the starred pair keeps the win."));
  if (n_stranded > 0)
    return g_strdup_printf (
        ngettext (
            "After the red pair, the %u ringed tile can never be linked; the starred pair keeps the win.",
            "After the red pair, the %u ringed tiles can never be linked; the starred pair keeps the win.",
            n_stranded),
        n_stranded);
  if (n_left > 0)
    return g_strdup_printf (
        ngettext (
            "After the red pair every way gets stuck, the longest found with %u blue tile left; the starred pair keeps the win.",
            "After the red pair every way gets stuck, the longest found with %u blue tiles left; the starred pair keeps the win.",
            n_left),
        n_left);
  return g_strdup (_ ("After the red pair every way gets stuck; the starred pair keeps the win."));
}

static LlkCaption
show_mistake (LlkLinkView *self, const LlkNote *note)
{
  const LlkView *view = &self->parent;
  g_autofree char *from = llk_view_name_cell (view, llk_move_get_cell (&note->move, 0));
  g_autofree char *to = llk_view_name_cell (view, llk_move_get_cell (&note->move, 2));
  LlkCell instead[2] = { 0 };
  LlkCaption caption = { NULL };
  GString *spoken;

  self->roles = g_array_ref (note->numbers);
  self->has_mistake = TRUE;
  self->mistake = llk_link_move_get_pair (&note->move);
  self->parent.cursor = self->mistake.from;
  for (guint i = 0, n_found = 0; i < self->roles->len && n_found < 2; i++)
    if ((llk_numbers_get (self->roles, i) & LLK_LINK_ROLE_INSTEAD) != 0)
      instead[n_found++] = llk_link_field_cell (self->state->field, (int) i);
  self->shown_pairs = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (LlkLinkPair)),
                                           &(LlkLinkPair){ instead[0], instead[1] }, 1);

  caption.title = explain_mistake (self);
  spoken = g_string_new (caption.title);
  g_string_append_printf (spoken, "\n%s %s. %s.", _ ("The red pair:"), from, to);
  append_cells (spoken, self, _ ("The starred pair:"), LLK_LINK_ROLE_INSTEAD);
  append_cells (spoken, self, _ ("Ringed:"), LLK_LINK_ROLE_RINGED);
  caption.spoken = g_string_free (spoken, FALSE);
  return caption;
}

static LlkCaption
show_search (LlkLinkView *self, const LlkNote *note)
{
  const LlkLinkField *field = self->state->field;
  LlkCaption caption = { NULL };
  GString *spoken;

  self->shown_pairs = llk_link_list_moves (field);
  self->roles = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (guint32)), field->width * field->height);
  for (guint i = 0; i < self->shown_pairs->len; i++)
    {
      const LlkLinkPair pair = g_array_index (self->shown_pairs, LlkLinkPair, i);

      g_array_index (self->roles, guint32, llk_link_field_index (field, pair.from)) = LLK_LINK_ROLE_INSTEAD;
      g_array_index (self->roles, guint32, llk_link_field_index (field, pair.to)) = LLK_LINK_ROLE_INSTEAD;
    }
  caption.title =
      g_strdup_printf (ngettext ("A search of %d s: %u pair was there.",
                                 "A search of %d s: %u pairs were there.", self->shown_pairs->len),
                       (int) (note->ms / 1000), self->shown_pairs->len);
  spoken = g_string_new (caption.title);
  append_cells (spoken, self, "", LLK_LINK_ROLE_INSTEAD);
  caption.spoken = g_string_free (spoken, FALSE);
  return caption;
}

LlkCaption
llk_link_view_show_note (LlkView *view, const LlkNote *note)
{
  LlkLinkView *self = (LlkLinkView *) view;

  self->has_mistake &= self->roles == NULL;
  g_clear_pointer (&self->roles, g_array_unref);
  g_clear_pointer (&self->shown_pairs, g_array_unref);
  if (note == NULL)
    return (LlkCaption){ NULL };
  return note->type == LLK_NOTE_MISTAKE ? show_mistake (self, note) : show_search (self, note);
}
