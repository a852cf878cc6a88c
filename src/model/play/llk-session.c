#include "model/play/llk-session.h"

#include "core/llk-random.h"
#include "model/coach/llk-puzzles.h"
#include "model/play/llk-attempts.h"
#include "model/store/llk-settings.h"

#define COUNT_FROM 3
#define READY_BEATS 2
#define BEAT_MS 600
#define SHOW_PAUSE_MS 550

/* What the board is busy with, as far as it matters here. */
typedef enum
{
  WORK_OTHER,
  WORK_DEAL,
  WORK_CHOSEN_DEAL,
  WORK_DEFAULT_DEAL,
  WORK_RESTART,
  WORK_RELIEF,
  WORK_FAILED,
} Work;

struct _LlkSession
{
  GObject parent_instance;

  const LlkRules *rules;
  const char *mode;
  GSettings *settings;
  GSettings *preferences;
  LlkBoard *board;
  LlkAdvisor *advisor;
  LlkRace *race;
  LlkPuzzles *puzzles; /* or NULL */
  GActionMap *actions;

  LlkPhase phase;
  gboolean has_begun;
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

static LlkPhase
find_phase (LlkSession *self, const LlkMatch *match)
{
  if (!self->has_begun)
    return LLK_PHASE_READY;
  if (match != NULL && llk_status_is_over (match->summary.status))
    return LLK_PHASE_OVER;
  if (match != NULL && match->summary.status == LLK_STATUS_BETWEEN)
    return LLK_PHASE_BETWEEN;
  if (self->count > 0)
    return LLK_PHASE_COUNTDOWN;
  return llk_board_get_paused (self->board) ? LLK_PHASE_PAUSED : LLK_PHASE_PLAYING;
}

static GSimpleAction *
find_action (LlkSession *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (self->actions, name));
}

static void
update_actions (LlkSession *self, const LlkMatch *match)
{
  const gboolean is_live =
      match != NULL && (self->phase == LLK_PHASE_PLAYING || self->phase == LLK_PHASE_COUNTDOWN);
  const gboolean may_step = is_live || (match != NULL && self->phase == LLK_PHASE_OVER);
  const struct
  {
    const char *name;
    gboolean enabled;
  } states[] = {
    { "restart", match != NULL && self->has_begun },
    { "undo", may_step && (llk_match_can_undo (match) || match->summary.can_take_back) },
    { "redo", may_step && llk_match_can_redo (match) },
    { "hint", is_live && match->summary.allows_hint },
    { "show-me", is_live && match->summary.allows_hint && match->summary.allows_undo },
    { "rewind", is_live && match->summary.allows_rewind && llk_match_can_undo (match) },
    { "why", is_live && match->summary.allows_rewind && llk_match_can_undo (match) },
    { "shuffle", is_live && match->summary.allows_shuffle },
    { "pause", is_live || self->phase == LLK_PHASE_PAUSED },
  };

  for (guint i = 0; i < G_N_ELEMENTS (states); i++)
    g_simple_action_set_enabled (find_action (self, states[i].name), states[i].enabled);
  g_simple_action_set_state (find_action (self, "pause"),
                             g_variant_new_boolean (self->phase == LLK_PHASE_PAUSED));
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

/* @change, which may be NULL, is what the board has just done. */
static void
update (LlkSession *self, const LlkChange *change)
{
  const LlkMatch *match = llk_board_get_match (self->board);
  const LlkPhase before = self->phase;

  self->phase = find_phase (self, match);
  update_actions (self, match);
  if (change != NULL)
    {
      g_signal_emit (self, changed_signal, 0, change);
      if (change->cause != LLK_CAUSE_TIME)
        self->work = WORK_OTHER;
    }
  if (match != NULL && self->phase == LLK_PHASE_PLAYING && (change != NULL || before != self->phase))
    {
      if (change != NULL || !llk_board_get_busy (self->board))
        {
          if (llk_attempts_has_other (self->preferences, match))
            llk_board_note_help (self->board);
          llk_attempts_note (self->preferences, match);
        }
      if (is_stuck (self) && relieves_itself (self))
        {
          self->work = WORK_RELIEF;
          llk_board_play_verb (self->board, self->rules->relief);
        }
    }
  if (self->phase == LLK_PHASE_PLAYING && before != self->phase)
    llk_settings_note_played (self->preferences, self->rules->id);
  if (self->phase != before)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PHASE]);
}

