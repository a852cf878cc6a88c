#include "model/play/llk-option-actions.h"

#include "model/store/llk-settings.h"

static void
choose_option (LlkGameManager *manager, const char *key, const char *value)
{
  g_autoptr (LlkOptions) choices = llk_options_new ();
  LlkPlayRequest request = { llk_game_manager_find_for_choice (manager, key, value),
                             LLK_PLAY_NEW_IF_DIFFERENT, choices };

  if (request.activity == NULL)
    return;
  if (llk_activity_judge_choice (request.activity, key, value) == LLK_CHOICE_DEALS)
    request.kind = LLK_PLAY_NEW;
  llk_options_set (choices, key, value);
  llk_game_manager_play (manager, &request);
}

static void
on_change_state (GAction *action, GVariant *value, LlkGameManager *manager)
{
  GSettings *settings = llk_game_manager_get_settings (manager);
  const char *name = g_action_get_name (action);
  g_autoptr (GSettingsSchemaKey) key = llk_settings_find_key (settings, name);
  g_autofree char *text = llk_settings_to_text (value);

  if (!g_settings_schema_key_range_check (key, value))
    return;
  if (g_str_equal (name, LLK_OPTION_MODE))
    llk_game_manager_play (
        manager, &(LlkPlayRequest){ llk_game_manager_find (manager, text), LLK_PLAY_NEW_UNLESS_UNDER_WAY });
  else if (g_strv_contains (llk_game_manager_get_rules (manager)->option_keys, name))
    choose_option (manager, name, text);
  else
    g_settings_set_value (settings, name, value);
}

static void
set_state (LlkGameManager *manager, const char *name, GVariant *state)
{
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (llk_game_manager_get_actions (manager), name)), state);
}

static void
show_difficulty (LlkGameManager *manager)
{
  char *difficulty = llk_activity_get_difficulty (llk_game_manager_get_current (manager));

  set_state (manager, LLK_OPTION_DIFFICULTY, g_variant_new_take_string (difficulty));
}

static void
on_setting_changed (LlkGameManager *manager, const char *key, GSettings *settings)
{
  g_autoptr (GVariant) value = g_settings_get_value (settings, key);

  if (!g_str_equal (key, LLK_OPTION_DIFFICULTY)
      && g_action_map_lookup_action (llk_game_manager_get_actions (manager), key) != NULL)
    set_state (manager, key, value);
}

/* The difficulty is the current activity's, so it is known only from now on. */
static void
on_opened (LlkGameManager *manager)
{
  g_signal_connect_object (llk_game_manager_get_settings (manager), "changed", G_CALLBACK (show_difficulty),
                           manager, G_CONNECT_SWAPPED);
  g_signal_connect (manager, "switched", G_CALLBACK (show_difficulty), NULL);
  show_difficulty (manager);
}

static void
add_actions (LlkGameManager *manager, const char *const *keys)
{
  for (; *keys != NULL; keys++)
    {
      g_autoptr (GVariant) value = g_settings_get_value (llk_game_manager_get_settings (manager), *keys);
      const gboolean is_switch = g_variant_is_of_type (value, G_VARIANT_TYPE_BOOLEAN);
      g_autoptr (GSimpleAction) action = NULL;

      if (!is_switch && !g_variant_is_of_type (value, G_VARIANT_TYPE_STRING))
        continue;
      action = g_simple_action_new_stateful (*keys, is_switch ? NULL : G_VARIANT_TYPE_STRING, value);
      g_signal_connect (action, "change-state", G_CALLBACK (on_change_state), manager);
      g_action_map_add_action (llk_game_manager_get_actions (manager), G_ACTION (action));
    }
}

void
llk_option_actions_add (LlkGameManager *manager, const char *const *style_keys)
{
  g_signal_connect_object (llk_game_manager_get_settings (manager), "changed",
                           G_CALLBACK (on_setting_changed), manager, G_CONNECT_SWAPPED);
  g_signal_connect_after (manager, "opening", G_CALLBACK (on_opened), NULL);
  add_actions (manager, llk_game_manager_get_rules (manager)->option_keys);
  add_actions (manager, style_keys);
}
