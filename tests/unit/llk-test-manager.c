#include "llk-test-manager.h"

#include "core/llk-data-folder.h"
#include "games/link/board/llk-link-path.h"
#include "games/link/play/llk-link-rules.h"
#include "games/llk-games.h"
#include "model/activities/llk-activities.h"
#include "model/play/llk-autosaver.h"
#include "model/play/llk-recorder.h"
#include "model/store/llk-progress-migration.h"
#include "model/store/llk-settings.h"
#include "model/store/llk-write-queue.h"

#include <glib/gstdio.h>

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
settings_forget (void)
{
  reset (NULL);
  for (const LlkRules *const *rules = llk_games; *rules != NULL; rules++)
    reset ((*rules)->id);
}

void
settings_reset (void)
{
  g_autofree char *first = llk_data_folder_path ("progress", "progress.ini", NULL);
  g_autofree char *spare = llk_data_folder_path ("progress", "progress-spare.ini", NULL);

  settings_forget ();
  g_free (llk_write_queue_flush ());
  (void) g_unlink (first);
  (void) g_unlink (spare);
}

LlkProgress *
progress_open (void)
{
  char *problem = NULL;
  LlkProgress *progress;

  g_free (llk_write_queue_flush ());
  progress = llk_progress_new (&problem);
  g_assert_null (problem);
  g_assert_null (llk_progress_migration_run (progress));
  return progress;
}

int
progress_get (const char *activity, const char *key, gsize index)
{
  g_autoptr (LlkProgress) progress = progress_open ();
  const LlkProgressGroup group = llk_progress_read (progress, &llk_link_rules, activity);
  g_auto (GStrv) words = llk_progress_get_list (&group, key);

  return g_str_has_suffix (key, "-list") ? (int) g_strv_length (words)
                                         : llk_progress_get_number (&group, key, index);
}

static LlkGameManager *
make_manager (const LlkRules *rules)
{
  g_autoptr (GSettings) preferences = llk_settings_new (NULL);
  g_autoptr (LlkProgress) progress = progress_open ();

  return llk_activities_new_manager (rules, (const char *const[]){ NULL },
                                     &(LlkContext){ preferences, progress, manual_clock () });
}

static void
finish_writing (gpointer unused)
{
  g_assert_null (llk_write_queue_flush ());
}

LlkGameManager *
manager_new (const LlkRules *rules)
{
  LlkGameManager *manager = make_manager (rules);

  /* The test's folders are removed when it ends. */
  g_object_set_data_full (G_OBJECT (manager), "finish-writing", manager, finish_writing);
  return manager;
}

LlkGameManager *
manager_open (const LlkRules *rules)
{
  LlkGameManager *manager = make_manager (rules);

  llk_recorder_start (manager);
  llk_autosaver_start (manager);
  llk_game_manager_get_current (manager);
  return manager;
}

void
manager_quit (LlkGameManager *manager)
{
  llk_session_pause (manager_session (manager));
  g_object_unref (manager);
}

void
manager_close (LlkGameManager *manager)
{
  manager_quit (manager);
  g_assert_null (llk_write_queue_flush ());
}

LlkSession *
manager_session (LlkGameManager *manager)
{
  return llk_game_manager_get_current (manager)->session;
}

LlkResultText
manager_result (LlkGameManager *manager)
{
  return llk_result_text_make (llk_game_manager_get_current (manager), 0, (LlkOffer){ NULL });
}

LlkRival *
manager_rival (LlkGameManager *manager)
{
  g_autoptr (LlkRival) rival =
      g_list_model_get_item (G_LIST_MODEL (llk_session_get_rivals (manager_session (manager))), 0);

  return rival;
}

void
manager_resume (LlkGameManager *manager, const char *activity)
{
  llk_game_manager_play (manager,
                         &(LlkPlayRequest){ llk_game_manager_find (manager, activity), LLK_PLAY_RESUME });
  board_settle (manager_board (manager));
}

void
manager_play_day (LlkGameManager *manager, const char *date)
{
  g_autoptr (LlkOptions) choices = llk_options_new ();

  llk_options_set (choices, LLK_OPTION_DATE, date);
  llk_game_manager_play (manager, &(LlkPlayRequest){ llk_game_manager_find (manager, "daily"),
                                                     LLK_PLAY_NEW_IF_DIFFERENT, choices });
  board_settle (manager_board (manager));
}

LlkBoard *
manager_board (LlkGameManager *manager)
{
  return llk_session_get_board (manager_session (manager));
}

const LlkMatch *
manager_match (LlkGameManager *manager)
{
  return llk_board_get_match (manager_board (manager));
}

LlkPhase
manager_phase (LlkGameManager *manager)
{
  return llk_session_get_phase (manager_session (manager));
}

void
manager_act (LlkGameManager *manager, const char *name, const char *value)
{
  GAction *action = g_action_map_lookup_action (llk_game_manager_get_actions (manager), name);

  if (action == NULL)
    action = g_action_map_lookup_action (llk_game_manager_get_current (manager)->actions, name);
  g_assert_true (g_action_get_enabled (action));
  g_action_activate (action, value != NULL ? g_variant_new_string (value) : NULL);
  board_settle (manager_board (manager));
}

void
manager_link (LlkGameManager *manager, guint n_pairs)
{
  llk_session_resume (manager_session (manager));
  board_settle (manager_board (manager));
  while (n_pairs-- > 0)
    {
      const LlkLinkState *state = (const LlkLinkState *) manager_match (manager)->state;
      g_autoptr (GArray) line = state->proof != NULL ? llk_link_proof_follow (state->proof, state->field)
                                                     : llk_link_list_moves (state->field);
      const LlkMove move = llk_link_move_new (LLK_LINK_VERB_LINK, g_array_index (line, LlkLinkPair, 0));

      llk_session_submit (manager_session (manager), &move);
    }
}

guint
count_tiles (const LlkMatch *match)
{
  return ((const LlkLinkState *) match->state)->n_tiles;
}

void
manager_win (LlkGameManager *manager)
{
  board_settle (manager_board (manager));
  manager_link (manager, count_tiles (manager_match (manager)) / 2);
}
