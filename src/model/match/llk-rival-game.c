#include "model/match/llk-rival-game.h"

#include "model/match/llk-challenge.h"

#include <glib/gi18n.h>

gboolean
llk_rival_game_can_be (const LlkMatch *match)
{
  return match->summary.status == LLK_STATUS_WON && match->summary.goal > 0 && !match->summary.is_puzzle
         && match->n_moves > 0 && match->n_moves <= LLK_CHALLENGE_MAX_MOVES && match->time_ms > 0
         && match->time_ms <= G_MAXUINT32;
}

/* Where the first moves completed the deal, they are part of it now, and so are refused. */
LlkMatch *
llk_rival_game_new (const LlkMatch *win, GError **error)
{
  const LlkRules *rules = win->log->rules;
  g_autoptr (LlkOptions) options = llk_options_copy_without_race (win->log->options);
  g_autoptr (LlkNumbers) deal = llk_match_get_whole_deal (win);
  g_autoptr (LlkMatch) rival = llk_match_new (rules, options, deal, LLK_ORIGIN_FRESH, NULL);
  const LlkEvent *event;

  if (llk_log_count_help (win->log, LLK_HELP_HINT) + llk_log_count_help (win->log, LLK_HELP_UNDO)
          + llk_log_count_help (win->log, LLK_HELP_OTHER)
      > 0)
    llk_match_apply (rival, &(LlkEvent){ LLK_EVENT_HELP }, NULL);
  for (guint i = 0; (event = llk_match_get_step (win, i)) != NULL; i++)
    if (rules->verbs[event->move.verb].help != LLK_HELP_HINT)
      llk_match_apply (
          rival, &(LlkEvent){ LLK_EVENT_MOVE, MAX (event->time_ms, rival->time_ms), event->move }, NULL);
  if (win->time_ms > rival->time_ms)
    llk_match_apply (rival, &(LlkEvent){ LLK_EVENT_CLOCK, win->time_ms }, NULL);
  if (llk_rival_game_can_be (rival))
    return g_steal_pointer (&rival);
  llk_impossible (error, _ ("This game cannot be raced"));
  return NULL;
}

LlkMatch *
llk_rival_game_make (const LlkLog *log, const LlkSkill *skill, guint64 seed, LlkBudget *budget,
                     GError **error)
{
  const LlkRules *rules = log->rules;
  g_autoptr (LlkOptions) options = llk_options_copy_without_race (log->options);
  g_autoptr (LlkLog) game = llk_log_new (rules, options, log->deal, LLK_ORIGIN_FRESH);
  g_autoptr (LlkState) state = rules->start (options, log->deal, error);

  if (state == NULL)
    return NULL;
  if (rules->summarize (state).goal == 0)
    {
      llk_impossible (error, _ ("This game cannot be raced"));
      return NULL;
    }
  return rules->racing->play (game, state, skill - rules->racing->skills, seed, budget, error)
             ? llk_match_new_from_log (game, error)
             : NULL;
}

LlkMatch *
llk_rival_game_race (const LlkMatch *rival, const char *kind, const char *name, LlkOrigin origin,
                     GError **error)
{
  g_autoptr (LlkOptions) options = llk_options_copy (rival->log->options);
  g_autofree char *code = llk_challenge_encode (rival, name);
  g_autofree char *name_again = NULL;
  g_autoptr (LlkMatch) again = llk_challenge_decode (code, &name_again, NULL);

  if (again == NULL)
    {
      llk_impossible (error, _ ("This game is too long to race"));
      return NULL;
    }
  llk_options_set (options, LLK_OPTION_RACE, kind);
  llk_options_set (options, LLK_OPTION_RIVAL, code);
  return llk_match_new (rival->log->rules, options, rival->log->deal, origin, error);
}
