#include "model/activities/llk-activities.h"

#include "model/activities/llk-rewards.h"
#include "model/llk-activity-list.h"
#include "model/play/llk-option-actions.h"

LlkGameManager *
llk_activities_new_manager (const LlkRules *rules, const char *const *style_keys, const LlkContext *context)
{
  static const LlkActivityType *const types[] = { LLK_ACTIVITY_LIST, NULL };
  LlkGameManager *manager = llk_game_manager_new (rules, types, context);

  llk_option_actions_add (manager, style_keys);
  llk_rewards_guard_settings (manager);
  return manager;
}
