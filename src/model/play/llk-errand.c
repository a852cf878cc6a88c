#include "model/play/llk-errand.h"

void
llk_order_deal (gpointer data, LlkBudget *budget)
{
  LlkOrder *order = data;
  g_autoptr (LlkNumbers) deal = order->rules->deal (order->options, order->seed, budget, &order->error);

  if (deal != NULL)
    order->match = llk_match_new (order->rules, order->options, deal, LLK_ORIGIN_FRESH, &order->error);
}

void
llk_order_prepare (gpointer data, LlkBudget *budget)
{
  LlkOrder *order = data;

  order->move.data = order->rules->prepare (order->state, &order->move, order->seed, budget, &order->error);
}

void
llk_order_free (gpointer data)
{
  LlkOrder *order = data;

  g_clear_pointer (&order->options, llk_options_free);
  g_clear_pointer (&order->match, llk_match_free);
  g_clear_pointer (&order->state, llk_state_free);
  llk_move_clear (&order->move);
  g_clear_error (&order->error);
  g_free (order);
}
