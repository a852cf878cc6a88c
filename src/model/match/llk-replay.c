#include "model/match/llk-replay.h"

#include "core/llk-signal.h"

/* How long a position is shown when the game's clock was not running, as before the first move. */
#define LINGER_MS 700

#define MAX_SNAPSHOTS 48
#define MAX_SNAPSHOT_STEPS 6000000 /* each snapshot lists the steps before it */
#define MIN_SNAPSHOT_SPACING 128

struct _LlkReplay
{
  GObject parent_instance;

  LlkLog *log;
  gint64 *moments;      /* the position of each event, strictly rising */
  GPtrArray *snapshots; /* LlkMatch before every spacing-th event, each with an empty log to save memory */
  guint spacing;

  LlkMatch *match; /* its log holds the events played so far */
  gint64 position;
  double fraction; /* of a millisecond, not yet in the position */
  double speed;
  gboolean playing;
};

G_DEFINE_FINAL_TYPE (LlkReplay, llk_replay, G_TYPE_OBJECT)

static guint changed_signal;

guint
llk_replay_count_played (LlkReplay *self)
{
  return self->match->log->events->len;
}

/* How many events lie at or before @position. */
static guint
count_due (const LlkReplay *self, gint64 position)
{
  guint low = 0;
  guint high = self->log->events->len;

  while (low < high)
    {
      const guint middle = low + (high - low) / 2;

      if (self->moments[middle] <= position)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

static void
take_snapshot (LlkReplay *self)
{
  g_autoptr (LlkLog) empty = llk_log_copy_without_events (self->log);
  LlkMatch bare = *self->match;

  bare.log = empty;
  g_ptr_array_add (self->snapshots, llk_match_copy (&bare));
}

static void
restore_snapshot (LlkReplay *self, guint index)
{
  llk_match_free (self->match);
  self->match = llk_match_copy (self->snapshots->pdata[index]);
  for (guint i = 0; i < index * self->spacing; i++)
    llk_log_append (self->match->log, llk_log_get (self->log, i));
}

static void
emit_changed (LlkReplay *self, LlkCause cause, const LlkMove *move)
{
  const LlkChange change = llk_match_describe (self->match, cause, move);

  g_signal_emit (self, changed_signal, 0, &change);
}

static void
play_event (LlkReplay *self, const LlkEvent *event, gboolean shown)
{
  if (llk_match_advance (self->match, event->time_ms) && shown)
    emit_changed (self, LLK_CAUSE_TIME, NULL);
  llk_match_apply (self->match, event, NULL);
  if (shown && event->type == LLK_EVENT_MOVE)
    emit_changed (self, LLK_CAUSE_MOVED, &event->move);
  else if (shown && (event->type == LLK_EVENT_UNDO || event->type == LLK_EVENT_REDO))
    emit_changed (self, event->type == LLK_EVENT_UNDO ? LLK_CAUSE_UNDONE : LLK_CAUSE_REDONE, NULL);
}

static void
run_to (LlkReplay *self, gint64 position, gboolean shown)
{
  const guint due = count_due (self, position);
  gint64 time_ms;

  self->position = position;
  for (guint i = llk_replay_count_played (self); i < due; i++)
    play_event (self, llk_log_get (self->log, i), shown);
  if (due == self->log->events->len)
    {
      self->playing = FALSE;
      return;
    }

  time_ms = due > 0 ? llk_log_get (self->log, due - 1)->time_ms + position - self->moments[due - 1]
                    : self->log->checkpoint.time_ms + position;
  if (llk_match_advance (self->match, MIN (time_ms, llk_log_get (self->log, due)->time_ms)) && shown)
    emit_changed (self, LLK_CAUSE_TIME, NULL);
}

void
llk_replay_advance_until (LlkReplay *self, gint64 elapsed_us, gint64 limit)
{
  gint64 whole;

  if (!self->playing || elapsed_us <= 0)
    return;
  self->fraction += (double) elapsed_us * self->speed / 1000;
  whole = (gint64) self->fraction;
  self->fraction -= (double) whole;
  run_to (self, MIN (self->position + whole, CLAMP (limit, self->position, llk_replay_get_length (self))),
          TRUE);
}

void
llk_replay_advance (LlkReplay *self, gint64 elapsed_us)
{
  llk_replay_advance_until (self, elapsed_us, G_MAXINT64);
}

void
llk_replay_seek (LlkReplay *self, gint64 position)
{
  const gint64 target = CLAMP (position, 0, llk_replay_get_length (self));
  const guint nearest = MIN (count_due (self, target) / self->spacing, self->snapshots->len - 1);

  if (target < self->position || nearest * self->spacing > llk_replay_count_played (self))
    restore_snapshot (self, nearest);
  run_to (self, target, FALSE);
  emit_changed (self, LLK_CAUSE_STARTED, NULL);
}

void
llk_replay_step (LlkReplay *self, gboolean forward)
{
  const guint played = llk_replay_count_played (self);

  if (!forward)
    llk_replay_seek (self, played >= 2 ? self->moments[played - 2] : 0);
  else if (played < self->log->events->len)
    run_to (self, self->moments[played], TRUE);
}

LlkMatch *
llk_replay_branch (LlkReplay *self)
{
  LlkMatch *branch = llk_match_copy (self->match);

  llk_match_set_origin (branch, LLK_ORIGIN_REPLAY);
  return branch;
}

const LlkMatch *
llk_replay_get_match (LlkReplay *self)
{
  return self->match;
}

gint64
llk_replay_get_position (LlkReplay *self)
{
  return self->position;
}

guint
llk_replay_count_events (LlkReplay *self)
{
  return self->log->events->len;
}

gint64
llk_replay_locate (LlkReplay *self, guint n_events)
{
  return n_events > 0 ? self->moments[n_events - 1] : 0;
}

gint64
llk_replay_get_length (LlkReplay *self)
{
  return llk_replay_locate (self, self->log->events->len);
}

gboolean
llk_replay_get_playing (LlkReplay *self)
{
  return self->playing;
}

void
llk_replay_set_playing (LlkReplay *self, gboolean playing)
{
  if (playing && self->position == llk_replay_get_length (self))
    llk_replay_seek (self, 0);
  self->playing = playing && self->position < llk_replay_get_length (self);
}

void
llk_replay_set_speed (LlkReplay *self, double speed)
{
  g_return_if_fail (speed > 0);

  self->speed = speed;
}

static void
llk_replay_finalize (GObject *object)
{
  LlkReplay *self = LLK_REPLAY (object);

  llk_log_free (self->log);
  llk_match_free (self->match);
  g_ptr_array_unref (self->snapshots);
  g_free (self->moments);
  G_OBJECT_CLASS (llk_replay_parent_class)->finalize (object);
}

static void
llk_replay_class_init (LlkReplayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = llk_replay_finalize;
  changed_signal = llk_signal_new (klass, "changed", G_TYPE_POINTER);
}

static void
llk_replay_init (LlkReplay *self)
{
  self->snapshots = g_ptr_array_new_with_free_func ((GDestroyNotify) llk_match_free);
  self->speed = 1;
}

/* Plays the log once, to place its events and take the snapshots. */
static void
look_through (LlkReplay *self)
{
  const guint n_snapshots = CLAMP (MAX_SNAPSHOT_STEPS / (self->log->events->len + 1), 1, MAX_SNAPSHOTS);
  gint64 moment = 0;

  self->moments = g_new (gint64, self->log->events->len);
  self->spacing = MAX (MIN_SNAPSHOT_SPACING, self->log->events->len / n_snapshots);
  take_snapshot (self);
  for (guint i = 0; i < self->log->events->len; i++)
    {
      const LlkEvent *event = llk_log_get (self->log, i);
      const gint64 least = self->match->summary.status == LLK_STATUS_PLAYING ? 1 : LINGER_MS;
      const gint64 before_ms = self->match->time_ms;

      play_event (self, event, FALSE);
      moment += MAX (least, self->match->time_ms - before_ms);
      self->moments[i] = moment;
      if ((i + 1) % self->spacing == 0)
        take_snapshot (self);
    }
  restore_snapshot (self, 0);
}

LlkReplay *
llk_replay_new (const LlkMatch *match)
{
  LlkReplay *self = g_object_new (LLK_TYPE_REPLAY, NULL);
  const LlkLog *log = match->log;

  self->log = llk_log_copy (log);
  if (match->time_ms > llk_log_get_end_ms (log))
    llk_log_append (self->log, &(LlkEvent){ .type = LLK_EVENT_CLOCK, .time_ms = match->time_ms });
  self->match = llk_match_new_before_events (log, NULL);
  look_through (self);
  return self;
}
