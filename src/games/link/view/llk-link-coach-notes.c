/* Shows the coach's notes on the board, and puts them into words. */

#include "games/link/coach/llk-link-losing-move.h"
#include "games/link/view/llk-link-view.h"

#include <glib/gi18n.h>

#define MAX_SPOKEN_CELLS 8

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

static gboolean
has_role (const LlkLinkView *self, guint32 role)
{
  return llk_link_count_role (self->roles, role) > 0;
}

static char *
advise (const LlkLinkView *self, LlkLinkPair better)
{
  const LlkLinkKind right = llk_link_field_get (self->state->field, better.from);
  const LlkLinkKind wrong = llk_link_field_get (self->state->field, self->mistake.from);
  g_autofree char *right_name = llk_link_view_name_kind (self, right);
  g_autofree char *wrong_name = llk_link_view_name_kind (self, wrong);

  if (right == wrong)
    /* Translators: %s names a tile's picture, such as Cat, and cannot be inflected. One pair of such tiles
     * has stars, and the other has crosses. A sentence that starts with "Otherwise" follows. Keep both short.
     */
    return g_strdup_printf (_ ("Link the starred “%s” pair, not the crossed one."), right_name);
  /* Translators: each %s names a tile's picture, such as Cat, and cannot be inflected. One pair has stars,
   * and the other has crosses. A sentence that starts with "Otherwise" follows. Keep both short. */
  return g_strdup_printf (_ ("Link the starred “%s” pair, not the crossed “%s”."), right_name, wrong_name);
}

/* The pictures of the ringed tiles, of which there must be some. */
static char *
list_ringed (const LlkLinkView *self)
{
  const LlkLinkKind *kinds = self->state->field->kinds;
  LlkLinkKind found[3] = { LLK_LINK_EMPTY };
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;
  guint n_found = 0;

  for (guint i = 0; i < self->roles->len && n_found < G_N_ELEMENTS (found); i++)
    if ((llk_numbers_get (self->roles, i) & LLK_LINK_ROLE_RINGED) != 0 && kinds[i] != found[0]
        && kinds[i] != found[1])
      found[n_found++] = kinds[i];
  first = llk_link_view_name_kind (self, found[0]);
  second = llk_link_view_name_kind (self, found[1]);
  if (n_found == 1)
    /* Translators: a tile's picture, such as Cat. It completes "Otherwise you trap the ringed tiles (%s)."
     * and the like. */
    return g_strdup_printf (C_ ("pictures", "“%s”"), first);
  if (n_found == 2)
    return g_strdup_printf (C_ ("pictures", "“%s” and “%s”"), first, second);
  /* Translators: the other tiles are ringed too. */
  return g_strdup_printf (C_ ("pictures", "“%s” and others"), first);
}

/* What follows the crossed pair. */
static char *
warn (const LlkLinkView *self)
{
  g_autofree char *ringed = has_role (self, LLK_LINK_ROLE_RINGED) ? list_ringed (self) : NULL;

  if (has_role (self, LLK_LINK_ROLE_BY_FUSE))
    /* Translators: %s names one or more pictures in quotes, such as “Cat” and “Dog”,
     * whose tiles have rings round them. */
    return g_strdup_printf (_ ("Otherwise a fuse runs out on the ringed %s."), ringed);
  if (has_role (self, LLK_LINK_ROLE_BY_LOCKS))
    /* Translators: as in "Otherwise you trap the ringed tiles (%s)." */
    return g_strdup_printf (_ ("Otherwise locks trap the ringed tiles (%s)."), ringed);
  if (has_role (self, LLK_LINK_ROLE_BY_ICE))
    /* Translators: as in "Otherwise you trap the ringed tiles (%s)." */
    return g_strdup_printf (_ ("Otherwise ice traps the ringed tiles (%s)."), ringed);
  if (has_role (self, LLK_LINK_ROLE_BY_SLIDING))
    /* Translators: as in "Otherwise you trap the ringed tiles (%s)." The tiles slide or fall after each link.
     */
    return g_strdup_printf (_ ("Otherwise sliding traps the ringed tiles (%s)."), ringed);
  if (ringed != NULL)
    /* Translators: %s names one or more pictures in quotes, such as “Cat” and “Dog”,
     * whose tiles have rings round them. A trapped tile can never be linked. */
    return g_strdup_printf (_ ("Otherwise you trap the ringed tiles (%s)."), ringed);
  return g_strdup (_ ("Otherwise you get stuck, however you play."));
}

static char *
explain_mistake (const LlkLinkView *self, LlkLinkPair better)
{
  g_autofree char *advice = advise (self, better);
  g_autofree char *warning = warn (self);

  return g_strjoin (" ", advice, warning, NULL);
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

  caption.title = explain_mistake (self, (LlkLinkPair){ instead[0], instead[1] });
  spoken = g_string_new (caption.title);
  append_cells (spoken, self, _ ("The starred pair:"), LLK_LINK_ROLE_INSTEAD);
  g_string_append_printf (spoken, "\n%s %s. %s.", _ ("The crossed pair:"), from, to);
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
  caption.title = g_strdup_printf (ngettext ("This move took %d s. You could link the %u highlighted pair.",
                                             "This move took %d s. You could link the %u highlighted pairs.",
                                             self->shown_pairs->len),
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
