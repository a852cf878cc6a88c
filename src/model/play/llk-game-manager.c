#include "model/play/llk-game-manager.h"

#include "model/store/llk-settings.h"

struct _LlkGameManager
{
  GObject parent_instance;

  const LlkRules *rules;
  GSettings *settings;
  GSettings *preferences;
  GActionMap *actions;
  GHashTable *sessions; /* by mode */
  LlkSession *session;  /* NULL until the game manager is opened */
  LlkMatch *previous;
  LlkStars stars;
  gboolean is_open;
};

G_DEFINE_FINAL_TYPE (LlkGameManager, llk_game_manager, G_TYPE_OBJECT)

enum
{
  OPENING,
  CHANGED,
  CHOSEN,
  SWITCHED,
  SET_ASIDE,
  RETIRED,
  PROBLEM,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static GSimpleAction *
find_action (LlkGameManager *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (self->actions, name));
}

void
llk_game_manager_restore_previous (LlkGameManager *self, LlkMatch *match)
{
  self->previous = match;
  g_simple_action_set_enabled (find_action (self, "previous-game"), match != NULL);
}

/* The setting names what a new game would be: the level in hand, or after a win the next. */
static void
follow_journey (LlkGameManager *self, const LlkMatch *match)
{
  const int level = match != NULL ? llk_match_get_level (match) : 0;
  g_autoptr (LlkOptions) options = NULL;

  if (level == 0)
    return;
  options = llk_options_new ();
  llk_options_set_int (options, LLK_OPTION_LEVEL,
                       match->summary.status == LLK_STATUS_WON ? llk_stars_find_next (&self->stars, level)
                                                               : level);
  llk_settings_write (self->settings, (const char *[]){ LLK_OPTION_LEVEL, NULL }, options);
}

static gboolean
is_for_races (LlkSession *session)
{
  return g_str_equal (llk_session_get_mode (session), LLK_MODE_RACE);
}

static const LlkMatch *
get_match (LlkSession *session)
{
  return llk_board_get_match (llk_session_get_board (session));
}

/* Whether a new game there would be another race: its rival is a computer, or has yet to be made. */
static gboolean
races_afresh (LlkSession *session)
{
  const LlkMatch *match = get_match (session);

  return is_for_races (session)
         && (match == NULL
             || llk_rules_find_skill (match->log->rules,
                                      llk_options_get (match->log->options, LLK_OPTION_RACE, NULL))
                    != NULL);
}

static void
update_rematch (LlkGameManager *self)
{
  g_simple_action_set_enabled (find_action (self, "rematch"), self->session != NULL
                                                                  && is_for_races (self->session)
                                                                  && get_match (self->session) != NULL);
}

static void
on_changed (GObject *source, gpointer detail, LlkGameManager *self)
{
  if (source != G_OBJECT (self->session))
    return;
  update_rematch (self);
  if (!llk_board_get_busy (llk_session_get_board (self->session)))
    follow_journey (self, llk_board_get_match (llk_session_get_board (self->session)));
  g_signal_emit (self, signals[CHANGED], 0);
}

/* The clock must be saved past the rival's finish, or a race that is lost could be resumed and won. */
static void
on_race_news (LlkGameManager *self, LlkRaceNews news)
{
  if (news == LLK_NEWS_BEATEN)
    g_signal_emit (self, signals[CHANGED], 0);
}

static void
on_noted (LlkBoard *board, LlkGameManager *self)
{
  on_changed (G_OBJECT (self->session), NULL, self);
}

static void
on_ended (LlkGameManager *self, const LlkMatch *match)
{
  const LlkAward award = llk_award_judge (match);
  const int level = llk_match_get_level (match);

  if (award.n_stars > 0)
    {
      self->stars.newly_cleared = self->stars.levels[level].n_stars == 0 ? level : 0;
      llk_stars_add (&self->stars, level, award);
    }
  g_signal_emit (self, signals[RETIRED], 0, match);
}

