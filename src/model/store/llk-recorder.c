#include "model/store/llk-recorder.h"

#include "model/store/llk-records-file.h"
#include "model/store/llk-store.h"

typedef struct
{
  LlkShelf *shelf;
  GSettings *preferences;
  GCancellable *praising;
} Recorder;

static void
stop_praising (Recorder *self)
{
  g_cancellable_cancel (self->praising);
  g_clear_object (&self->praising);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LlkRecords) records = llk_records_file_load_finish (result);
  g_autofree char *praise = NULL;
  GDate today;

  /* While writing fails, the newest record may be another game's. */
  if (records == NULL || llk_store_is_failing ())
    return;
  g_date_clear (&today, 1);
  g_date_set_time_t (&today, time (NULL));
  praise = llk_records_praise (records, &today);
  if (praise != NULL)
    llk_session_set_praise (llk_shelf_get_session (((Recorder *) data)->shelf), praise);
}

static void
on_retired (Recorder *self, const LlkMatch *match)
{
  g_autofree char *player = g_settings_get_string (self->preferences, "player-name");

  /* Its loss is in the records already. */
  if (match->went_on && match->summary.status != LLK_STATUS_WON)
    return;

  llk_records_file_append (match, player);
  if (llk_status_is_over (match->summary.status))
    {
      stop_praising (self);
      self->praising = g_cancellable_new ();
      llk_records_file_load (match->log->rules, self->praising, on_loaded, self);
    }
}

static void
on_changed (Recorder *self)
{
  if (llk_session_get_phase (llk_shelf_get_session (self->shelf)) != LLK_PHASE_OVER)
    stop_praising (self);
}

static void
recorder_free (gpointer data)
{
  Recorder *self = data;

  stop_praising (self);
  g_object_unref (self->preferences);
  g_free (self);
}

void
llk_recorder_attach (LlkShelf *shelf, GSettings *preferences)
{
  Recorder *self = g_memdup2 (&(Recorder){ shelf, g_object_ref (preferences) }, sizeof (Recorder));

  g_object_set_data_full (G_OBJECT (shelf), "llk-recorder", self, recorder_free);
  g_signal_connect_swapped (shelf, "retired", G_CALLBACK (on_retired), self);
  g_signal_connect_swapped (shelf, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (shelf, "switched", G_CALLBACK (stop_praising), self);
}