static void
unlock_stages (LlkSession *self, const LlkMatch *match)
{
  if (llk_match_is_own (match) && match->summary.progress > 0
      && match->summary.progress > g_settings_get_int (self->settings, "progress"))
    g_settings_set_int (self->settings, "progress", match->summary.progress);
}

static void
set_count (LlkSession *self, guint count)
{
  const gboolean is_beat = self->count > 0 && count > 0;

  self->count = count;
  if (count == 0)
    g_clear_handle_id (&self->countdown_id, g_source_remove);
  if (is_beat)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PHASE]);
}

static gboolean
on_beat (gpointer data)
{
  LlkSession *self = data;

  set_count (self, self->count - 1);
  if (self->count == 0)
    llk_board_set_paused (self->board, FALSE);
  return G_SOURCE_CONTINUE;
}

static void
on_paused (LlkSession *self)
{
  update (self, NULL);
}

/* The board stays paused, but is seen, so that the player can find their place. */
static void
count_down (LlkSession *self)
{
  set_count (self, 0);
  set_count (self, llk_session_is_starting (self) ? READY_BEATS : COUNT_FROM);
  self->countdown_id = g_timeout_add (BEAT_MS, on_beat, self);
  llk_board_set_paused (self->board, TRUE);
}

static gboolean
is_racing (LlkSession *self)
{
  return llk_race_get_rival (self->race) != NULL;
}

/* Whether its games start from a countdown. */
static gboolean
counts_in (LlkSession *self)
{
  const LlkMatch *match = llk_board_get_match (self->board);

  return is_racing (self) || (self->rules->real_time && (match == NULL || !match->summary.is_endless));
}

/* A timed game never starts under a player who is not ready for it. The caller tells of the new phase. */
static void
hold_back (LlkSession *self)
{
  g_signal_handlers_block_by_func (self->board, on_paused, self);
  if (!counts_in (self))
    {
      self->has_begun = FALSE;
      llk_board_set_paused (self->board, TRUE);
    }
  else if (!llk_board_get_paused (self->board))
    count_down (self);
  g_signal_handlers_unblock_by_func (self->board, on_paused, self);
}

static void
on_changed (LlkSession *self, const LlkChange *change)
{
  const LlkMatch *match = llk_board_get_match (self->board);
  const gboolean was_dealt = change->cause == LLK_CAUSE_STARTED && self->work != WORK_OTHER;

  if (change->cause == LLK_CAUSE_STARTED || self->phase == LLK_PHASE_OVER)
    self->standing = (LlkStanding){ 0 };
  unlock_stages (self, match);
  if (was_dealt && llk_attempts_has (self->preferences, match))
    llk_board_note_help (self->board);
  if (was_dealt
      && (llk_session_is_timed (self)
          || (!self->rules->real_time && llk_session_has_card (self) && self->work != WORK_RESTART)))
    hold_back (self);
  update (self, change);
}

/* The deals of a race are those of the first mode. */
static LlkOptions *
read_options (LlkSession *self)
{
  const gboolean is_race = g_str_equal (self->mode, LLK_MODE_RACE);
  LlkOptions *options = llk_settings_read (self->settings, self->rules->option_keys);

  if (self->rules->modes != NULL)
    llk_options_set (options, "mode", is_race ? self->rules->modes[0] : self->mode);
  if (!is_race)
    llk_options_set (options, LLK_OPTION_RACE, NULL);
  return options;
}

static void
deal_day (LlkSession *self, Work work, const char *date)
{
  g_autofree char *today = llk_get_today ();
  g_autoptr (LlkOptions) options = read_options (self);
  LlkMatch *puzzle;

  llk_options_set (options, LLK_OPTION_DATE, date);
  llk_options_set (options, LLK_OPTION_LATE, date != NULL && !g_str_equal (date, today) ? "true" : NULL);
  self->work = work;
  puzzle = self->puzzles != NULL ? llk_puzzles_take (self->puzzles, options) : NULL;
  if (puzzle != NULL)
    llk_board_start (self->board, puzzle);
  else
    llk_board_deal (self->board, options, llk_random_fresh_seed ());
}

static void
deal (LlkSession *self, Work work)
{
  deal_day (self, work, NULL);
}

