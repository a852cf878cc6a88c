#include "cli/llk-log-commands.h"

#include "core/llk-log-text.h"
#include "model/match/llk-import-export.h"
#include "model/match/llk-rival-game.h"

#include <glib/gi18n.h>

/* The options, as typed. */
static struct
{
  char *skill;
  char *seed;
} args;

static gpointer
parse (GBytes *bytes, char **note, GError **error)
{
  return llk_import_log (bytes, error);
}

static gboolean
run_verify (char **operands, GString *out, GError **error)
{
  g_autoptr (LlkMatch) match = llk_command_load (operands[0], LLK_LOG_FILE_LIMIT, parse, error);
  const char *status = "playing";

  if (match == NULL)
    return FALSE;
  if (llk_status_is_over (match->summary.status))
    status = match->summary.status == LLK_STATUS_WON ? "won" : "lost";
  g_string_printf (
      out, "game: %s\nstatus: %s\nmoves: %u\ntime-ms: %" G_GINT64_FORMAT "\nassisted: %s\nscore: %d\n",
      match->log->rules->id, status, match->n_moves, match->time_ms, match->assisted ? "yes" : "no",
      match->summary.score);
  return TRUE;
}

static const GOptionEntry rival_options[] = {
  { "skill", 0, 0, G_OPTION_ARG_STRING, &args.skill, N_ ("gentle, steady, sharp or master"), "S" },
  { "seed", 0, 0, G_OPTION_ARG_STRING, &args.seed, N_ ("A number that gives the same result every time"),
    "N" },
  { NULL },
};

static gboolean
run_rival (char **operands, GString *out, GError **error)
{
  LlkBudget budget = llk_budget_of_nodes (G_MAXINT64);
  g_autoptr (LlkMatch) match = NULL;
  g_autoptr (LlkMatch) rival = NULL;
  g_autofree char *text = NULL;
  const LlkSkill *skill;
  LlkRandom random;

  if (llk_command_parse_seed (args.seed, &random, error))
    match = llk_command_load (operands[0], LLK_LOG_FILE_LIMIT, parse, error);
  if (match == NULL)
    return FALSE;
  if (match->log->rules->racing == NULL)
    return llk_impossible (error, _ ("%s has no computer rival"), _ (match->log->rules->title));
  skill = llk_rules_find_skill (match->log->rules, args.skill);
  if (skill == NULL)
    return llk_command_refuse (error, _ ("--skill must be gentle, steady, sharp or master"));
  rival = llk_rival_game_make (match->log, skill, random.state, &budget, error);
  text = rival != NULL ? llk_log_to_text (rival->log, rival->time_ms) : NULL;
  return text != NULL && llk_command_print (text, error);
}

const LlkCommand llk_log_commands[] = {
  { "verify", "FILE", N_ ("Check a saved game or a recording against the rules"), "game.llk", NULL,
    run_verify },
  { "rival", "FILE", N_ ("Write the recording of a computer that plays the same board"),
    "game.llk --skill sharp > rival.llk", rival_options, run_rival },
  { NULL },
};
