#pragma once

#include "core/llk-rules.h"
#include "games/link/deal/llk-link-deal.h"

typedef enum
{
  LLK_LINK_MODE_RELAXED,
  LLK_LINK_MODE_ARCADE,
  LLK_LINK_MODE_PRACTICE,
  LLK_LINK_MODE_DAILY,
} LlkLinkMode;

extern const char *const llk_link_mode_ids[];

/* The level that @options name, or else the default. */
const LlkLinkLevel *llk_link_setup_get_level (const LlkOptions *options);

/* Options with no mode are relaxed. A daily deal must have its date. */
gboolean llk_link_setup_check_mode (const LlkOptions *options, LlkLinkMode *mode, GError **error);

/* From a player's options or file to a deal: LlkRules' choose(), deal() and read_board(). */
void llk_link_setup_choose (LlkOptions *options, const char *key);
LlkNumbers *llk_link_setup_deal (LlkOptions *options, guint64 seed, LlkBudget *budget, GError **error);
LlkNumbers *llk_link_setup_read_board (GBytes *bytes, LlkOptions *options, GError **error);