static void
reset_faulty_key (LlkSession *self)
{
  g_autoptr (LlkOptions) options = read_options (self);
  const char *key = self->rules->find_faulty_key != NULL ? self->rules->find_faulty_key (options) : NULL;

  if (key != NULL)
    g_settings_reset (self->settings, key);
}

static void
on_failed (LlkSession *self)
{
  const gboolean needs_a_game =
      self->work == WORK_DEAL
      || (self->work == WORK_CHOSEN_DEAL && llk_board_get_match (self->board) == NULL);

  self->work = WORK_FAILED;
  if (!needs_a_game)
    return;
  reset_faulty_key (self);
  deal (self, WORK_DEFAULT_DEAL);
}

void
llk_session_follow_day (LlkSession *self)
{
  const LlkMatch *match = llk_board_get_match (self->board);

  if (match != NULL && llk_match_is_out_of_date (match) && !llk_board_get_busy (self->board))
    deal (self, WORK_DEAL);
}

void
llk_session_resume (LlkSession *self)
{
  const LlkMatch *match = llk_board_get_match (self->board);
  gboolean counts_down;

  llk_session_follow_day (self);
  counts_down = match != NULL && counts_in (self)
                && (self->rules->real_time || llk_board_get_paused (self->board) || match->time_ms == 0)
                && !llk_status_is_over (match->summary.status) && !llk_board_get_busy (self->board);
  self->has_begun = TRUE;
  if (counts_down)
    count_down (self);
  else
    {
      set_count (self, 0);
      llk_board_set_paused (self->board, FALSE);
    }
  update (self, NULL);
}

void
llk_session_pause (LlkSession *self)
{
  set_count (self, 0);
  llk_board_set_paused (self->board, TRUE);
  update (self, NULL);
}

void
llk_session_prepare (LlkSession *self)
{
  if (llk_board_get_match (self->board) == NULL && !llk_board_get_busy (self->board))
    deal (self, WORK_DEAL);
}

void
llk_session_new_game (LlkSession *self, gboolean just_chosen)
{
  deal (self, just_chosen ? WORK_CHOSEN_DEAL : WORK_DEAL);
  llk_session_resume (self);
}

void
llk_session_deal_day (LlkSession *self, const char *date)
{
  deal_day (self, WORK_DEAL, date);
  llk_session_resume (self);
}

void
llk_session_greet (LlkSession *self)
{
  const LlkMatch *match = llk_board_get_match (self->board);

  self->has_begun = FALSE;
  llk_session_pause (self);
  if (match != NULL && llk_status_is_over (match->summary.status) && !llk_board_get_busy (self->board))
    deal (self, WORK_DEAL);
}

void
llk_session_enter (LlkSession *self)
{
  const LlkMatch *match = llk_board_get_match (self->board);
  const gboolean is_new = match != NULL && match->time_ms == 0 && match->n_moves == 0
                          && !llk_board_get_busy (self->board) && !llk_match_is_out_of_date (match);

  if (!is_new || is_racing (self) || self->rules->real_time || !llk_session_has_card (self))
    llk_session_resume (self);
  else
    {
      hold_back (self);
      update (self, NULL);
    }
}

static void
restart (LlkSession *self)
{
  self->work = WORK_RESTART;
  set_count (self, 0);
  llk_board_set_paused (self->board, FALSE);
  llk_board_start (self->board, llk_match_new_restart (llk_board_get_match (self->board)));
}

void
llk_session_start (LlkSession *self, LlkMatch *match)
{
  self->work = WORK_OTHER;
  llk_board_start (self->board, match);
  llk_session_resume (self);
}

void
llk_session_go_on (LlkSession *self)
{
  if (self->phase == LLK_PHASE_BETWEEN)
    llk_board_play_verb (self->board, llk_board_get_match (self->board)->summary.way_on);
  llk_session_resume (self);
}

