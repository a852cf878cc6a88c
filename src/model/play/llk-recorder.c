#include "model/play/llk-recorder.h"

#include "model/store/llk-records-file.h"
#include "model/store/llk-write-queue.h"

typedef struct
{
  LlkGameManager *manager;
  const LlkContext *context;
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
find_target (const LlkRecords *records, const LlkMatch *match, gint64 now)
{
  g_autofree char *id = llk_group_from_match (match, now);
  const LlkRecordGroup *group = llk_records_find_group (records, id);
  const LlkRecord *best = group != NULL ? llk_record_group_get_best (group) : NULL;

  return (LlkStanding){ .has_best = best != NULL,
                        .best = best != NULL ? llk_record_get_value (best) : 0,
                        .clean_wins = group != NULL ? group->clean_streak : 0 };
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LlkRecords) records = llk_records_file_load_finish (result);
  Recorder *self = data;
  LlkActivity *current;
  LlkStanding standing;
  GDate today;

  if (records == NULL)
    return;
  g_clear_object (&self->loading);
  current = llk_game_manager_get_current (self->manager);
  today = llk_clock_get_today (self->context->clock);
  /* While writing fails, the newest record may be another game's. */
  if (self->is_for_result && !llk_write_queue_is_failing ())
    standing = llk_records_get_standing (records, &today);
  else
    standing = find_target (records, llk_activity_get_match (current),
                            llk_clock_get_unix_time (self->context->clock));
  standing.is_known = TRUE;
  standing.is_final = self->is_for_result;
  llk_session_set_standing (current->session, &standing);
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
  g_autofree char *player = g_settings_get_string (self->context->preferences, "player-name");

  /* Its loss is in the records already. */
  if (match->went_on && match->summary.status != LLK_STATUS_WON)
    return;
  if (match->summary.is_endless)
    return;

  llk_records_file_append (match, player, llk_clock_get_unix_time (self->context->clock));
  if (llk_match_is_over (match))
    load (self, TRUE);
}

/* A game for a score shows the best one while it is played. Any other needs its run of wins by the time that
 * it ends, to choose the result's buttons. */
static void
on_changed (Recorder *self)
{
  LlkSession *session = llk_game_manager_get_current (self->manager)->session;
  const LlkMatch *match = llk_board_get_match (llk_session_get_board (session));
  const LlkPhase phase = llk_session_get_phase (session);

  if (phase != LLK_PHASE_OVER && self->is_for_result)
    stop_loading (self);
  if (match != NULL && (match->summary.ranking == LLK_RANK_BY_SCORE || match->n_moves > 0)
      && phase == LLK_PHASE_PLAYING && !llk_session_get_standing (session)->is_known && self->loading == NULL)
    load (self, FALSE);
}

static void
recorder_free (gpointer data)
{
  Recorder *self = data;

  stop_loading (self);
  g_free (self);
}

void
llk_recorder_start (LlkGameManager *manager)
{
  Recorder *self =
      g_memdup2 (&(Recorder){ manager, llk_game_manager_get_context (manager) }, sizeof (Recorder));

  g_object_set_data_full (G_OBJECT (manager), "llk-recorder", self, recorder_free);
  g_signal_connect_swapped (manager, "retired", G_CALLBACK (on_retired), self);
  g_signal_connect_swapped (manager, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (manager, "switched", G_CALLBACK (stop_loading), self);
}