static void
on_replaced (LlkGameManager *self, const LlkMatch *match)
{
  g_autoptr (LlkMatch) dropped = self->previous;

  llk_game_manager_restore_previous (self, llk_match_copy (match));
  g_signal_emit (self, signals[SET_ASIDE], 0, match);
  if (dropped != NULL)
    on_ended (self, dropped);
}

static LlkSession *
find_session (LlkGameManager *self, const char *mode)
{
  LlkSession *session = g_hash_table_lookup (self->sessions, mode);

  if (session != NULL)
    return session;
  session = llk_session_new (self->rules, mode, self->settings, self->preferences);
  g_hash_table_insert (self->sessions, (gpointer) mode, session);
  g_signal_connect (session, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect (session, "notify::phase", G_CALLBACK (on_changed), self);
  g_signal_connect (llk_session_get_board (session), "noted", G_CALLBACK (on_noted), self);
  g_signal_connect_swapped (llk_session_get_race (session), "news", G_CALLBACK (on_race_news), self);
  g_signal_connect_swapped (llk_session_get_board (session), "ended", G_CALLBACK (on_ended), self);
  g_signal_connect_swapped (llk_session_get_board (session), "replaced", G_CALLBACK (on_replaced), self);
  return session;
}

static LlkOptions *
read_options (LlkGameManager *self)
{
  return llk_settings_read (self->settings, self->rules->option_keys);
}

static LlkSession *
find_chosen_session (LlkGameManager *self)
{
  g_autoptr (LlkOptions) options = read_options (self);

  return find_session (self, llk_rules_get_mode (self->rules, options));
}

static void
open_manager (LlkGameManager *self)
{
  if (self->is_open)
    return;
  self->is_open = TRUE;
  g_signal_emit (self, signals[OPENING], 0);
}

LlkStars *
llk_game_manager_get_stars (LlkGameManager *self)
{
  open_manager (self);
  return &self->stars;
}

LlkSession *
llk_game_manager_get_session (LlkGameManager *self)
{
  open_manager (self);
  if (self->session == NULL)
    self->session = find_chosen_session (self);
  return self->session;
}

int
llk_game_manager_get_next_level (LlkGameManager *self)
{
  const LlkStars *stars = llk_game_manager_get_stars (self);
  g_autoptr (LlkOptions) options = read_options (self);
  const int level = llk_options_get_int (options, LLK_OPTION_LEVEL, 0);

  return llk_stars_is_open (stars, level) ? level : llk_stars_find_next (stars, 0);
}

void
llk_game_manager_restore (LlkGameManager *self, LlkMatch *match, gboolean in_hand)
{
  LlkSession *session = find_session (self, llk_match_get_mode (match));

  llk_board_start (llk_session_get_board (session), match);
  if (!in_hand)
    return;
  self->session = session;
  update_rematch (self);
  if (!is_for_races (session) && find_chosen_session (self) != session)
    g_settings_set_string (self->settings, "mode", llk_session_get_mode (session));
}

static LlkSession *
take_in_hand (LlkGameManager *self, LlkSession *session)
{
  LlkSession *left = llk_game_manager_get_session (self);

  if (self->rules->modes != NULL && !is_for_races (session))
    g_settings_set_string (self->settings, "mode", llk_session_get_mode (session));
  if (session != left)
    {
      llk_board_cancel_deal (llk_session_get_board (left));
      llk_session_pause (left);
      self->session = session;
      update_rematch (self);
      g_signal_emit (self, signals[SWITCHED], 0, left);
    }
  return session;
}

void
llk_game_manager_start (LlkGameManager *self, LlkMatch *match)
{
  llk_session_start (take_in_hand (self, find_session (self, llk_match_get_mode (match))), match);
}

/* The menu goes back with the game. */
static void
show_options (LlkGameManager *self, const LlkMatch *match)
{
  if (llk_match_is_own (match) && (!llk_match_is_race (match) || llk_race_find_skill (match) != NULL))
    llk_settings_write (self->settings, self->rules->option_keys, match->log->options);
}

const LlkMatch *
llk_game_manager_get_match (LlkGameManager *self, const char *mode)
{
  LlkSession *session = llk_game_manager_get_session (self);

  session = mode != NULL ? g_hash_table_lookup (self->sessions, mode) : session;
  return session != NULL ? get_match (session) : NULL;
}

/* A deal of the day would come out the same, so after winning it the first mode deals. */
static void
new_game (LlkGameManager *self)
{
  const LlkMatch *match = get_match (llk_game_manager_get_session (self));
  const gboolean won_day = match != NULL && match->summary.status == LLK_STATUS_WON
                           && llk_match_get_date (match) != NULL && self->rules->modes != NULL;
  LlkSession *session = won_day ? find_session (self, self->rules->modes[0]) : find_chosen_session (self);

  llk_session_new_game (races_afresh (self->session) ? self->session : take_in_hand (self, session), FALSE);
}

static void
on_new_game (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  new_game (self);
  g_signal_emit (self, signals[CHOSEN], 0);
}

static void
on_rematch (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LlkGameManager *self = data;

  if (races_afresh (self->session))
    new_game (self);
  else
    g_action_activate (g_action_map_lookup_action (llk_session_get_actions (self->session), "restart"), NULL);
  g_signal_emit (self, signals[CHOSEN], 0);
}

void
llk_game_manager_go_on (LlkGameManager *self)
{
  LlkSession *session = llk_game_manager_get_session (self);
  const LlkMatch *match = get_match (session);

  if ((match == NULL || llk_status_is_over (match->summary.status))
      && !llk_board_get_busy (llk_session_get_board (session)))
    new_game (self);
  else
    llk_session_enter (session);
}

void
llk_game_manager_greet (LlkGameManager *self, const char *mode)
{
  if (mode != NULL)
    g_action_activate (G_ACTION (find_action (self, "mode")), g_variant_new_string (mode));
  llk_session_greet (llk_game_manager_get_session (self));
  llk_session_prepare (llk_game_manager_get_session (self));
}

void
llk_game_manager_deal (LlkGameManager *self, const char *mode, const LlkOptions *chosen)
{
  LlkSession *session = take_in_hand (self, find_session (self, mode));

  if (is_for_races (session))
    g_settings_set_string (self->settings, "mode", self->rules->modes[0]);
  llk_settings_write (self->settings, self->rules->option_keys, chosen);
  llk_session_new_game (session, TRUE);
  g_signal_emit (self, signals[CHOSEN], 0);
}

void
llk_game_manager_return_to (LlkGameManager *self, const char *mode)
{
  LlkSession *session = take_in_hand (self, find_session (self, mode));

  show_options (self, get_match (session));
  llk_session_enter (session);
  g_signal_emit (self, signals[CHOSEN], 0);
}

static void
on_go_back (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LlkGameManager *self = data;
  LlkSession *session = take_in_hand (self, find_session (self, llk_match_get_mode (self->previous)));
  LlkMatch *match = self->previous;

  llk_game_manager_restore_previous (self, NULL);
  show_options (self, match);
  llk_session_start (session, match);
  g_signal_emit (self, signals[CHOSEN], 0);
}

/* Whether @match was dealt with the value that @key has in @chosen. A fresh deal's options leave out what
 * does not matter to it. */
static gboolean
agrees (const LlkMatch *match, const LlkOptions *chosen, const char *key)
{
  const char *value = llk_options_get (chosen, key, NULL);
  const char *fallback = match->log->origin == LLK_ORIGIN_FRESH ? value : NULL;

  return g_strcmp0 (llk_options_get (match->log->options, key, fallback), value) == 0;
}

static gboolean
agrees_wholly (const LlkMatch *match, const LlkOptions *chosen)
{
  for (const char *const *key = match->log->rules->option_keys; *key != NULL; key++)
    if (!agrees (match, chosen, *key))
      return FALSE;
  return TRUE;
}

void
llk_game_manager_play_day (LlkGameManager *self, const char *mode, const char *date)
{
  LlkSession *session = take_in_hand (self, find_session (self, mode));
  g_autoptr (LlkOptions) chosen = read_options (self);
  const LlkMatch *match = get_match (session);

  if (match == NULL || llk_status_is_over (match->summary.status) || llk_match_is_out_of_date (match)
      || g_strcmp0 (llk_match_get_date (match), date) != 0 || !agrees_wholly (match, chosen))
    llk_session_deal_day (session, date);
  else
    llk_session_resume (session);
  g_signal_emit (self, signals[CHOSEN], 0);
}

/* A mode's game is returned to if it is under way, or is just what would be dealt. */
static void
choose_mode (LlkGameManager *self, const LlkOptions *chosen)
{
  const gboolean is_new = find_chosen_session (self) != llk_game_manager_get_session (self);
  LlkSession *session = take_in_hand (self, find_chosen_session (self));
  const LlkMatch *match = get_match (session);

  if (match == NULL || (is_new && llk_status_is_over (match->summary.status))
      || !(llk_match_is_under_way (match) || (agrees_wholly (match, chosen) && !llk_match_is_late (match))))
    llk_session_new_game (session, FALSE);
  else if (is_new)
    {
      show_options (self, match);
      llk_session_enter (session);
    }
}

/* The option @name has just been set; @before are the options as they were. */
static void
choose_option (LlkGameManager *self, const char *name, const LlkOptions *before)
{
  g_autoptr (LlkOptions) chosen = read_options (self);
  LlkSession *session = llk_game_manager_get_session (self);
  gboolean deals = get_match (session) == NULL || llk_board_get_busy (llk_session_get_board (session));
  const LlkMatch *there;

  if (self->rules->choose != NULL)
    self->rules->choose (chosen, name);
  llk_settings_write (self->settings, self->rules->option_keys, chosen);

  /* A race against a computer stays one, on any board of the first mode. */
  if (races_afresh (session) && !g_str_equal (name, "mode")
      && llk_options_is (chosen, "mode", self->rules->modes[0]))
    {
      if (deals || !agrees_wholly (get_match (session), chosen))
        llk_session_new_game (session, TRUE);
      return;
    }

  /* Some choices, such as a stage, are the way into a mode. */
  there = find_chosen_session (self) != session ? get_match (find_chosen_session (self)) : NULL;
  if (g_str_equal (name, "mode")
      || (there != NULL && agrees_wholly (there, chosen)
          && (llk_options_get (there->log->options, name, NULL) != NULL
              || llk_options_is (before, name, llk_options_get (chosen, name, NULL)))))
    {
      choose_mode (self, chosen);
      return;
    }

  /* Choosing again what is being played costs nobody their game. */
  for (const char *const *other = self->rules->option_keys; *other != NULL; other++)
    deals |= !llk_options_is (chosen, *other, llk_options_get (before, *other, NULL));
  if (deals || !agrees (get_match (session), chosen, name))
    llk_session_new_game (take_in_hand (self, find_chosen_session (self)), TRUE);
}

/* A level is returned to if it is unfinished. */
static void
choose_level (LlkGameManager *self, const char *number)
{
  guint64 level = 0;
  LlkSession *session;

  if (!g_ascii_string_to_unsigned (number, 10, 1, LLK_JOURNEY_N_LEVELS, &level, NULL)
      || !llk_stars_is_open (llk_game_manager_get_stars (self), (int) level))
    return;
  session = take_in_hand (self, find_session (self, self->rules->journey->mode));
  g_settings_set_string (self->settings, LLK_OPTION_LEVEL, number);
  if (get_match (session) != NULL && llk_match_get_level (get_match (session)) == (int) level
      && !llk_status_is_over (get_match (session)->summary.status)
      && !llk_board_get_busy (llk_session_get_board (session)))
    llk_session_enter (session);
  else
    llk_session_new_game (session, TRUE);
  g_signal_emit (self, signals[CHOSEN], 0);
}

static void
on_setting_chosen (GSimpleAction *action, GVariant *value, LlkGameManager *self)
{
  const char *name = g_action_get_name (G_ACTION (action));
  g_autoptr (GSettingsSchemaKey) key = llk_settings_find_key (self->settings, name);
  g_autoptr (LlkOptions) before = NULL;

  if (!g_settings_schema_key_range_check (key, value))
    return;
  if (self->rules->journey != NULL && g_str_equal (name, LLK_OPTION_LEVEL))
    {
      choose_level (self, g_variant_get_string (value, NULL));
      return;
    }
  /* Opening the game manager may set the mode. */
  llk_game_manager_get_session (self);
  before = read_options (self);
  g_settings_set_value (self->settings, name, value);
  if (!g_strv_contains (self->rules->option_keys, name))
    return;
  if (g_str_equal (name, LLK_OPTION_RACE))
    {
      llk_options_keep_only (before, (const char *[]){ NULL });
      llk_game_manager_deal (self, LLK_MODE_RACE, before);
      return;
    }
  choose_option (self, name, before);
  g_signal_emit (self, signals[CHOSEN], 0);
}

static void
on_setting_changed (LlkGameManager *self, const char *key)
{
  g_autoptr (GVariant) value = g_settings_get_value (self->settings, key);

  if (find_action (self, key) != NULL)
    g_simple_action_set_state (find_action (self, key), value);
}

static void
add_setting_actions (LlkGameManager *self, const char *const *keys)
{
  for (; *keys != NULL; keys++)
    {
      g_autoptr (GVariant) value = g_settings_get_value (self->settings, *keys);
      const gboolean is_switch = g_variant_is_of_type (value, G_VARIANT_TYPE_BOOLEAN);
      g_autoptr (GSimpleAction) action = NULL;

      if (!is_switch && !g_variant_is_of_type (value, G_VARIANT_TYPE_STRING))
        continue;
      action = g_simple_action_new_stateful (*keys, is_switch ? NULL : G_VARIANT_TYPE_STRING, value);
      g_signal_connect (action, "change-state", G_CALLBACK (on_setting_chosen), self);
      g_action_map_add_action (self->actions, G_ACTION (action));
    }
}

const LlkRules *
llk_game_manager_get_rules (LlkGameManager *self)
{
  return self->rules;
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

  g_hash_table_unref (self->sessions);
  g_clear_pointer (&self->previous, llk_match_free);
  g_object_unref (self->actions);
  g_object_unref (self->settings);
  g_object_unref (self->preferences);
  G_OBJECT_CLASS (llk_game_manager_parent_class)->finalize (object);
}

static void
llk_game_manager_class_init (LlkGameManagerClass *klass)
{
  static const char *const names[] = { "opening",   "changed", "chosen", "switched",
                                       "set-aside", "retired", "problem" };

  G_OBJECT_CLASS (klass)->finalize = llk_game_manager_finalize;
  for (guint i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], LLK_TYPE_GAME_MANAGER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, i < SWITCHED ? 0 : 1, G_TYPE_POINTER);
}

static void
llk_game_manager_init (LlkGameManager *self)
{
  static const GActionEntry entries[] = { { "new-game", on_new_game },
                                          { "previous-game", on_go_back },
                                          { "rematch", on_rematch } };

  self->sessions = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_object_unref);
  self->actions = G_ACTION_MAP (g_simple_action_group_new ());
  g_action_map_add_action_entries (self->actions, entries, G_N_ELEMENTS (entries), self);
  llk_game_manager_restore_previous (self, NULL);
  update_rematch (self);
}

LlkGameManager *
llk_game_manager_new (const LlkRules *rules, const char *const *style_keys, GSettings *preferences)
{
  LlkGameManager *self = g_object_new (LLK_TYPE_GAME_MANAGER, NULL);

  self->rules = rules;
  self->settings = llk_settings_new (rules->id);
  self->preferences = g_object_ref (preferences);
  g_signal_connect_object (self->settings, "changed", G_CALLBACK (on_setting_changed), self,
                           G_CONNECT_SWAPPED);
  add_setting_actions (self, rules->option_keys);
  add_setting_actions (self, style_keys);
  return self;
}
