#include "model/play/llk-board.h"

#include "core/llk-random.h"
#include "core/llk-signal.h"
#include "model/play/llk-game-clock.h"
#include "model/play/llk-task.h"

struct _LlkBoard
{
  GObject parent_instance;

  const LlkRules *rules;
  LlkMatch *match;
  gboolean paused;
  gboolean is_clock_held;
  LlkGameClock clock;
  LlkTask *task;
  gboolean is_dealing;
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
  ENDED,
  REPLACED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

/* The inputs and the result of a deal, or of preparing a move, in another thread. */
typedef struct
{
  const LlkRules *rules;
  guint64 seed;
  LlkDealFunc deal;
  LlkOptions *options;
  LlkMatch *match;
  LlkState *state;
  LlkMove move;
  GError *error;
} TaskData;

static void emit_changed (LlkBoard *self, LlkCause cause, const LlkMove *move);

void
llk_board_catch_up (LlkBoard *self)
{
  if (llk_game_clock_advance (&self->clock, self->match))
    emit_changed (self, LLK_CAUSE_TIME, NULL);
}

gboolean
llk_board_is_running (LlkBoard *self)
{
  return self->match != NULL && !self->paused && self->match->summary.status == LLK_STATUS_PLAYING;
}

static void
update_clock (LlkBoard *self)
{
  if (!llk_board_is_running (self) || self->is_clock_held)
    llk_game_clock_stop (&self->clock);
  else
    llk_game_clock_run (&self->clock, self->match);
}

static void
on_alarm (gpointer self)
{
  llk_board_catch_up (self);
  update_clock (self);
}

static void
notify_busy (LlkBoard *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
}

static void
emit_changed (LlkBoard *self, LlkCause cause, const LlkMove *move)
{
  const LlkChange change = llk_match_describe (self->match, cause, move);
  const gboolean is_over = llk_match_is_over (self->match);

  update_clock (self);
  if (is_over && cause != LLK_CAUSE_STARTED)
    g_signal_emit (self, signals[ENDED], 0, self->match);
  g_signal_emit (self, signals[CHANGED], 0, &change);
  if (self->match->summary.status == LLK_STATUS_STUCK)
    llk_board_play_verb (self, self->match->summary.way_on);
}

void
llk_board_start (LlkBoard *self, LlkMatch *match)
{
  g_autoptr (LlkMatch) old = NULL;

  g_return_if_fail (match->log->rules == self->rules);

  llk_task_cancel (&self->task);
  llk_board_catch_up (self);
  old = self->match;
  self->match = match;
  llk_game_clock_stop (&self->clock);
  if (old != NULL && llk_match_is_under_way (old))
    g_signal_emit (self, signals[REPLACED], 0, old);
  emit_changed (self, LLK_CAUSE_STARTED, NULL);
  notify_busy (self);
}

static void
fail (LlkBoard *self, const GError *error)
{
  llk_task_cancel (&self->task);
  g_signal_emit (self, signals[FAILED], 0, error);
  notify_busy (self);
}

static void
work_free (gpointer data)
{
  TaskData *work = data;

  g_clear_pointer (&work->options, llk_options_free);
  g_clear_pointer (&work->match, llk_match_free);
  g_clear_pointer (&work->state, llk_state_free);
  llk_move_clear (&work->move);
  g_clear_error (&work->error);
  g_free (work);
}

static void
start_task (LlkBoard *self, const LlkTaskFuncs *funcs, TaskData work)
{
  self->is_dealing = work.deal != NULL;
  work.rules = self->rules;
  llk_task_start (&self->task, funcs, g_memdup2 (&work, sizeof work), self);
  notify_busy (self);
}

static void
deal_in_thread (gpointer data, LlkBudget *budget)
{
  TaskData *work = data;

  work->match = work->deal (work->rules, work->options, work->seed, budget, &work->error);
}

static void
deal_done (gpointer data, gpointer owner)
{
  TaskData *work = data;

  if (work->match != NULL)
    llk_board_start (owner, g_steal_pointer (&work->match));
  else
    fail (owner, work->error);
}

void
llk_board_deal (LlkBoard *self, LlkDealFunc deal, const LlkOptions *options, guint64 seed)
{
  static const LlkTaskFuncs funcs = { deal_in_thread, deal_done, work_free };

  start_task (self, &funcs, (TaskData){ .seed = seed, .deal = deal, .options = llk_options_copy (options) });
}

void
llk_board_cancel_deal (LlkBoard *self)
{
  if (self->is_dealing)
    llk_task_cancel (&self->task);
  notify_busy (self);
}

static void
prepare_in_thread (gpointer data, LlkBudget *budget)
{
  TaskData *work = data;

  work->move.data = work->rules->prepare (work->state, &work->move, work->seed, budget, &work->error);
}

static void
prepare_done (gpointer data, gpointer owner)
{
  LlkBoard *self = owner;
  const TaskData *work = data;

  if (work->move.data == NULL)
    {
      fail (self, work->error);
      return;
    }

  llk_board_play (self, &work->move);
  notify_busy (self);
}

static void
prepare (LlkBoard *self, const LlkMove *move)
{
  static const LlkTaskFuncs funcs = { prepare_in_thread, prepare_done, work_free };
  LlkState *state = self->rules->copy (self->match->state);

  start_task (self, &funcs, (TaskData){ .seed = llk_random_fresh_seed (), .state = state, .move = *move });
}

/* @move is NULL for an event that has none. */
static LlkOutcome
log_event (LlkBoard *self, LlkEventType type, const LlkMove *move, GError **error)
{
  LlkEvent event = { .type = type };

  llk_board_catch_up (self);
  if (!llk_match_make_room (self->match, error))
    return LLK_OUTCOME_REFUSED;
  event.time_ms = self->match->time_ms;
  if (move != NULL)
    event.move = *move;
  return llk_match_apply (self->match, &event, error);
}

static void
apply (LlkBoard *self, LlkEventType type, const LlkMove *move, LlkCause cause)
{
  g_autoptr (GError) error = NULL;
  const LlkOutcome outcome = log_event (self, type, move, &error);

  if (outcome == LLK_OUTCOME_ACCEPTED)
    emit_changed (self, cause, move);
  else if (outcome == LLK_OUTCOME_NEEDS_DATA && move != NULL)
    prepare (self, move);
  else
    g_signal_emit (self, signals[REJECTED], 0, error);
}

void
llk_board_play (LlkBoard *self, const LlkMove *move)
{
  if (self->match != NULL && self->task == NULL)
    apply (self, LLK_EVENT_MOVE, move, LLK_CAUSE_MOVED);
}

void
llk_board_play_verb (LlkBoard *self, const char *name)
{
  LlkMove move = { 0 };

  if (name != NULL && llk_rules_find_verb (self->rules, name, &move.verb))
    llk_board_play (self, &move);
}

static void
step (LlkBoard *self, LlkEventType type, LlkCause cause)
{
  if (self->match == NULL)
    return;
  llk_task_cancel (&self->task);
  apply (self, type, NULL, cause);
  notify_busy (self);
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

void
llk_board_rewind (LlkBoard *self, guint n_moves)
{
  gboolean undone = self->match != NULL;

  while (undone && self->match->n_moves > n_moves)
    undone = log_event (self, LLK_EVENT_UNDO, NULL, NULL) == LLK_OUTCOME_ACCEPTED;
  if (undone && llk_match_can_redo (self->match))
    {
      g_auto (LlkMove) move = llk_move_copy (llk_match_get_next_move (self->match));

      emit_changed (self, LLK_CAUSE_REWOUND, &move);
    }
}

void
llk_board_note_help (LlkBoard *self)
{
  if (self->match != NULL && (!self->match->assisted || !llk_log_has_help (self->match->log, G_MAXINT64))
      && log_event (self, LLK_EVENT_HELP, NULL, NULL) == LLK_OUTCOME_ACCEPTED)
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
  return self->match != NULL ? llk_game_clock_read (&self->clock, self->match) : 0;
}

void
llk_board_hold_clock (LlkBoard *self, gboolean is_held)
{
  if (self->is_clock_held == is_held)
    return;
  llk_board_catch_up (self);
  self->is_clock_held = is_held;
  update_clock (self);
}

gboolean
llk_board_get_busy (LlkBoard *self)
{
  return self->task != NULL;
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
  llk_board_catch_up (self);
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

  llk_task_cancel (&self->task);
  llk_game_clock_stop (&self->clock);
  g_object_unref (self->clock.source);
  g_clear_pointer (&self->match, llk_match_free);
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

  signals[CHANGED] = llk_signal_new (klass, "changed", G_TYPE_POINTER);
  signals[REJECTED] = llk_signal_new (klass, "rejected", G_TYPE_ERROR);
  signals[FAILED] = llk_signal_new (klass, "failed", G_TYPE_ERROR);
  signals[NOTED] = llk_signal_new (klass, "noted", G_TYPE_NONE);
  signals[ENDED] = llk_signal_new (klass, "ended", G_TYPE_POINTER);
  signals[REPLACED] = llk_signal_new (klass, "replaced", G_TYPE_POINTER);
}

static void
llk_board_init (LlkBoard *self)
{
  self->clock = (LlkGameClock){ .on_alarm = on_alarm, .data = self };
}

LlkBoard *
llk_board_new (const LlkRules *rules, LlkClock *clock)
{
  LlkBoard *self = g_object_new (LLK_TYPE_BOARD, NULL);

  self->rules = rules;
  self->clock.source = g_object_ref (clock);
  return self;
}
