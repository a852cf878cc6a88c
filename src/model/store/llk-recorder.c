#include "model/store/llk-recorder.h"

#include "model/store/llk-records-file.h"

struct _LlkRecorder
{
  GObject parent_instance;

  char *player;
  GCancellable *praising;
};

G_DEFINE_FINAL_TYPE (LlkRecorder, llk_recorder, G_TYPE_OBJECT)

static guint praised_signal;

static void
stop_praising (LlkRecorder *self)
{
  g_cancellable_cancel (self->praising);
  g_clear_object (&self->praising);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr (LlkRecords) records = llk_records_file_load_finish (result);
  g_autofree char *praise = NULL;
  GDate today;

  if (records == NULL)
    return;
  g_date_clear (&today, 1);
  g_date_set_time_t (&today, time (NULL));
  praise = llk_records_praise (records, &today);
  if (praise != NULL)
    g_signal_emit (self, praised_signal, 0, praise);
}

static void
on_retired (LlkRecorder *self, const LlkMatch *match)
{
  const gboolean is_over = llk_status_is_over (match->summary.status);

  /* Its loss is in the records already. */
  if (match->went_on && match->summary.status != LLK_STATUS_WON)
    return;

  llk_records_file_append (match, self->player);
  if (is_over)
    {
      stop_praising (self);
      self->praising = g_cancellable_new ();
      llk_records_file_load (match->log->rules->id, self->praising, on_loaded, self);
    }
}

static void
on_changed (LlkRecorder *self, const LlkChange *change)
{
  if (change->cause == LLK_CAUSE_STARTED || !llk_status_is_over (change->summary->status))
    stop_praising (self);
}

void
llk_recorder_set_player (LlkRecorder *self, const char *player)
{
  g_free (self->player);
  self->player = g_strdup (player);
}

static void
llk_recorder_finalize (GObject *object)
{
  LlkRecorder *self = LLK_RECORDER (object);

  stop_praising (self);
  g_free (self->player);
  G_OBJECT_CLASS (llk_recorder_parent_class)->finalize (object);
}

static void
llk_recorder_class_init (LlkRecorderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = llk_recorder_finalize;
  praised_signal = g_signal_new ("praised", LLK_TYPE_RECORDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
llk_recorder_init (LlkRecorder *self)
{
  self->player = g_strdup ("");
}

LlkRecorder *
llk_recorder_new (LlkBoard *board)
{
  LlkRecorder *self = g_object_new (LLK_TYPE_RECORDER, NULL);

  g_signal_connect_object (board, "retired", G_CALLBACK (on_retired), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  return self;
}
