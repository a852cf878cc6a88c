#pragma once

#include "core/llk-rules.h"

/* From a player's options or file to a deal: LlkRules' deal() and read_board(). */
LlkNumbers *llk_link_setup_deal (LlkOptions *options, guint64 seed, LlkBudget *budget, GError **error);
LlkNumbers *llk_link_setup_read_board (GBytes *bytes, LlkOptions *options, GError **error);
