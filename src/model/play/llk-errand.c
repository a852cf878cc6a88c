#include "model/play/llk-errand.h"

void
llk_errand_deal (gpointer data, LlkBudget *budget)
{
  LlkErrand *errand = data;
  g_autoptr (LlkNumbers) deal = errand->rules->deal (errand->options, errand->seed, budget, &errand->error);

  if (deal != NULL)
    errand->match = llk_match_new (errand->rules, errand->options, deal, LLK_ORIGIN_FRESH, &errand->error);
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
