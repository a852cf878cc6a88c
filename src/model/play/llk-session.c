#include "model/play/llk-session.h"

#include "core/llk-random.h"
#include "core/llk-signal.h"

#define COUNT_FROM 3
#define READY_BEATS 2
#define BEAT_MS 600

typedef enum
{
  EVENT_WAIT, /* for the player, at the first screen */
  EVENT_COUNT,
  EVENT_RESUME,
  EVENT_PAUSE,
  EVENT_STAGE_ENDED,
  EVENT_GAME_ENDED,
  EVENT_GAME_OPEN, /* the position can be played on */
  N_EVENTS
} Event;

#define READY LLK_PHASE_READY
#define COUNTDOWN LLK_PHASE_COUNTDOWN
#define PLAYING LLK_PHASE_PLAYING
#define PAUSED LLK_PHASE_PAUSED
#define BETWEEN LLK_PHASE_BETWEEN
#define OVER LLK_PHASE_OVER

/* clang-format off */
static const LlkPhase transitions[][N_EVENTS] = {
  /*               WAIT   COUNT      RESUME   PAUSE    STAGE_ENDED  GAME_ENDED  GAME_OPEN */
  [READY]     = { READY, COUNTDOWN, PLAYING, READY,   READY,       READY,      READY },
  [COUNTDOWN] = { READY, COUNTDOWN, PLAYING, PAUSED,  BETWEEN,     OVER,       COUNTDOWN },
  [PLAYING]   = { READY, COUNTDOWN, PLAYING, PAUSED,  BETWEEN,     OVER,       PLAYING },
  [PAUSED]    = { READY, COUNTDOWN, PLAYING, PAUSED,  BETWEEN,     OVER,       PAUSED },
  [BETWEEN]   = { READY, BETWEEN,   BETWEEN, BETWEEN, BETWEEN,     OVER,       PLAYING },
  [OVER]      = { READY, OVER,      OVER,    OVER,    BETWEEN,     OVER,       PLAYING },
};
/* clang-format on */

/* What the board was last asked to do, as far as it matters here. The first three are the kinds of deal. */
typedef enum
{
  WORK_DEAL = LLK_DEAL_REMEMBERED,
  WORK_CHOSEN_DEAL = LLK_DEAL_CHOSEN,
  WORK_FALLBACK_DEAL = LLK_DEAL_FALLBACK,
  WORK_RESTART, /* the last that brings a new game */
  WORK_RELIEF,
  WORK_FAILED,
  WORK_OTHER,
} Work;

struct _LlkSession
{
  GObject parent_instance;

  const LlkRules *rules;
  LlkSessionPolicy policy;
  GSettings *preferences;
  LlkClock *clock;
  LlkBoard *board;
  LlkAdvisor *advisor;
  GListStore *rivals;
  LlkMoveSink sink;
  gpointer sink_data;

  LlkPhase phase;
  LlkPhase notified_phase;
  gboolean holds_result;
  guint count;
  guint countdown_id;
  Work work;
  LlkStanding standing;
};

G_DEFINE_FINAL_TYPE (LlkSession, llk_session, G_TYPE_OBJECT)

