/* The names of the movements, and of the stages that are called after them. */

#include "games/link/view/llk-link-view.h"

#include <glib/gi18n.h>

static const char *const rule_titles[LLK_LINK_N_RULES] = {
  [LLK_LINK_RULE_STILL] = N_ ("Still"),
  [LLK_LINK_RULE_DOWN] = N_ ("Down"),
  [LLK_LINK_RULE_UP] = N_ ("Up"),
  [LLK_LINK_RULE_LEFT] = N_ ("Left"),
  [LLK_LINK_RULE_RIGHT] = N_ ("Right"),
  [LLK_LINK_RULE_APART_V] = N_ ("Apart Vertically"),
  [LLK_LINK_RULE_APART_H] = N_ ("Apart Horizontally"),
  [LLK_LINK_RULE_TOGETHER_V] = N_ ("Together Vertically"),
  [LLK_LINK_RULE_TOGETHER_H] = N_ ("Together Horizontally"),
  [LLK_LINK_RULE_SHEAR_H] = N_ ("Two-Way Rows"),
  [LLK_LINK_RULE_SHEAR_V] = N_ ("Two-Way Columns"),
  [LLK_LINK_RULE_OUTWARD] = N_ ("Outward"),
  [LLK_LINK_RULE_INWARD] = N_ ("Inward"),
};

const char *
llk_link_name_rule (LlkLinkRule rule)
{
  return _ (rule_titles[rule]);
}

char *
llk_link_name_stage (int stage)
{
  const char *rule = llk_link_name_rule (llk_link_stage_get_rule (stage));

  if (stage == LLK_LINK_N_STAGES)
    /* Translators: the last stage of Arcade and its movement. */
    return g_strdup_printf (_ ("Final Stage: %s"), rule);
  /* Translators: an arcade stage and its movement, such as "Stage 2: Down". */
  return g_strdup_printf (_ ("Stage %d: %s"), stage, rule);
}
