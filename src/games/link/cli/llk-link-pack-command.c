#include "games/link/cli/llk-link-commands.h"
#include "games/link/play/llk-link-packs.h"

#include <glib/gi18n.h>

static gpointer
parse_pack (GBytes *bytes, char **note, GError **error)
{
  return llk_link_packs.read (bytes, error);
}

static void
note_level (const char *path, int number, const LlkPackLevel *level, const char *text)
{
  g_autofree char *name = llk_pack_name_level (number, level->title);
  /* Translators: a level's name, its place in a file, and a sentence that is about it. */
  g_autofree char *note = g_strdup_printf (_ ("%s (line %u): %s"), name, level->line, text);

  llk_command_note (path, note);
}

gboolean
llk_link_run_pack (char **operands, GString *out, GError **error)
{
  static const char *const words[] = {
    [LLK_VERDICT_UNKNOWN] = "unknown", [LLK_VERDICT_WINNABLE] = "winnable", [LLK_VERDICT_LOST] = "lost"
  };
  g_autoptr (GPtrArray) levels = llk_command_load (operands[0], LLK_PACK_FILE_LIMIT, parse_pack, error);
  guint n_unproved = 0;

  if (levels == NULL)
    return FALSE;
  for (guint i = 0; i < levels->len; i++)
    {
      const LlkPackLevel *level = levels->pdata[i];
      g_auto (LlkPackProof) proof = llk_link_packs.prove (level->deal, NULL);
      g_autofree char *line = g_strdup_printf ("%u %s\n", i + 1, words[proof.verdict]);

      if (!llk_command_print (line, error))
        return FALSE;
      if (level->note != NULL)
        note_level (operands[0], (int) i + 1, level, level->note);
      if (proof.deal == NULL)
        note_level (operands[0], (int) i + 1, level, _ (proof.reason));
      n_unproved += proof.deal == NULL;
    }
  if (n_unproved > 0)
    g_set_error (error, LLK_GAME_ERROR, LLK_GAME_ERROR_ILLEGAL,
                 ngettext ("%u level is left out", "%u levels are left out", n_unproved), n_unproved);
  return n_unproved == 0;
}
