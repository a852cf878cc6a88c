#include "games/link/levels/llk-link-careless.h"

/* The unit of work is one pair tested in a playout. */
#define WORK_A_NODE 55
#define WORK_A_SETUP 300
#define WORK_A_MOVE 6

LlkLinkPlayer *
llk_link_careless_start (const LlkLinkField *field, LlkBudget *budget)
{
  llk_budget_spend (budget, (WORK_A_SETUP + 4 * field->width * field->height) / WORK_A_NODE);
  return llk_link_player_new (field);
}

LlkLinkPlayout
llk_link_careless_play (LlkLinkPlayer *player, const LlkLinkField *field, LlkRandom *random,
                        LlkBudget *budget)
{
  const LlkLinkPlayout playout = llk_link_player_play (player, random);
  const gint64 work_a_move = field->marks != NULL ? field->width * field->height : WORK_A_MOVE;

  llk_budget_spend (budget, 1 + ((gint64) playout.n_tries + playout.n_moves * work_a_move) / WORK_A_NODE);
  return playout;
}
