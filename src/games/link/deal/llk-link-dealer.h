#pragma once

#include "games/link/deal/llk-link-deal.h"

/* The searches behind llk_link_deal() and llk_link_shuffle(), which say what they do. @pair_kinds is an array
 * of LlkLinkKind with an element for every pair of tiles, and gets shuffled. @band and @budget may be NULL.
 */
GArray *llk_link_dealer_deal (LlkLinkField *field, GArray *pair_kinds, const LlkLinkBand *band,
                              LlkRandom *random, LlkBudget *budget, GError **error);
GArray *llk_link_dealer_shuffle (LlkLinkField *field, GArray *pair_kinds, LlkRandom *random,
                                 LlkBudget *budget, GError **error);
