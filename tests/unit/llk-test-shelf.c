#include "llk-test-shelf.h"

#include "games/link/board/llk-link-path.h"
#include "games/link/play/llk-link-rules.h"
#include "games/llk-games.h"
#include "model/play/llk-settings.h"
#include "model/store/llk-keeper.h"
#include "model/store/llk-recorder.h"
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

LlkShelf *
shelf_new (const LlkRules *rules)
{
  g_autoptr (GSettings) preferences = llk_settings_new (NULL);

  return llk_shelf_new (rules, (const char *const[]){ NULL }, preferences);
}

LlkShelf *
shelf_open (const LlkRules *rules)
{
  g_autoptr (GSettings) preferences = llk_settings_new (NULL);
  LlkShelf *shelf = shelf_new (rules);

  llk_stars_file_attach (shelf);
  llk_recorder_attach (shelf, preferences);
  llk_keeper_attach (shelf);
  llk_shelf_get_session (shelf);
  return shelf;
}

void
shelf_quit (LlkShelf *shelf)
{
  llk_session_pause (llk_shelf_get_session (shelf));
  g_object_unref (shelf);
}

LlkBoard *
shelf_board (LlkShelf *shelf)
{
  return llk_session_get_board (llk_shelf_get_session (shelf));
}

const LlkMatch *
shelf_match (LlkShelf *shelf)
{
  return llk_board_get_match (shelf_board (shelf));
}

LlkPhase
shelf_phase (LlkShelf *shelf)
{
  return llk_session_get_phase (llk_shelf_get_session (shelf));
}

void
shelf_act (LlkShelf *shelf, const char *name, const char *value)
{
  GAction *action = g_action_map_lookup_action (llk_shelf_get_actions (shelf), name);

  if (action == NULL)
    action = g_action_map_lookup_action (llk_session_get_actions (llk_shelf_get_session (shelf)), name);
  g_assert_true (g_action_get_enabled (action));
  g_action_activate (action, value != NULL ? g_variant_new_string (value) : NULL);
  board_settle (shelf_board (shelf));
}

void
shelf_link (LlkShelf *shelf, guint n_pairs)
{
  llk_session_resume (llk_shelf_get_session (shelf));
  board_settle (shelf_board (shelf));
  while (n_pairs-- > 0)
    {
      const LlkLinkState *state = (const LlkLinkState *) shelf_match (shelf)->state;
      g_autoptr (GArray) line = state->proof != NULL ? llk_link_proof_follow (state->proof, state->field)
                                                     : llk_link_list_moves (state->field);
      const LlkMove move = llk_link_move_new (LLK_LINK_VERB_LINK, g_array_index (line, LlkLinkPair, 0));

      llk_board_play (shelf_board (shelf), &move);
    }
}

guint
count_tiles (const LlkMatch *match)
{
  return ((const LlkLinkState *) match->state)->n_tiles;
}