enum
{
  PROP_PHASE = 1,
  PROP_STANDING,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;
static guint needs_deal_signal;

/* Takes the transition for how the game stands. A game that opens again stays paused if the player has left.
 */
static void
follow_position (LlkSession *self)
{
  const LlkMatch *match = llk_board_get_match (self->board);
  Event event = EVENT_GAME_OPEN;

  if (match != NULL && llk_match_is_over (match))
    event = EVENT_GAME_ENDED;
  else if (match != NULL && match->summary.status == LLK_STATUS_BETWEEN)
    event = EVENT_STAGE_ENDED;
  self->phase = transitions[self->phase][event];
  if (self->phase == PLAYING && llk_board_get_paused (self->board))
    self->phase = transitions[self->phase][EVENT_PAUSE];
}

static gboolean
is_stuck (LlkSession *self)
{
  const LlkMatch *match = llk_board_get_match (self->board);

  return match->summary.status == LLK_STATUS_STUCK && match->summary.way_on == NULL
         && !llk_board_get_busy (self->board);
}

/* A stuck position that was reached by undo must not bring its relief straight back. */
static gboolean
relieves_itself (LlkSession *self)
{
  const LlkMatch *match = llk_board_get_match (self->board);

  return self->work != WORK_FAILED && match->summary.allows_shuffle && !llk_match_can_redo (match)
         && g_settings_get_boolean (self->preferences, "auto-shuffle");
}

gboolean
llk_session_waits_for_relief (LlkSession *self)
{
  return is_stuck (self) && !relieves_itself (self);
}

void
llk_session_submit (LlkSession *self, const LlkMove *move)
{
  self->sink (self->sink_data, move);
}

void
llk_session_set_move_sink (LlkSession *self, LlkMoveSink sink, gpointer data)
{
  self->sink = sink;
  self->sink_data = data;
}

static void
submit_verb (LlkSession *self, const char *name)
{
  LlkMove move = { 0 };

  if (name != NULL && llk_rules_find_verb (self->rules, name, &move.verb))
    llk_session_submit (self, &move);
}

/* Tells of the phase, and of @change unless that is NULL. */
static void
publish (LlkSession *self, const LlkChange *change)
{
  const gboolean is_new_phase = self->phase != self->notified_phase;

  self->notified_phase = self->phase;
  if (change != NULL)
    g_signal_emit (self, changed_signal, 0, change);
  if (change != NULL && change->cause != LLK_CAUSE_TIME)
    self->work = WORK_OTHER;
  if (self->phase == PLAYING && (change != NULL || is_new_phase) && llk_board_get_match (self->board) != NULL
      && is_stuck (self) && relieves_itself (self))
    {
      self->work = WORK_RELIEF;
      submit_verb (self, self->rules->relief);
    }
  if (is_new_phase)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PHASE]);
}

static void on_beat (gpointer data);

/* For the four events that the player causes. The board is paused during a countdown, but can be seen. */
static void
handle (LlkSession *self, Event event)
{
  g_clear_handle_id (&self->countdown_id, g_source_remove);
  self->count = 0;
  llk_board_set_paused (self->board, event != EVENT_RESUME);
  self->phase = transitions[self->phase][event];
  follow_position (self);
  if (event != EVENT_COUNT)
    return;
  self->count = llk_session_is_starting (self) ? READY_BEATS : COUNT_FROM;
  self->countdown_id = llk_clock_add_timeout (self->clock, BEAT_MS, on_beat, self);
}

static void
send (LlkSession *self, Event event)
{
  handle (self, event);
  publish (self, NULL);
}

static void
on_beat (gpointer data)
{
  LlkSession *self = data;

  self->countdown_id = 0;
  if (--self->count == 0)
    {
      send (self, EVENT_RESUME);
      return;
    }
  self->countdown_id = llk_clock_add_timeout (self->clock, BEAT_MS, on_beat, self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PHASE]);
}

static gboolean
counts_down (LlkSession *self)
{
  const LlkMatch *match = llk_board_get_match (self->board);

  return self->policy.counts_down
         || (self->rules->real_time != NULL && (match == NULL || !match->summary.is_endless));
}

/* A timed game never starts under a player who is not ready for it, and a lesson is read only once. */
static void
hold_back_new_game (LlkSession *self)
{
  const gboolean has_lesson =
      self->rules->real_time == NULL && llk_session_has_card (self) && self->work != WORK_RESTART;

  if (counts_down (self))
    {
      if (!llk_board_get_paused (self->board))
        handle (self, EVENT_COUNT);
    }
  else if (llk_session_is_timed (self) || has_lesson)
    handle (self, EVENT_WAIT);
}

gboolean
llk_session_was_dealt (LlkSession *self, const LlkChange *change)
{
  return change->cause == LLK_CAUSE_STARTED && self->work <= WORK_RESTART;
}

static void
on_changed (LlkSession *self, const LlkChange *change)
{
  if (change->cause == LLK_CAUSE_STARTED || self->phase == OVER)
    self->standing = (LlkStanding){ 0 };
  self->holds_result = FALSE;
  follow_position (self);
  if (llk_session_was_dealt (self, change))
    hold_back_new_game (self);
  publish (self, change);
}

