#pragma once

#include "core/llk-budget.h"
#include "games/link/solve/llk-link-playout.h"

/* Careless playouts that are paid for in nodes. */

LlkLinkPlayer *llk_link_careless_start (const LlkLinkField *field, LlkBudget *budget);

/* @player was started on @field. The playout is finished even if @budget runs out. */
LlkLinkPlayout llk_link_careless_play (LlkLinkPlayer *player, const LlkLinkField *field, LlkRandom *random,
                                       LlkBudget *budget);

/* What llk_link_field_remove() costs on @field, in nodes. */
static inline gint64
llk_link_removal_nodes (const LlkLinkField *field)
{
  return 1 + field->width * field->height / 100;
}
