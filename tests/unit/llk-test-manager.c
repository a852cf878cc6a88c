#include "llk-test-manager.h"

#include "games/link/board/llk-link-path.h"
#include "games/link/play/llk-link-rules.h"
#include "games/llk-games.h"
#include "model/play/llk-autosaver.h"
#include "model/play/llk-recorder.h"
#include "model/store/llk-settings.h"
#include "model/store/llk-stars-file.h"

static void
reset (const char *game)
{
  g_autoptr (GSettings) settings = llk_settings_new (game);
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (char **key = keys; *key != NULL; key++)
    g_settings_reset (settings, *key);
}

void
settings_reset (void)
{
  reset (NULL);
  for (const LlkRules *const *rules = llk_games; *rules != NULL; rules++)
    reset ((*rules)->id);
}

LlkGameManager *
manager_new (const LlkRules *rules)
{
  g_autoptr (GSettings) preferences = llk_settings_new (NULL);

  return llk_game_manager_new (rules, (const char *const[]){ NULL }, preferences);
}

LlkGameManager *
manager_open (const LlkRules *rules)
{
  g_autoptr (GSettings) preferences = llk_settings_new (NULL);
  LlkGameManager *manager = manager_new (rules);

  llk_stars_file_attach (manager);
  llk_recorder_attach (manager, preferences);
  llk_autosaver_attach (manager);
  llk_game_manager_get_session (manager);
  return manager;
}

void
manager_quit (LlkGameManager *manager)
{
  llk_session_pause (llk_game_manager_get_session (manager));
  g_object_unref (manager);
}

LlkBoard *
manager_board (LlkGameManager *manager)
{
  return llk_session_get_board (llk_game_manager_get_session (manager));
}

const LlkMatch *
manager_match (LlkGameManager *manager)
{
  return llk_board_get_match (manager_board (manager));
}

LlkPhase
manager_phase (LlkGameManager *manager)
{
  return llk_session_get_phase (llk_game_manager_get_session (manager));
}

void
manager_act (LlkGameManager *manager, const char *name, const char *value)
{
  GAction *action = g_action_map_lookup_action (llk_game_manager_get_actions (manager), name);

  if (action == NULL)
    action =
        g_action_map_lookup_action (llk_session_get_actions (llk_game_manager_get_session (manager)), name);
  g_assert_true (g_action_get_enabled (action));
  g_action_activate (action, value != NULL ? g_variant_new_string (value) : NULL);
  board_settle (manager_board (manager));
}

void
manager_link (LlkGameManager *manager, guint n_pairs)
{
  llk_session_resume (llk_game_manager_get_session (manager));
  board_settle (manager_board (manager));
  while (n_pairs-- > 0)
    {
      const LlkLinkState *state = (const LlkLinkState *) manager_match (manager)->state;
      g_autoptr (GArray) line = state->proof != NULL ? llk_link_proof_follow (state->proof, state->field)
                                                     : llk_link_list_moves (state->field);
      const LlkMove move = llk_link_move_new (LLK_LINK_VERB_LINK, g_array_index (line, LlkLinkPair, 0));

      llk_board_play (manager_board (manager), &move);
    }
}

guint
count_tiles (const LlkMatch *match)
{
  return ((const LlkLinkState *) match->state)->n_tiles;
}