static void
on_failed (LlkSession *self)
{
  const gboolean needs_deal =
      self->work == WORK_DEAL
      || (self->work == WORK_CHOSEN_DEAL && llk_board_get_match (self->board) == NULL);

  self->work = WORK_FAILED;
  if (needs_deal)
    g_signal_emit (self, needs_deal_signal, 0);
}

void
llk_session_deal (LlkSession *self, LlkDealFunc deal, const LlkOptions *options, LlkDealKind kind)
{
  self->work = (Work) kind;
  llk_board_deal (self->board, deal, options, llk_random_fresh_seed ());
}

void
llk_session_deal_match (LlkSession *self, LlkMatch *match)
{
  self->work = WORK_DEAL;
  llk_board_start (self->board, match);
}

void
llk_session_resume (LlkSession *self)
{
  const LlkMatch *match = llk_board_get_match (self->board);

  if (match == NULL || llk_match_is_over (match) || llk_board_get_busy (self->board) || !counts_down (self))
    send (self, EVENT_RESUME);
  else if (self->rules->real_time != NULL || llk_board_get_paused (self->board) || match->time_ms == 0)
    send (self, EVENT_COUNT);
}

void
llk_session_pause (LlkSession *self)
{
  send (self, EVENT_PAUSE);
}

void
llk_session_wait (LlkSession *self)
{
  send (self, EVENT_WAIT);
}

void
llk_session_enter (LlkSession *self)
{
  const LlkMatch *match = llk_board_get_match (self->board);
  const gboolean is_new =
      match != NULL && match->time_ms == 0 && match->n_moves == 0 && !llk_board_get_busy (self->board);

  if (is_new && !self->policy.counts_down && self->rules->real_time == NULL && llk_session_has_card (self))
    llk_session_wait (self);
  else
    llk_session_resume (self);
}

void
llk_session_start (LlkSession *self, LlkMatch *match)
{
  self->work = WORK_OTHER;
  llk_board_start (self->board, match);
  llk_session_resume (self);
}

void
llk_session_hold_result (LlkSession *self)
{
  self->holds_result = TRUE;
}

void
llk_session_release_result (LlkSession *self)
{
  self->holds_result = FALSE;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PHASE]);
}

void
llk_session_revise_result (LlkSession *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PHASE]);
}

LlkPhase
llk_session_get_shown_phase (LlkSession *self)
{
  return self->holds_result && self->phase >= BETWEEN ? PLAYING : self->phase;
}

void
llk_session_go_on (LlkSession *self)
{
  if (self->phase == BETWEEN)
    submit_verb (self, llk_board_get_match (self->board)->summary.way_on);
  llk_session_resume (self);
}

void
llk_session_restart (LlkSession *self)
{
  const LlkMatch *match = llk_board_get_match (self->board);
  const gboolean is_fresh = self->policy.restart_is_fresh && match->log->origin == LLK_ORIGIN_FRESH;

  send (self, EVENT_RESUME);
  self->work = WORK_RESTART;
  llk_board_start (self->board,
                   llk_match_new_restart (match, is_fresh ? LLK_ORIGIN_FRESH : LLK_ORIGIN_RESTART));
}

void
llk_session_undo (LlkSession *self)
{
  if (self->rules->real_time != NULL)
    {
      submit_verb (self, self->rules->real_time->take_back);
      return;
    }
  self->work = WORK_OTHER;
  llk_board_undo (self->board);
  llk_session_resume (self);
}

void
llk_session_relieve (LlkSession *self)
{
  if (llk_board_get_busy (self->board))
    return;
  self->work = WORK_OTHER;
  submit_verb (self, self->rules->relief);
}

static void
update_watch (LlkSession *self)
{
  LlkWatch kind = LLK_WATCH_NONE;

  if (self->policy.explains_loss)
    kind = LLK_WATCH_EXPLAIN;
  else if (g_settings_get_boolean (self->preferences, "warn-when-lost"))
    kind = LLK_WATCH_WARN;
  llk_advisor_set_watch (self->advisor, kind);
}

