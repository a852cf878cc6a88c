/* Puts the editor's verdict into words. */

#include "core/llk-text.h"
#include "editor/llk-editor-view.h"

#include <glib/gi18n.h>

#define MAX_SPOKEN_CELLS 6

static char *
list_ringed (const LlkView *view, const LlkEditor *editor)
{
  const LlkLinkField *field = editor->draft->field;
  GString *text = g_string_new (NULL);
  guint n_named = 0;

  for (int i = 0; i < field->width * field->height && n_named < MAX_SPOKEN_CELLS; i++)
    if (editor->check->is_ringed[i])
      {
        g_autofree char *name = llk_view_name_cell (view, llk_link_field_cell (field, i));

        g_string_append_printf (text, "%s %s.", n_named++ == 0 ? _ ("Ringed:") : "", name);
      }
  return g_string_free (text, FALSE);
}

static char *
give_reason (const LlkDraftCheck *check)
{
  return g_strjoin (" ", _ (check->reason), _ (check->remedy), NULL);
}

static LlkCaption
describe_winnable (const LlkEditor *editor)
{
  const LlkDraftCheck *check = editor->check;
  const guint n_tiles = llk_link_field_count_tiles (editor->draft->field);
  g_autofree char *tiles = g_strdup_printf (ngettext ("%u tile", "%u tiles", n_tiles), n_tiles);
  /* Translators: how often a player who links any pair, without thought, clears a board. */
  g_autofree char *wins = g_strdup_printf (_ ("Careless play wins %d%% of the time."), check->wins);
  const gboolean is_filled = llk_draft_equal (editor->draft, check->filled);

  return (LlkCaption){ LLK_JOIN (" · ", _ ("Can Be Cleared"),
                                 llk_link_name_difficulty (llk_draft_rate (check->wins)), tiles),
                       g_strdup (is_filled ? wins : _ ("Use Fill to choose how hard it is.")) };
}

LlkCaption
llk_editor_describe_verdict (const LlkView *view)
{
  const LlkEditor *editor = ((const LlkEditorView *) view)->editor;
  const LlkDraftCheck *check = editor->check;
  g_autofree char *ringed = check != NULL ? list_ringed (view, editor) : NULL;
  g_autofree char *sentences = NULL;
  LlkCaption caption;

  if (check == NULL)
    caption = (LlkCaption){ g_strdup (_ ("Not Yet Known")),
                            g_strdup (editor->is_filling ? _ ("Filling…") : _ ("Checking…")) };
  else if (check->verdict == LLK_VERDICT_WINNABLE)
    caption = describe_winnable (editor);
  else if (check->verdict == LLK_VERDICT_LOST)
    caption = (LlkCaption){ g_strdup (_ ("Cannot Be Cleared")), give_reason (check) };
  else if (llk_link_field_count_tiles (editor->draft->field) == 0)
    caption = (LlkCaption){ g_strdup (_ ("No Tiles Yet")), give_reason (check) };
  else
    caption = (LlkCaption){ g_strdup (_ ("Not Yet Known")), give_reason (check) };
  sentences = LLK_JOIN (" ", caption.body, ringed);
  caption.spoken = g_strjoin (". ", caption.title, sentences, NULL);
  return caption;
}
