#include "games/link/cli/llk-link-commands.h"
#include "games/link/formats/llk-link-moves-file.h"
#include "games/link/solve/llk-link-solver.h"

#include <glib/gi18n.h>

#define DEFAULT_BUDGET_MS 1000

static void
note_odd_kind (const char *path, const LlkLinkFile *file)
{
  const LlkLinkKind kind = llk_link_find_odd_kind (file->field);
  g_autofree char *note = NULL;

  if (kind == LLK_LINK_EMPTY)
    return;
  note = g_strdup_printf (_ ("There is an odd number of “%s” tiles, so one will always be left"),
                          (const char *) g_ptr_array_index (file->words, kind - 1));
  llk_command_note (path, note);
}

static char *
solve_to_text (const LlkLinkField *field, guint budget_ms)
{
  LlkBudget budget = llk_budget_of_ms (budget_ms);
  g_autoptr (GArray) line = NULL;
  g_autofree char *moves = NULL;
  const LlkVerdict verdict = llk_link_solve (field, 0, &budget, &line);

  if (verdict != LLK_VERDICT_WINNABLE)
    return g_strdup (verdict == LLK_VERDICT_LOST ? "lost\n" : "unknown\n");
  moves = llk_link_moves_to_text (line);
  return g_strconcat ("winnable\n", moves, NULL);
}

gboolean
llk_link_run_solve (char **argv, GError **error)
{
  static const LlkUsage usage = { "link solve", "FILE", LLK_LINK_SOLVE_SUMMARY,
                                  "board.txt --budget-ms 5000 > moves.txt" };
  g_autofree char *budget = NULL;
  const GOptionEntry entries[] = {
    { "budget-ms", 0, 0, G_OPTION_ARG_STRING, &budget,
      N_ ("How many milliseconds to search before answering “unknown”; the default is 1000"), "N" },
    { NULL },
  };
  g_auto (GStrv) paths = llk_command_parse (&usage, entries, argv, error);
  guint budget_ms = DEFAULT_BUDGET_MS;
  g_autoptr (LlkLinkFile) file = NULL;
  g_autofree char *text = NULL;

  if (paths == NULL || !llk_command_parse_number ("--budget-ms", budget, 0, G_MAXINT, &budget_ms, error))
    return FALSE;
  file = llk_link_load_board (paths[0], error);
  if (file == NULL)
    return FALSE;
  note_odd_kind (paths[0], file);
  text = solve_to_text (file->field, budget_ms);
  return llk_command_print (text, error);
}
