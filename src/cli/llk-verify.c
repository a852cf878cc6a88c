#include "cli/llk-verify.h"

#include "core/llk-log-text.h"
#include "model/play/llk-import.h"

#include <glib/gi18n.h>

#define SUMMARY N_ ("Check a saved game or a replay against the rules")

static gpointer
parse (GBytes *bytes, GError **error)
{
  return llk_import_log (bytes, error);
}

static gboolean
run (char **argv, GError **error)
{
  static const LlkUsage usage = { "verify", "FILE", SUMMARY, "game.llk" };
  g_auto (GStrv) operands = llk_command_parse (&usage, NULL, argv, error);
  g_autoptr (LlkMatch) match =
      operands != NULL ? llk_command_load (operands[0], LLK_LOG_FILE_LIMIT, parse, error) : NULL;
  g_autofree char *text = NULL;
  const char *status = "playing";

  if (match == NULL)
    return FALSE;
  if (llk_status_is_over (match->summary.status))
    status = match->summary.status == LLK_STATUS_WON ? "won" : "lost";
  text = g_strdup_printf ("game: %s\nstatus: %s\nmoves: %u\ntime-ms: %" G_GINT64_FORMAT
                          "\nassisted: %s\nscore: %d\n",
                          match->log->rules->id, status, match->n_moves, match->time_ms,
                          match->assisted ? "yes" : "no", match->summary.score);
  return llk_command_print (text, error);
}

const LlkCommand llk_verify_command = { "verify", SUMMARY, run };
