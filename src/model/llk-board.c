#include "model/llk-board.h"

#include "core/llk-random.h"
#include "model/llk-job.h"
#include "model/llk-order.h"

/* How late a real-time game may be before its clock stops to wait for the program. */
#define MAX_LAG_MS 100

struct _LlkBoard
{
  GObject parent_instance;

  const LlkRules *rules;
  LlkMatch *match;
  LlkMatch *previous;
  gboolean paused;
  gint64 running_since; /* the monotonic time at which the clock read match->time_ms, or 0 when stopped */
  guint alarm_id;
  LlkJob *job;
  GArray *waiting;      /* LlkMove */
  gboolean was_waiting; /* the move in hand was made before the position that it meets, so is no mistake */
};

G_DEFINE_FINAL_TYPE (LlkBoard, llk_board, G_TYPE_OBJECT)

enum
{
  PROP_PAUSED = 1,
  PROP_BUSY,
  N_PROPS
};
enum
{
  CHANGED,
  REJECTED,
  FAILED,
  NOTED,
  RETIRED,
  SET_ASIDE,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void emit_changed (LlkBoard *self, LlkCause cause, const LlkMove *move);

static gint64
read_clock (const LlkBoard *self, gint64 now)
{
  gint64 time_ms;

  if (self->running_since == 0)
    return self->match != NULL ? self->match->time_ms : 0;
  time_ms = self->match->time_ms + (now - self->running_since) / 1000;
  return self->match->summary.wake_ms > 0
             ? MIN (time_ms, MAX (self->match->summary.wake_ms, self->match->time_ms) + MAX_LAG_MS)
             : time_ms;
}

/* The next time on the game's clock at which time alone may change something, or 0. */
static gint64
get_alarm_ms (const LlkSummary *summary)
{
  if (summary->wake_ms > 0 && summary->deadline_ms > 0)
    return MIN (summary->wake_ms, summary->deadline_ms);
  return MAX (summary->wake_ms, summary->deadline_ms);
}

/* Brings the match up to the clock. */
static void
catch_up (LlkBoard *self)
{
  const gint64 now = g_get_monotonic_time ();
  const gint64 time_ms = read_clock (self, now);

  if (self->running_since == 0)
    return;

  /* The part of a millisecond is carried over, and the length of a stall is not. */
  self->running_since = now - (now - self->running_since) % 1000;
  if (llk_match_advance (self->match, time_ms))
    emit_changed (self, LLK_CAUSE_TIME, NULL);
}

static void update_clock (LlkBoard *self);

static void
on_alarm (gpointer data)
{
  LlkBoard *self = data;

  self->alarm_id = 0;
  catch_up (self);
  update_clock (self);
}

static void
update_clock (LlkBoard *self)
{
  if (self->match == NULL || self->paused || self->match->summary.status != LLK_STATUS_PLAYING)
    self->running_since = 0;
  else if (self->running_since == 0)
    self->running_since = g_get_monotonic_time ();

  g_clear_handle_id (&self->alarm_id, g_source_remove);
  if (self->running_since != 0 && get_alarm_ms (&self->match->summary) > 0)
    self->alarm_id = g_timeout_add_once (
        MAX (1, get_alarm_ms (&self->match->summary) - llk_board_get_time_ms (self)), on_alarm, self);
}

static void
emit_changed (LlkBoard *self, LlkCause cause, const LlkMove *move)
{
  const LlkChange change = {
    cause, move, self->match->state, &self->match->summary, self->match->log->options, self->match->time_ms
  };
  const gboolean is_over = llk_status_is_over (self->match->summary.status);

  update_clock (self);
  if (is_over && cause != LLK_CAUSE_STARTED)
    g_signal_emit (self, signals[RETIRED], 0, self->match);
  g_signal_emit (self, signals[CHANGED], 0, &change);
  if (self->match->summary.status == LLK_STATUS_STUCK && self->job == NULL)
    llk_board_go_on (self);
}

static void
start_job (LlkBoard *self, const LlkJobSteps *steps, LlkOrder *order)
{
  llk_job_start (&self->job, steps, order, self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
}

static void
drop_job (LlkBoard *self)
{
  llk_job_cancel (&self->job);
  g_array_set_size (self->waiting, 0);
}

static void
replace_match (LlkBoard *self, LlkMatch *match)
{
  g_autoptr (LlkMatch) old = NULL;
  gboolean set_aside;

  drop_job (self);
  catch_up (self);
  old = self->match;
  set_aside = old != NULL && llk_match_is_under_way (old);
  if (set_aside)
    {
      if (self->previous != NULL)
        g_signal_emit (self, signals[RETIRED], 0, self->previous);
      g_clear_pointer (&self->previous, llk_match_free);
      self->previous = g_steal_pointer (&old);
    }

  self->match = match;
  self->running_since = 0;
  emit_changed (self, LLK_CAUSE_STARTED, NULL);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
  if (set_aside)
    g_signal_emit (self, signals[SET_ASIDE], 0, self->previous);
}

static void
fail (LlkBoard *self, const GError *error)
{
  drop_job (self);
  g_signal_emit (self, signals[FAILED], 0, error);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
}

static void
deal_done (gpointer data, gpointer owner)
{
  LlkOrder *order = data;

  if (order->match != NULL)
    replace_match (owner, g_steal_pointer (&order->match));
  else
    fail (owner, order->error);
}

void
llk_board_deal (LlkBoard *self, const LlkOptions *options, guint64 seed)
{
  static const LlkJobSteps steps = { llk_order_deal, deal_done, llk_order_free };
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%F");
  LlkOrder *order = g_new (LlkOrder, 1);

  *order = (LlkOrder){ .rules = self->rules, .seed = seed, .options = llk_options_copy (options) };
  llk_options_set (order->options, "date", date);
  drop_job (self);
  start_job (self, &steps, order);
}

void
llk_board_start (LlkBoard *self, LlkMatch *match)
{
  g_return_if_fail (match->log->rules == self->rules);

  replace_match (self, match);
}

void
llk_board_restart (LlkBoard *self)
{
  if (self->match != NULL)
    replace_match (self, llk_match_new_restart (self->match));
}

void
llk_board_set_previous (LlkBoard *self, LlkMatch *match)
{
  g_clear_pointer (&self->previous, llk_match_free);
  self->previous = match;
}

gboolean
llk_board_can_go_back (LlkBoard *self)
{
  return self->previous != NULL;
}

void
llk_board_go_back (LlkBoard *self)
{
  if (self->previous != NULL)
    replace_match (self, g_steal_pointer (&self->previous));
}

static void
prepare_done (gpointer data, gpointer owner)
{
  LlkBoard *self = owner;
  const LlkOrder *order = data;

  if (order->move.data == NULL)
    {
      fail (self, order->error);
      return;
    }

  llk_board_play (self, &order->move);
  while (self->job == NULL && self->waiting->len > 0)
    {
      g_auto (LlkMove) move = llk_move_copy (&g_array_index (self->waiting, LlkMove, 0));

      g_array_remove_index (self->waiting, 0);
      self->was_waiting = TRUE;
      llk_board_play (self, &move);
      self->was_waiting = FALSE;
    }
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
}

static void
prepare (LlkBoard *self, const LlkMove *move)
{
  static const LlkJobSteps steps = { llk_order_prepare, prepare_done, llk_order_free };
  LlkOrder *order = g_new (LlkOrder, 1);

  *order = (LlkOrder){ .rules = self->rules,
                       .seed = llk_random_fresh_seed (),
                       .state = self->rules->copy (self->match->state),
                       .move = *move };
  start_job (self, &steps, order);
}

static void
apply (LlkBoard *self, LlkEventType type, const LlkMove *move, LlkCause cause)
{
  g_autoptr (GError) error = NULL;
  LlkEvent event = { .type = type };

  catch_up (self);
  event.time_ms = self->match->time_ms;
  if (move != NULL)
    event.move = *move;

  switch (llk_match_apply (self->match, &event, &error))
    {
    case LLK_OUTCOME_ACCEPTED:
      emit_changed (self, cause, move);
      break;
    case LLK_OUTCOME_NEEDS_DATA:
      prepare (self, &event.move);
      break;
    case LLK_OUTCOME_REFUSED:
      if (!self->was_waiting)
        g_signal_emit (self, signals[REJECTED], 0, error);
      break;
    }
}

void
llk_board_play (LlkBoard *self, const LlkMove *move)
{
  if (self->job != NULL)
    {
      const LlkMove copy = llk_move_copy (move);

      g_array_append_val (self->waiting, copy);
    }
  else if (self->match != NULL)
    apply (self, LLK_EVENT_MOVE, move, LLK_CAUSE_MOVED);
}

void
llk_board_go_on (LlkBoard *self)
{
  LlkMove move = { 0 };

  if (self->match != NULL && self->match->summary.way_on != NULL && self->job == NULL
      && llk_rules_find_verb (self->rules, self->match->summary.way_on, &move.verb))
    llk_board_play (self, &move);
}

static void
step (LlkBoard *self, LlkEventType type, LlkCause cause)
{
  if (self->match == NULL)
    return;
  drop_job (self);
  apply (self, type, NULL, cause);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
}

void
llk_board_undo (LlkBoard *self)
{
  step (self, LLK_EVENT_UNDO, LLK_CAUSE_UNDONE);
}

void
llk_board_redo (LlkBoard *self)
{
  step (self, LLK_EVENT_REDO, LLK_CAUSE_REDONE);
}

static gboolean
log_event (LlkBoard *self, LlkEventType type)
{
  catch_up (self);
  return llk_match_apply (self->match, &(LlkEvent){ .type = type, .time_ms = self->match->time_ms }, NULL)
         == LLK_OUTCOME_ACCEPTED;
}

void
llk_board_rewind (LlkBoard *self, guint n_moves)
{
  gboolean undone = self->match != NULL;

  while (undone && self->match->n_moves > n_moves)
    undone = log_event (self, LLK_EVENT_UNDO);
  if (undone && llk_match_can_redo (self->match))
    {
      g_auto (LlkMove) move = llk_move_copy (llk_match_get_next_move (self->match));

      emit_changed (self, LLK_CAUSE_REWOUND, &move);
    }
}

void
llk_board_note_help (LlkBoard *self)
{
  if (self->match != NULL && !self->match->assisted && log_event (self, LLK_EVENT_HELP))
    g_signal_emit (self, signals[NOTED], 0);
}

const LlkRules *
llk_board_get_rules (LlkBoard *self)
{
  return self->rules;
}

const LlkMatch *
llk_board_get_match (LlkBoard *self)
{
  return self->match;
}

gint64
llk_board_get_time_ms (LlkBoard *self)
{
  return read_clock (self, g_get_monotonic_time ());
}

gboolean
llk_board_is_running (LlkBoard *self)
{
  return self->running_since != 0;
}

gboolean
llk_board_get_busy (LlkBoard *self)
{
  return self->job != NULL;
}

gboolean
llk_board_get_paused (LlkBoard *self)
{
  return self->paused;
}

void
llk_board_set_paused (LlkBoard *self, gboolean paused)
{
  if (self->paused == paused)
    return;
  catch_up (self);
  self->paused = paused;
  update_clock (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PAUSED]);
}

static void
llk_board_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LlkBoard *self = LLK_BOARD (object);