LlkBoard *
llk_session_get_board (LlkSession *self)
{
  return self->board;
}

LlkAdvisor *
llk_session_get_advisor (LlkSession *self)
{
  return self->advisor;
}

GListStore *
llk_session_get_rivals (LlkSession *self)
{
  return self->rivals;
}

LlkRival *
llk_session_get_first_rival (LlkSession *self)
{
  g_autoptr (LlkRival) rival = g_list_model_get_item (G_LIST_MODEL (self->rivals), 0);

  return rival;
}

LlkPhase
llk_session_get_phase (LlkSession *self)
{
  return self->phase;
}

guint
llk_session_get_count (LlkSession *self)
{
  return self->count;
}

gboolean
llk_session_is_starting (LlkSession *self)
{
  const LlkMatch *match = llk_board_get_match (self->board);

  return self->rules->real_time && match != NULL && match->time_ms == 0;
}

gboolean
llk_session_is_timed (LlkSession *self)
{
  const LlkMatch *match = llk_board_get_match (self->board);

  return counts_down (self) || (match != NULL && match->summary.deadline_ms > 0);
}

gboolean
llk_session_has_card (LlkSession *self)
{
  const LlkMatch *match = llk_board_get_match (self->board);

  return self->rules->real_time
         || (match != NULL && (match->summary.deadline_ms > 0 || match->summary.has_lesson));
}

gboolean
llk_session_is_automatic (LlkSession *self)
{
  return self->work == WORK_RELIEF || self->work == WORK_FALLBACK_DEAL;
}

const LlkStanding *
llk_session_get_standing (LlkSession *self)
{
  return &self->standing;
}

void
llk_session_set_standing (LlkSession *self, const LlkStanding *standing)
{
  self->standing = *standing;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STANDING]);
}

static void
llk_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PHASE)
    g_value_set_int (value, (int) LLK_SESSION (object)->phase);
  else
    g_value_set_pointer (value, &LLK_SESSION (object)->standing);
}

static void
llk_session_finalize (GObject *object)
{
  LlkSession *self = LLK_SESSION (object);

  g_clear_handle_id (&self->countdown_id, g_source_remove);
  g_object_unref (self->rivals);
  g_object_unref (self->advisor);
  g_object_unref (self->board);
  g_object_unref (self->clock);
  g_object_unref (self->preferences);
  G_OBJECT_CLASS (llk_session_parent_class)->finalize (object);
}

static void
llk_session_class_init (LlkSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = llk_session_get_property;
  object_class->finalize = llk_session_finalize;
  properties[PROP_PHASE] =
      g_param_spec_int ("phase", NULL, NULL, 0, OVER, 0, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_STANDING] =
      g_param_spec_pointer ("standing", NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  changed_signal = llk_signal_new (klass, "changed", G_TYPE_POINTER);
  needs_deal_signal = llk_signal_new (klass, "needs-deal", G_TYPE_NONE);
  llk_signal_new (klass, "announcement", G_TYPE_POINTER);
}

static void
llk_session_init (LlkSession *self)
{
  self->work = WORK_OTHER;
  self->rivals = g_list_store_new (LLK_TYPE_RIVAL);
}

static void
play_on_board (gpointer board, const LlkMove *move)
{
  llk_board_play (board, move);
}

LlkSession *
llk_session_new (const LlkRules *rules, LlkSessionPolicy policy, GSettings *preferences, LlkClock *clock)
{
  LlkSession *self = g_object_new (LLK_TYPE_SESSION, NULL);

  self->rules = rules;
  self->policy = policy;
  self->preferences = g_object_ref (preferences);
  self->clock = g_object_ref (clock);
  self->board = llk_board_new (rules, clock);
  self->advisor = llk_advisor_new (self->board);
  llk_session_set_move_sink (self, play_on_board, self->board);
  llk_session_wait (self);
  update_watch (self);

  g_signal_connect_swapped (self->board, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (self->board, "failed", G_CALLBACK (on_failed), self);
  g_signal_connect_object (preferences, "changed::warn-when-lost", G_CALLBACK (update_watch), self,
                           G_CONNECT_SWAPPED);
  return self;
}