static void
on_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LlkSession *self = data;
  const char *name = g_action_get_name (G_ACTION (action));

  if (g_str_equal (name, "restart"))
    restart (self);
  else if (g_str_equal (name, "undo") && self->rules->take_back != NULL)
    llk_board_play_verb (self->board, self->rules->take_back);
  else if (g_str_equal (name, "undo"))
    {
      self->work = WORK_OTHER;
      llk_board_undo (self->board);
      llk_session_resume (self);
    }
  else if (g_str_equal (name, "redo"))
    llk_board_redo (self->board);
  else if (g_str_equal (name, "hint"))
    llk_advisor_hint (self->advisor);
  else if (g_str_equal (name, "rewind"))
    llk_advisor_rewind (self->advisor);
  else if (g_str_equal (name, "why"))
    llk_advisor_explain (self->advisor);
  else if (g_str_equal (name, "show-me"))
    llk_advisor_start_showing (self->advisor, SHOW_PAUSE_MS);
  else if (!llk_board_get_busy (self->board))
    {
      self->work = WORK_OTHER;
      llk_board_play_verb (self->board, self->rules->relief);
    }
}

static void
on_pause (GSimpleAction *action, GVariant *state, gpointer self)
{
  (g_variant_get_boolean (state) ? llk_session_pause : llk_session_resume) (self);
}

static void
read_watching (LlkSession *self)
{
  llk_advisor_set_watching (self->advisor, g_settings_get_boolean (self->preferences, "warn-when-lost"));
}

const char *
llk_session_get_mode (LlkSession *self)
{
  return self->mode;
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

LlkRace *
llk_session_get_race (LlkSession *self)
{
  return self->race;
}

GActionMap *
llk_session_get_actions (LlkSession *self)
{
  return self->actions;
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

  return counts_in (self) || (match != NULL && match->summary.deadline_ms > 0);
}

gboolean
llk_session_has_card (LlkSession *self)
{
  const LlkMatch *match = llk_board_get_match (self->board);

  return self->rules->real_time
         || (match != NULL && (match->summary.deadline_ms > 0 || match->summary.has_lesson));
}

gboolean
llk_session_is_stepping_in (LlkSession *self)
{
  return self->work == WORK_RELIEF || self->work == WORK_DEFAULT_DEAL;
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

void
llk_session_disconnect (LlkSession *self, gpointer data)
{
  g_signal_handlers_disconnect_by_data (self, data);
  g_signal_handlers_disconnect_by_data (self->board, data);
  g_signal_handlers_disconnect_by_data (self->advisor, data);
  g_signal_handlers_disconnect_by_data (self->race, data);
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
  g_object_unref (self->actions);
  g_clear_pointer (&self->puzzles, llk_puzzles_free);
  g_object_unref (self->race);
  g_object_unref (self->advisor);
  g_object_unref (self->board);
  g_object_unref (self->settings);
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
      g_param_spec_int ("phase", NULL, NULL, 0, LLK_PHASE_OVER, 0, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_STANDING] =
      g_param_spec_pointer ("standing", NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  changed_signal = g_signal_new ("changed", LLK_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
llk_session_init (LlkSession *self)
{
  static const GActionEntry entries[] = {
    { "restart", on_action }, { "undo", on_action },    { "redo", on_action },
    { "hint", on_action },    { "rewind", on_action },  { "show-me", on_action },
    { "why", on_action },     { "shuffle", on_action }, { "pause", NULL, NULL, "false", on_pause },
  };

  self->actions = G_ACTION_MAP (g_simple_action_group_new ());
  g_action_map_add_action_entries (self->actions, entries, G_N_ELEMENTS (entries), self);
}

LlkSession *
llk_session_new (const LlkRules *rules, const char *mode, GSettings *settings, GSettings *preferences)
{
  LlkSession *self = g_object_new (LLK_TYPE_SESSION, NULL);

  self->rules = rules;
  self->mode = mode;
  self->settings = g_object_ref (settings);
  self->preferences = g_object_ref (preferences);
  self->board = llk_board_new (rules);
  self->advisor = llk_advisor_new (self->board);
  self->race = llk_race_new (self->board, settings);
  self->puzzles = llk_puzzles_new (self->board, self->advisor, settings);
  llk_session_pause (self);
  read_watching (self);

  g_signal_connect_swapped (self->board, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (self->board, "failed", G_CALLBACK (on_failed), self);
  g_signal_connect_swapped (self->board, "notify::paused", G_CALLBACK (on_paused), self);
  g_signal_connect_object (preferences, "changed::warn-when-lost", G_CALLBACK (read_watching), self,
                           G_CONNECT_SWAPPED);
  return self;
}