  g_value_set_boolean (value, id == PROP_PAUSED ? self->paused : llk_board_get_busy (self));
}

static void
llk_board_finalize (GObject *object)
{
  LlkBoard *self = LLK_BOARD (object);

  drop_job (self);
  g_clear_handle_id (&self->alarm_id, g_source_remove);
  g_array_unref (self->waiting);
  g_clear_pointer (&self->match, llk_match_free);
  g_clear_pointer (&self->previous, llk_match_free);
  G_OBJECT_CLASS (llk_board_parent_class)->finalize (object);
}

static void
llk_board_class_init (LlkBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = llk_board_get_property;
  object_class->finalize = llk_board_finalize;

  properties[PROP_PAUSED] =
      g_param_spec_boolean ("paused", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_BUSY] =
      g_param_spec_boolean ("busy", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[CHANGED] = g_signal_new ("changed", LLK_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[REJECTED] = g_signal_new ("rejected", LLK_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                    G_TYPE_NONE, 1, G_TYPE_ERROR);
  signals[FAILED] = g_signal_new ("failed", LLK_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_ERROR);
  signals[NOTED] =
      g_signal_new ("noted", LLK_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[RETIRED] = g_signal_new ("retired", LLK_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[SET_ASIDE] = g_signal_new ("set-aside", LLK_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                     G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
llk_board_init (LlkBoard *self)
{
  self->waiting = g_array_new (FALSE, FALSE, sizeof (LlkMove));
  g_array_set_clear_func (self->waiting, (GDestroyNotify) llk_move_clear);
}

LlkBoard *
llk_board_new (const LlkRules *rules)
{
  LlkBoard *self = g_object_new (LLK_TYPE_BOARD, NULL);

  self->rules = rules;
  return self;
}
