#include "model/play/llk-game-manager.h"

#include "core/llk-action.h"
#include "core/llk-signal.h"
#include "model/store/llk-settings.h"

#define LAST_ACTIVITY_KEY "last-activity"

struct _LlkGameManager
{
  GObject parent_instance;

  const LlkRules *rules;
  const LlkActivityType *const *types;
  LlkContext context;
  GSettings *settings;
  GActionMap *actions;
  GPtrArray *activities; /* empty until the manager is opened */
  LlkActivity *current;
  LlkMatch *previous;
  gboolean is_going_back;
};

G_DEFINE_FINAL_TYPE (LlkGameManager, llk_game_manager, G_TYPE_OBJECT)

enum
{
  OPENING,
  CHANGED,
  NEEDS_SAVING,
  CHOSEN,
  SWITCHED,
  SET_ASIDE,
  RETIRED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

void
llk_game_manager_restore_previous (LlkGameManager *self, LlkMatch *match)
{
  self->previous = match;
  llk_action_set_enabled (self->actions, "previous-game", match != NULL);
}

/* When the player goes back, the game stays the previous one until the board has started it. The game that it
 * replaces may be saved in between, and that save must not remove the previous game's file. */
static void
finish_going_back (LlkGameManager *self)
{
  if (!self->is_going_back)
    return;
  self->is_going_back = FALSE;
  llk_match_free (self->previous);
  llk_game_manager_restore_previous (self, NULL);
}

static void
emit_changed (LlkActivity *activity)
{
  if (activity == activity->manager->current)
    g_signal_emit (activity->manager, signals[CHANGED], 0);
}

/* It may be that a rival has won, and then the clock must be saved past that moment. */
static void
on_announcement (LlkActivity *activity)
{
  if (activity == activity->manager->current && llk_session_get_phase (activity->session) != LLK_PHASE_READY)
    g_signal_emit (activity->manager, signals[NEEDS_SAVING], 0);
}

static void
on_session_changed (LlkActivity *activity, const LlkChange *change)
{
  if (change->cause == LLK_CAUSE_STARTED)
    finish_going_back (activity->manager);
  if (change->cause != LLK_CAUSE_STARTED && change->cause != LLK_CAUSE_TIME
      && !llk_session_is_automatic (activity->session))
    {
      llk_settings_write (activity->settings, LAST_ACTIVITY_KEY, activity->id);
      llk_settings_write (activity->context->preferences, LLK_LAST_GAME_KEY, activity->rules->id);
    }
  emit_changed (activity);
}

static void
on_ended (LlkGameManager *self, const LlkMatch *match)
{
  g_signal_emit (self, signals[RETIRED], 0, match);
}

static void
on_replaced (LlkGameManager *self, const LlkMatch *match)
{
  g_autoptr (LlkMatch) dropped = NULL;

  /* This comes before the start is announced. The game that the player goes back to is not given up. */
  finish_going_back (self);
  dropped = self->previous;
  llk_game_manager_restore_previous (self, llk_match_copy (match));
  g_signal_emit (self, signals[SET_ASIDE], 0, match);
  if (dropped != NULL)
    on_ended (self, dropped);
}

static LlkActivity *
find (LlkGameManager *self, const char *id)
{
  for (guint i = 0; i < self->activities->len; i++)
    if (g_str_equal (LLK_ACTIVITY (self->activities->pdata[i])->id, id))
      return self->activities->pdata[i];
  return NULL;
}

static LlkActivity *
find_remembered_mode (LlkGameManager *self)
{
  g_autofree char *mode = NULL;

  if (self->rules->modes != NULL)
    mode = g_settings_get_string (self->settings, LLK_OPTION_MODE);
  return find (self, mode != NULL ? mode : "");
}

static void
add_activity (LlkGameManager *self, const LlkActivityType *type, const char *id)
{
  if (find (self, id) == NULL)
    g_ptr_array_add (self->activities,
                     llk_activity_new (type, id, self->rules, &self->context, self->settings, self));
}

/* The activities connect first, so that their progress is written before the record and the save. */
static void
open_manager (LlkGameManager *self)
{
  static const LlkActivityType default_type = { "" };

  if (self->activities->len > 0)
    return;
  for (const LlkActivityType *const *type = self->types; *type != NULL; type++)
    if ((*type)->game == NULL || g_str_equal ((*type)->game, self->rules->id))
      add_activity (self, *type, (*type)->id);
  add_activity (self, &default_type, llk_rules_get_first_mode (self->rules));
  for (const char *const *mode = self->rules->modes; mode != NULL && *mode != NULL; mode++)
    add_activity (self, &default_type, *mode);
  self->current = find_remembered_mode (self);

  for (guint i = 0; i < self->activities->len; i++)
    {
      LlkActivity *activity = self->activities->pdata[i];

      if (activity->type->init != NULL)
        activity->type->init (activity);
    }
  for (guint i = 0; i < self->activities->len; i++)
    {
      LlkActivity *activity = self->activities->pdata[i];

      g_object_connect (activity->session, "swapped-signal::changed", on_session_changed, activity,
                        "swapped-signal::notify::phase", emit_changed, activity,
                        "swapped-signal::announcement", on_announcement, activity, NULL);
      g_object_connect (activity->board, "swapped-signal::noted", emit_changed, activity,
                        "swapped-signal::ended", on_ended, self, "swapped-signal::replaced", on_replaced,
                        self, NULL);
    }
  g_signal_emit (self, signals[OPENING], 0);
}

GPtrArray *
llk_game_manager_get_activities (LlkGameManager *self)
{
  open_manager (self);
  return self->activities;
}

LlkActivity *
llk_game_manager_get_current (LlkGameManager *self)
{
  open_manager (self);
  return self->current;
}

LlkActivity *
llk_game_manager_find (LlkGameManager *self, const char *id)
{
  open_manager (self);
  return find (self, id);
}

LlkActivity *
llk_game_manager_find_owner (LlkGameManager *self, const LlkOptions *options)
{
  open_manager (self);
  for (guint i = 0; i < self->activities->len; i++)
    {
      LlkActivity *activity = self->activities->pdata[i];

      if (activity->type->marker != NULL && llk_options_get (options, activity->type->marker, NULL) != NULL)
        return activity;
    }
  return find (self, llk_rules_get_mode (self->rules, options));
}

/* The activities that may act for the current one, the nearest first. */
static GPtrArray *
list_candidates (LlkGameManager *self)
{
  GPtrArray *candidates = g_ptr_array_new ();

  if (llk_game_manager_get_current (self)->type->marker != NULL)
    g_ptr_array_add (candidates, self->current);
  g_ptr_array_add (candidates, find_remembered_mode (self));
  g_ptr_array_add (candidates, find (self, llk_rules_get_first_mode (self->rules)));
  g_ptr_array_extend (candidates, self->activities, NULL, NULL);
  return candidates;
}

LlkActivity *
llk_game_manager_find_for_choice (LlkGameManager *self, const char *key, const char *value)
{
  g_autoptr (GPtrArray) candidates = list_candidates (self);

  for (guint i = 0; i < candidates->len; i++)
    if (llk_activity_judge_choice (candidates->pdata[i], key, value) != LLK_CHOICE_REFUSED)
      return candidates->pdata[i];
  return NULL;
}

static LlkActivity *
find_dealer (LlkGameManager *self)
{
  g_autoptr (GPtrArray) candidates = list_candidates (self);

  for (guint i = 0; i < candidates->len; i++)
    if (llk_activity_can_deal (candidates->pdata[i]))
      return candidates->pdata[i];
  g_return_val_if_reached (self->current);
}

LlkActivity *
llk_game_manager_find_successor (LlkGameManager *self, LlkActivity *activity)
{
  if (llk_activity_get_open_match (activity) != NULL || llk_activity_can_deal (activity))
    return activity;
  return activity == self->current ? find_dealer (self) : find (self, llk_rules_get_first_mode (self->rules));
}

LlkActivity *
llk_game_manager_get_last_played (LlkGameManager *self)
{
  g_autofree char *id = g_settings_get_string (self->settings, LAST_ACTIVITY_KEY);
  LlkActivity *activity = llk_game_manager_find (self, id);

  return activity != NULL ? activity : self->current;
}

gboolean
llk_game_manager_is_locked (LlkGameManager *self, const char *key, const char *value)
{
  LlkActivity *taker = llk_game_manager_find_for_choice (self, key, value);

  return taker != NULL && taker->type->is_locked != NULL && taker->type->is_locked (taker, key, value);
}

static void
remember_mode (LlkGameManager *self, LlkActivity *activity)
{
  if (self->rules->modes != NULL)
    llk_settings_write (self->settings, LLK_OPTION_MODE, activity->mode);
}

/* Returns whether another activity was current. */
static gboolean
switch_to (LlkGameManager *self, LlkActivity *activity)
{
  LlkActivity *left = self->current;

  if (activity->type->marker == NULL)
    remember_mode (self, activity);
  if (activity == left)
    return FALSE;
  /* If no move has been made yet, this stores the activity that is left, so that Continue stays with it. */
  llk_settings_write (self->settings, LAST_ACTIVITY_KEY, llk_game_manager_get_last_played (self)->id);
  llk_board_cancel_deal (left->board);
  llk_session_pause (left->session);
  self->current = activity;
  g_signal_emit (self, signals[SWITCHED], 0, left);
  return TRUE;
}

/* The menu shows the choices of a game that the player returns to. */
static void
remember_match (LlkActivity *activity, const LlkMatch *match)
{
  if (match != NULL && llk_match_is_own (match) && llk_activity_can_deal (activity))
    llk_activity_remember (activity, match->log->options);
}

void
llk_game_manager_select (LlkGameManager *self, LlkActivity *activity)
{
  const LlkMatch *match = llk_activity_get_open_match (activity);

  if (switch_to (self, activity) && match != NULL && llk_match_is_under_way (match))
    remember_match (activity, match);
}

/* Whether @match has all of @options. A deal leaves out the options that do not matter to it, and those count
 * as @activity remembers them. */
static gboolean
was_dealt_with (LlkActivity *activity, const LlkMatch *match, const LlkOptions *options)
{
  g_autoptr (LlkOptions) dealt =
      llk_match_is_own (match) ? llk_activity_read_choices (activity) : llk_options_new ();
  g_autofree const char **keys = llk_options_list_keys (options);

  llk_options_merge (dealt, match->log->options);
  for (const char **key = keys; *key != NULL; key++)
    if (!g_str_equal (*key, LLK_OPTION_WITHOUT)
        && !llk_options_is (dealt, *key, llk_options_get (options, *key, NULL)))
      return FALSE;
  return TRUE;
}

static gboolean
needs_deal (const LlkPlayRequest *request, const LlkOptions *options)
{
  const LlkMatch *match = llk_activity_get_open_match (request->activity);
  const LlkMatch *last = llk_activity_get_match (request->activity);
  const gboolean is_busy = llk_board_get_busy (request->activity->board);

  /* Choosing what is on the screen already leaves its result there. */
  if (request->kind != LLK_PLAY_RESUME && request->activity == request->activity->manager->current
      && last != NULL && llk_match_is_over (last))
    match = last;
  switch (request->kind)
    {
    case LLK_PLAY_NEW_IF_DIFFERENT:
      return match == NULL || is_busy || !was_dealt_with (request->activity, match, request->choices);
    case LLK_PLAY_NEW_UNLESS_UNDER_WAY:
      return match == NULL
             || (!llk_match_is_under_way (match) && !was_dealt_with (request->activity, match, options));
    case LLK_PLAY_RESUME:
      return match == NULL && !is_busy;
    default:
      return TRUE;
    }
}

static void
deal (LlkGameManager *self, LlkActivity *activity, const LlkOptions *options, LlkDealKind kind)
{
  switch_to (self, activity);
  remember_mode (self, activity);
  llk_activity_deal (activity, options, kind);
  llk_session_resume (activity->session);
}

/* A request for whatever comes next may go to another activity. */
static LlkActivity *
find_taker (const LlkPlayRequest *request)
{
  LlkActivity *activity = request->activity;
  const gboolean has_game =
      llk_activity_get_open_match (activity) != NULL || llk_board_get_busy (activity->board);

  if (activity->type->pass_on == NULL || request->choices != NULL || request->kind == LLK_PLAY_RESTART)
    return activity;
  if (request->kind == LLK_PLAY_NEW
      || (request->kind == LLK_PLAY_RESUME ? !has_game : !llk_activity_can_deal (activity)))
    return activity->type->pass_on (activity);
  return activity;
}

static void
play (LlkGameManager *self, const LlkPlayRequest *request)
{
  LlkActivity *activity = request->activity;
  g_autoptr (LlkOptions) options = llk_activity_make_options (activity, request->choices);
  const gboolean deals = needs_deal (request, options);
  const gboolean enters = activity != self->current || request->kind == LLK_PLAY_RESUME;

  if (request->choices != NULL)
    llk_activity_remember (activity, options);
  if (request->kind == LLK_PLAY_RESTART)
    {
      switch_to (self, activity);
      llk_session_restart (activity->session);
    }
  else if (!deals)
    {
      llk_game_manager_select (self, activity);
      if (enters)
        llk_session_enter (activity->session);
    }
  else if (request->kind == LLK_PLAY_RESUME && !llk_activity_can_deal (activity))
    deal (self, llk_game_manager_find_successor (self, activity), NULL, LLK_DEAL_REMEMBERED);
  else
    deal (self, activity, options, request->choices != NULL ? LLK_DEAL_CHOSEN : LLK_DEAL_REMEMBERED);
  g_signal_emit (self, signals[CHOSEN], 0);
}

void
llk_game_manager_play (LlkGameManager *self, const LlkPlayRequest *request)
{
  play (self, &(LlkPlayRequest){ find_taker (request), request->kind, request->choices });
}

void
llk_game_manager_wait_at_start (LlkGameManager *self, LlkActivity *activity)
{
  g_autoptr (LlkOptions) options = llk_activity_make_options (activity, NULL);
  const LlkPlayRequest request = { activity, LLK_PLAY_NEW_UNLESS_UNDER_WAY };

  llk_game_manager_select (self, activity);
  llk_session_wait (activity->session);
  if (llk_board_get_busy (activity->board))
    return;
  if (llk_activity_get_open_match (activity) == NULL || needs_deal (&request, options))
    llk_activity_deal (activity, options, LLK_DEAL_REMEMBERED);
}

void
llk_game_manager_prepare (LlkGameManager *self)
{
  LlkActivity *activity = llk_game_manager_get_current (self);

  if (llk_activity_get_match (activity) == NULL && !llk_board_get_busy (activity->board))
    llk_activity_deal (activity, NULL, LLK_DEAL_REMEMBERED);
}

void
llk_game_manager_start (LlkGameManager *self, LlkMatch *match)
{
  LlkActivity *activity = llk_game_manager_find_owner (self, match->log->options);

  switch_to (self, activity);
  llk_session_start (activity->session, match);
}

void
llk_game_manager_restore (LlkGameManager *self, LlkMatch *match, gboolean is_current)
{
  LlkActivity *activity = llk_game_manager_find_owner (self, match->log->options);

  if (is_current)
    self->current = activity;
  if (is_current && activity->type->marker == NULL)
    remember_mode (self, activity);
  llk_board_start (activity->board, match);
}

static void
on_new_game (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  llk_game_manager_play (self, &(LlkPlayRequest){ find_dealer (self), LLK_PLAY_NEW });
}

static void
on_previous_game (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LlkGameManager *self = data;
  LlkMatch *match = llk_match_copy (self->previous);
  LlkActivity *activity = llk_game_manager_find_owner (self, match->log->options);

  switch_to (self, activity);
  self->is_going_back = TRUE;
  llk_session_start (activity->session, match);
  remember_match (activity, match);
  g_signal_emit (self, signals[CHOSEN], 0);
}

const LlkRules *
llk_game_manager_get_rules (LlkGameManager *self)
{
  return self->rules;
}

const LlkContext *
llk_game_manager_get_context (LlkGameManager *self)
{
  return &self->context;
}

GSettings *
llk_game_manager_get_settings (LlkGameManager *self)
{
  return self->settings;
}

GActionMap *
llk_game_manager_get_actions (LlkGameManager *self)
{
  return self->actions;
}

const LlkMatch *
llk_game_manager_get_previous (LlkGameManager *self)
{
  return self->previous;
}

static void
llk_game_manager_finalize (GObject *object)
{
  LlkGameManager *self = LLK_GAME_MANAGER (object);

  g_ptr_array_unref (self->activities);
  g_clear_pointer (&self->previous, llk_match_free);
  g_object_unref (self->actions);
  g_object_unref (self->settings);
  g_object_unref (self->context.preferences);
  g_object_unref (self->context.progress);
  g_object_unref (self->context.clock);
  G_OBJECT_CLASS (llk_game_manager_parent_class)->finalize (object);
}

static void
llk_game_manager_class_init (LlkGameManagerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = llk_game_manager_finalize;
  signals[OPENING] = llk_signal_new (klass, "opening", G_TYPE_NONE);
  signals[CHANGED] = llk_signal_new (klass, "changed", G_TYPE_NONE);
  signals[NEEDS_SAVING] = llk_signal_new (klass, "needs-saving", G_TYPE_NONE);
  signals[CHOSEN] = llk_signal_new (klass, "chosen", G_TYPE_NONE);
  signals[SWITCHED] = llk_signal_new (klass, "switched", LLK_TYPE_ACTIVITY);
  signals[SET_ASIDE] = llk_signal_new (klass, "set-aside", G_TYPE_POINTER);
  signals[RETIRED] = llk_signal_new (klass, "retired", G_TYPE_POINTER);
  llk_signal_new (klass, "replay-opened", G_TYPE_POINTER);
  llk_signal_new (klass, "problem", G_TYPE_POINTER);
}

static void
llk_game_manager_init (LlkGameManager *self)
{
  static const GActionEntry entries[] = { { "new-game", on_new_game },
                                          { "previous-game", on_previous_game } };

  self->activities = g_ptr_array_new_with_free_func (g_object_unref);
  self->actions = G_ACTION_MAP (g_simple_action_group_new ());
  g_action_map_add_action_entries (self->actions, entries, G_N_ELEMENTS (entries), self);
  llk_game_manager_restore_previous (self, NULL);
}

LlkGameManager *
llk_game_manager_new (const LlkRules *rules, const LlkActivityType *const *types, const LlkContext *context)
{
  LlkGameManager *self = g_object_new (LLK_TYPE_GAME_MANAGER, NULL);

  self->rules = rules;
  self->types = types;
  self->settings = llk_settings_new (rules->id);
  self->context = (LlkContext){ g_object_ref (context->preferences), g_object_ref (context->progress),
                                g_object_ref (context->clock) };
  return self;
}
