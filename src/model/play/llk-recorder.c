#include "model/play/llk-recorder.h"

#include "core/llk-locale.h"
#include "model/store/llk-records-file.h"
#include "model/store/llk-write-queue.h"

typedef struct
{
  LlkGameManager *manager;
  GSettings *preferences;
  GCancellable *loading;
  gboolean is_for_result;
} Recorder;

static void
stop_loading (Recorder *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
}

static LlkStanding
find_target (const LlkRecords *records, const LlkMatch *match)
{
  g_autofree char *id = llk_group_from_match (match, g_get_real_time () / G_USEC_PER_SEC);
  const LlkRecordGroup *group = llk_records_find_group (records, id);
  const LlkRecord *best = group != NULL ? llk_record_group_get_best (group) : NULL;

  return (LlkStanding){ .has_best = best != NULL, .best = best != NULL ? llk_record_get_value (best) : 0 };
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LlkRecords) records = llk_records_file_load_finish (result);
  const GDate today = llk_date_today ();
  Recorder *self = data;
  LlkStanding standing;

  if (records == NULL)
    return;
  g_clear_object (&self->loading);
  /* While writing fails, the newest record may be another game's. */
  standing = self->is_for_result && !llk_write_queue_is_failing ()
                 ? llk_records_get_standing (records, &today)
                 : find_target (records, llk_game_manager_get_match (self->manager, NULL));
  standing.is_known = TRUE;
  llk_session_set_standing (llk_game_manager_get_session (self->manager), &standing);
}

static void
load (Recorder *self, gboolean is_for_result)
{
  stop_loading (self);
  self->is_for_result = is_for_result;
  self->loading = g_cancellable_new ();
  llk_records_file_load (llk_game_manager_get_rules (self->manager), self->loading, on_loaded, self);
}

static void
on_retired (Recorder *self, const LlkMatch *match)
{
  g_autofree char *player = g_settings_get_string (self->preferences, "player-name");

  /* Its loss is in the records already. */
  if (match->went_on && match->summary.status != LLK_STATUS_WON)
    return;
  if (match->summary.is_endless)
    return;

  llk_records_file_append (match, player);
  if (llk_status_is_over (match->summary.status))
    load (self, TRUE);
}

/* A game for a score shows the best one while it is played. */
static void
on_changed (Recorder *self)
{
  LlkSession *session = llk_game_manager_get_session (self->manager);
  const LlkMatch *match = llk_game_manager_get_match (self->manager, NULL);
  const LlkPhase phase = llk_session_get_phase (session);

  if (phase != LLK_PHASE_OVER && self->is_for_result)
    stop_loading (self);
  if (match != NULL && match->summary.ranking == LLK_RANK_BY_SCORE && phase == LLK_PHASE_PLAYING
      && !llk_session_get_standing (session)->is_known && self->loading == NULL)
    load (self, FALSE);
}

static void
recorder_free (gpointer data)
{
  Recorder *self = data;

  stop_loading (self);
  g_object_unref (self->preferences);
  g_free (self);
}

void
llk_recorder_attach (LlkGameManager *manager, GSettings *preferences)
{
  Recorder *self = g_memdup2 (&(Recorder){ manager, g_object_ref (preferences) }, sizeof (Recorder));

  g_object_set_data_full (G_OBJECT (manager), "llk-recorder", self, recorder_free);
  g_signal_connect_swapped (manager, "retired", G_CALLBACK (on_retired), self);
  g_signal_connect_swapped (manager, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (manager, "switched", G_CALLBACK (stop_loading), self);
}
