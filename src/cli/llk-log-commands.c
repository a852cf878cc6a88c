#include "cli/llk-log-commands.h"

#include "core/llk-log-text.h"
#include "core/llk-random.h"
#include "model/match/llk-import.h"
#include "model/match/llk-rival-game.h"

#include <glib/gi18n.h>

#define VERIFY_SUMMARY N_ ("Check a saved game or a replay against the rules")
#define RIVAL_SUMMARY N_ ("Write the replay of a computer that plays the same deal")

static gpointer
parse (GBytes *bytes, GError **error)
{
  return llk_import_log (bytes, error);
}

static gboolean
run_verify (char **argv, GError **error)
{
  static const LlkUsage usage = { "verify", "FILE", VERIFY_SUMMARY, "game.llk" };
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

static gboolean
run_rival (char **argv, GError **error)
{
  static const LlkUsage usage = { "rival", "FILE", RIVAL_SUMMARY, "game.llk --skill sharp > rival.llk" };
  g_autofree char *skill_id = NULL;
  g_autofree char *seed_text = NULL;
  const GOptionEntry entries[] = {
    { "skill", 0, 0, G_OPTION_ARG_STRING, &skill_id, N_ ("gentle, steady, sharp or master"), "S" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text, N_ ("A number that gives the same result every time"),
      "N" },
    { NULL },
  };
  g_auto (GStrv) operands = llk_command_parse (&usage, entries, argv, error);
  LlkBudget budget = llk_budget_of_nodes (G_MAXINT64);
  guint64 seed = llk_random_fresh_seed ();
  g_autoptr (LlkMatch) match = NULL;
  g_autoptr (LlkMatch) rival = NULL;
  g_autofree char *text = NULL;
  const LlkSkill *skill;

  if (operands != NULL && llk_command_parse_seed (seed_text, &seed, error))
    match = llk_command_load (operands[0], LLK_LOG_FILE_LIMIT, parse, error);
  if (match == NULL)
    return FALSE;
  if (match->log->rules->racing == NULL)
    return llk_impossible (error, _ ("%s has no computer rival"), _ (match->log->rules->title));
  skill = llk_rules_find_skill (match->log->rules, skill_id);
  if (skill == NULL)
    return llk_command_refuse (error, _ ("--skill must be gentle, steady, sharp or master"));
  rival = llk_rival_game_make (match->log, skill, seed, &budget, error);
  text = rival != NULL ? llk_log_to_text (rival->log, rival->time_ms) : NULL;
  return text != NULL && llk_command_print (text, error);
}

const LlkCommand llk_log_commands[] = {
  { "verify", VERIFY_SUMMARY, run_verify },
  { "rival", RIVAL_SUMMARY, run_rival },
  { NULL },
};
