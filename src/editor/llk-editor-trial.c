#include "editor/llk-editor-trial.h"

#include "model/activities/llk-result-text.h"

#include <glib/gi18n.h>

static const char *
name_way_back (LlkActivity *self)
{
  return _ ("Back to Editor");
}

static void
describe_result (LlkActivity *self, LlkResultText *text)
{
  text->main = (LlkOffer){ name_way_back (self), "win.new-game" };
  text->second = (LlkOffer){ _ ("Try Again"), "win.restart" };
}

LlkActivity *
llk_editor_trial_new (LlkGameManager *manager)
{
  static const LlkActivityType type = { .id = "test",
                                        .marker = "test",
                                        .policy = { .restart_is_fresh = TRUE, .is_trial = TRUE },
                                        .name_new_game = name_way_back,
                                        .describe_result = describe_result };
  LlkActivity *activity = llk_activity_new (&type, type.id, llk_game_manager_get_rules (manager),
                                            llk_game_manager_get_context (manager),
                                            llk_game_manager_get_settings (manager), manager);
  g_autoptr (GSimpleAction) way_back = g_simple_action_new ("new-game", NULL);

  g_action_map_add_action (activity->actions, G_ACTION (way_back));
  return activity;
}
