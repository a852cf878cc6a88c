#include "model/play/llk-errand.h"
#include "model/match/llk-rival-game.h"

void
llk_errand_deal (gpointer data, LlkBudget *budget)
{
  LlkErrand *errand = data;
  const LlkSkill *skill =
      llk_rules_find_skill (errand->rules, llk_options_get (errand->options, LLK_OPTION_RACE, NULL));
  g_autoptr (LlkNumbers) deal = errand->rules->deal (errand->options, errand->seed, budget, &errand->error);
  g_autoptr (LlkMatch) match =
      deal != NULL ? llk_match_new (errand->rules, errand->options, deal, LLK_ORIGIN_FRESH, &errand->error)
                   : NULL;
  g_autoptr (LlkMatch) rival =
      match != NULL && skill != NULL
          ? llk_rival_game_make (match->log, skill, errand->seed, budget, &errand->error)
          : NULL;

  if (rival != NULL)
    errand->match = llk_rival_game_race (rival, skill->id, "", LLK_ORIGIN_FRESH, &errand->error);
  else if (skill == NULL)
    errand->match = g_steal_pointer (&match);
}

void
llk_errand_prepare (gpointer data, LlkBudget *budget)
{
  LlkErrand *errand = data;

  errand->move.data =
      errand->rules->prepare (errand->state, &errand->move, errand->seed, budget, &errand->error);
}

void
llk_errand_free (gpointer data)
{
  LlkErrand *errand = data;

  g_clear_pointer (&errand->options, llk_options_free);
  g_clear_pointer (&errand->match, llk_match_free);
  g_clear_pointer (&errand->state, llk_state_free);
  llk_move_clear (&errand->move);
  g_clear_error (&errand->error);
  g_free (errand);
}
