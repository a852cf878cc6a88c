#include "model/play/llk-settings.h"
#include "ui/dialogs/llk-chooser.h"
#include "ui/dialogs/llk-custom-dialog.h"
#include "ui/screens/llk-page-private.h"

static GSimpleAction *
find_action (LlkPage *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name));
}

static void
on_new_game (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  llk_page_new_game (self);
}

static void
on_restart (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LlkPage *self = data;

  llk_board_restart (self->board);
  llk_page_resume (self);
}

static void
on_go_back (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LlkPage *self = data;
  const LlkLog *log;

  llk_board_go_back (self->board);
  llk_page_resume (self);

  /* The menu goes back with the game. */
  log = llk_board_get_match (self->board)->log;
  if (log->origin == LLK_ORIGIN_FRESH || log->origin == LLK_ORIGIN_RESTART)
    llk_settings_write (self->settings, log->rules->option_keys, log->options);
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  llk_board_undo (LLK_PAGE (data)->board);
  llk_page_resume (data);
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  llk_board_redo (LLK_PAGE (data)->board);
}

static void
on_shuffle (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  llk_board_play_verb (LLK_PAGE (data)->board, "shuffle");
}

static void
on_status (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  llk_page_say_status (self, TRUE);
}

static void
on_choose (GSimpleAction *action, GVariant *key, gpointer self)
{
  llk_chooser_present (self, g_variant_get_string (key, NULL));
}

static void
on_pause (GSimpleAction *action, GVariant *state, gpointer data)
{
  (g_variant_get_boolean (state) ? llk_page_pause : llk_page_resume) (data);
}

gboolean
llk_page_apply_choice (LlkPage *self, const char *key)
{
  const LlkRules *rules = self->game->rules;
  g_autoptr (LlkOptions) before = llk_settings_read (self->settings, rules->option_keys);
  g_autoptr (LlkOptions) after = llk_options_copy (before);
  gboolean changed = FALSE;

  if (rules->choose != NULL)
    rules->choose (after, key);
  llk_settings_write (self->settings, rules->option_keys, after);
  for (const char *const *other = rules->option_keys; *other != NULL; other++)
    changed |= !llk_options_is (after, *other, llk_options_get (before, *other, NULL));
  return changed;
}

/* A fresh deal's options leave out what does not matter to it. */
static gboolean
is_being_played (const LlkMatch *match, const char *key, const LlkOptions *chosen)
{
  const char *value = llk_options_get (chosen, key, NULL);

  return g_strcmp0 (llk_options_get (match->log->options, key,
                                     match->log->origin == LLK_ORIGIN_FRESH ? value : NULL),
                    value)
         == 0;
}

static void
on_setting_chosen (GSimpleAction *action, GVariant *value, LlkPage *self)
{
  const char *name = g_action_get_name (G_ACTION (action));
  const LlkMatch *match = llk_board_get_match (self->board);
  g_autoptr (GSettingsSchemaKey) key = llk_settings_find_key (self->settings, name);
  g_autoptr (LlkOptions) chosen = NULL;
  g_autoptr (GVariant) old = g_settings_get_value (self->settings, name);
  gboolean is_new_choice;

  if (!g_settings_schema_key_range_check (key, value))
    return;
  g_settings_set_value (self->settings, name, value);
  if (!g_strv_contains (self->game->rules->option_keys, name))
    return;

  is_new_choice = llk_page_apply_choice (self, name) || !g_variant_equal (old, value);

  /* Choosing again what is being played costs nobody their game. */
  chosen = llk_settings_read (self->settings, self->game->rules->option_keys);
  if (is_new_choice || match == NULL || llk_board_get_busy (self->board)
      || !is_being_played (match, name, chosen))
    llk_page_new_game (self);
}

static void
on_difficulty (GSimpleAction *action, GVariant *value, LlkPage *self)
{
  if (self->game->custom != NULL && g_str_equal (g_variant_get_string (value, NULL), "custom"))
    llk_custom_dialog_present (self);
  else
    g_action_change_state (G_ACTION (action), value);
}

static void
on_setting_changed (LlkPage *self, const char *key)
{
  g_autoptr (GVariant) value = g_settings_get_value (self->settings, key);

  if (find_action (self, key) != NULL)
    g_simple_action_set_state (find_action (self, key), value);
}

static void
add_setting_actions (LlkPage *self, const char *const *keys)
{
  for (; *keys != NULL; keys++)
    {
      g_autoptr (GVariant) value = g_settings_get_value (self->settings, *keys);
      const gboolean is_switch = g_variant_is_of_type (value, G_VARIANT_TYPE_BOOLEAN);
      g_autoptr (GSimpleAction) action = NULL;

      if (!is_switch && !g_variant_is_of_type (value, G_VARIANT_TYPE_STRING))
        continue;
      action = g_simple_action_new_stateful (*keys, is_switch ? NULL : G_VARIANT_TYPE_STRING, value);
      g_signal_connect_object (action, "change-state", G_CALLBACK (on_setting_chosen), self,
                               G_CONNECT_DEFAULT);
      g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (action));
    }
}

void
llk_page_init_actions (LlkPage *self)
{
  static const GActionEntry entries[] = {
    { "new-game", on_new_game }, { "restart", on_restart },    { "previous-game", on_go_back },
    { "undo", on_undo },         { "redo", on_redo },          { "shuffle", on_shuffle },
    { "status", on_status },     { "choose", on_choose, "s" }, { "pause", NULL, NULL, "false", on_pause },
  };

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries), self);

  g_signal_connect_swapped (self->settings, "changed", G_CALLBACK (on_setting_changed), self);
  add_setting_actions (self, self->game->rules->option_keys);
  add_setting_actions (self, self->game->style_keys);
  g_signal_connect_object (find_action (self, "difficulty"), "activate", G_CALLBACK (on_difficulty), self,
                           G_CONNECT_DEFAULT);
}

void
llk_page_update_actions (LlkPage *self)
{
  const LlkMatch *match = llk_board_get_match (self->board);
  const gboolean open = match != NULL && self->cover == LLK_COVER_NONE;
  const struct
  {
    const char *name;
    gboolean enabled;
  } states[] = {
    { "restart", match != NULL && !self->welcoming },
    { "previous-game", llk_board_can_go_back (self->board) },
    { "status", open },
    { "undo", open && llk_match_can_undo (match) },
    { "redo", open && llk_match_can_redo (match) },
    { "hint", open && match->summary.allows_hint },
    { "show-me", open && match->summary.allows_hint && match->summary.allows_undo },
    { "rewind", open && match->summary.allows_rewind && llk_match_can_undo (match) },
    { "shuffle", open && match->summary.allows_shuffle },
    { "pause", (open && !llk_status_is_over (match->summary.status)) || self->cover == LLK_COVER_PAUSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (states); i++)
    g_simple_action_set_enabled (find_action (self, states[i].name), states[i].enabled);
  g_simple_action_set_state (find_action (self, "pause"),
                             g_variant_new_boolean (self->cover == LLK_COVER_PAUSE));
}

gboolean
llk_page_has_use_for (LlkPage *self, const char *action)
{
  const LlkRules *rules = self->game->rules;
  guint verb;

  if (g_str_equal (action, "win.shuffle"))
    return llk_rules_find_verb (rules, "shuffle", &verb);
  if (g_str_equal (action, "win.hint"))
    return rules->think != NULL;
  return !rules->real_time || !(g_str_equal (action, "win.undo") || g_str_equal (action, "win.redo"));
}
