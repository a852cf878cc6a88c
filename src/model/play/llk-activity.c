#include "model/play/llk-activity.h"

#include "model/play/llk-session-action-group.h"
#include "model/store/llk-settings.h"

#include <glib/gi18n.h>

/* The difficulties of all activities but the first mode's, by id. */
#define DIFFICULTIES_KEY "difficulties"

G_DEFINE_FINAL_TYPE (LlkActivity, llk_activity, G_TYPE_OBJECT)

static const char *const *
get_keys (LlkActivity *self)
{
  return self->type->keys != NULL ? self->type->keys : self->rules->option_keys;
}

static gboolean
has_own_difficulty (LlkActivity *self)
{
  return self->rules->modes != NULL && !g_str_equal (self->id, self->rules->modes[0])
         && g_strv_contains (get_keys (self), LLK_OPTION_DIFFICULTY);
}

static gboolean
is_valid_difficulty (LlkActivity *self, const char *difficulty)
{
  g_autoptr (GSettingsSchemaKey) key = llk_settings_find_key (self->settings, LLK_OPTION_DIFFICULTY);
  g_autoptr (GVariant) value = g_variant_ref_sink (g_variant_new_string (difficulty));

  return g_settings_schema_key_range_check (key, value)
         && !(self->type->has_fixed_sizes && g_str_equal (difficulty, LLK_DIFFICULTY_CUSTOM));
}

static char *
get_default_difficulty (LlkActivity *self)
{
  g_autoptr (GVariant) value = g_settings_get_default_value (self->settings, LLK_OPTION_DIFFICULTY);

  return g_variant_dup_string (value, NULL);
}

/* The first that exists counts: the activity's own entry, the shared entry "", and the key "difficulty". */
char *
llk_activity_get_difficulty (LlkActivity *self)
{
  g_autofree char *difficulty = NULL;

  if (has_own_difficulty (self))
    {
      g_autoptr (GVariant) all = g_settings_get_value (self->settings, DIFFICULTIES_KEY);

      if (!g_variant_lookup (all, self->id, "s", &difficulty))
        g_variant_lookup (all, "", "s", &difficulty);
    }
  if (difficulty == NULL)
    difficulty = g_settings_get_string (self->settings, LLK_OPTION_DIFFICULTY);
  return is_valid_difficulty (self, difficulty) ? g_steal_pointer (&difficulty)
                                                : get_default_difficulty (self);
}

/* Sets the entry for @id, unless it has one and @replaces is FALSE. */
static void
store_difficulty (LlkActivity *self, const char *id, const char *difficulty, gboolean replaces)
{
  g_autoptr (GVariant) all = g_settings_get_value (self->settings, DIFFICULTIES_KEY);
  g_auto (GVariantBuilder) builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{ss}"));
  GVariantIter iter;
  const char *other;
  const char *value;

  if (!replaces && g_variant_lookup (all, id, "&s", &value))
    return;
  g_variant_iter_init (&iter, all);
  while (g_variant_iter_next (&iter, "{&s&s}", &other, &value))
    if (!g_str_equal (other, id))
      g_variant_builder_add (&builder, "{ss}", other, value);
  g_variant_builder_add (&builder, "{ss}", id, difficulty);
  g_settings_set_value (self->settings, DIFFICULTIES_KEY, g_variant_builder_end (&builder));
}

static void
remember_difficulty (LlkActivity *self, const char *difficulty)
{
  g_autofree char *before = llk_activity_get_difficulty (self);

  if (g_str_equal (before, difficulty) || !is_valid_difficulty (self, difficulty))
    return;
  if (has_own_difficulty (self))
    {
      store_difficulty (self, self->id, difficulty, TRUE);
      return;
    }
  /* The others keep the difficulty that they have had so far. */
  if (self->rules->modes != NULL)
    store_difficulty (self, "", before, FALSE);
  g_settings_set_string (self->settings, LLK_OPTION_DIFFICULTY, difficulty);
}

LlkOptions *
llk_activity_read_choices (LlkActivity *self)
{
  LlkOptions *choices = llk_settings_read (self->settings, get_keys (self));
  g_autofree char *difficulty = llk_activity_get_difficulty (self);

  if (self->rules->modes != NULL)
    llk_options_set (choices, LLK_OPTION_MODE, self->mode);
  if (g_strv_contains (get_keys (self), LLK_OPTION_DIFFICULTY))
    llk_options_set (choices, LLK_OPTION_DIFFICULTY, difficulty);
  return choices;
}

void
llk_activity_remember (LlkActivity *self, const LlkOptions *choices)
{
  for (const char *const *key = get_keys (self); *key != NULL; key++)
    {
      const char *value = llk_options_get (choices, *key, NULL);

      if (value != NULL && g_str_equal (*key, LLK_OPTION_DIFFICULTY))
        remember_difficulty (self, value);
      else if (value != NULL)
        llk_settings_write (self->settings, *key, value);
    }
}

LlkChoiceAnswer
llk_activity_judge_key (LlkActivity *self, const char *key, const char *value)
{
  if (!g_strv_contains (get_keys (self), key))
    return LLK_CHOICE_REFUSED;
  if (g_str_equal (key, LLK_OPTION_DIFFICULTY) && !is_valid_difficulty (self, value))
    return LLK_CHOICE_REFUSED;
  return LLK_CHOICE_TAKEN;
}

LlkChoiceAnswer
llk_activity_judge_choice (LlkActivity *self, const char *key, const char *value)
{
  if (self->type->judge_choice != NULL)
    return self->type->judge_choice (self, key, value);
  return llk_activity_judge_key (self, key, value);
}

const char *
llk_activity_name_new_game (LlkActivity *self)
{
  const char *name = self->type->name_new_game != NULL ? self->type->name_new_game (self) : NULL;

  return name != NULL ? name : _ ("New Game");
}

gboolean
llk_activity_help_costs_stars (LlkActivity *self)
{
  return self->type->help_costs_stars != NULL && self->type->help_costs_stars (self);
}

gboolean
llk_activity_can_deal (LlkActivity *self)
{
  return self->type->can_deal == NULL || self->type->can_deal (self);
}

LlkOptions *
llk_activity_make_options (LlkActivity *self, const LlkOptions *choices)
{
  const LlkOptionChecks *checks = self->rules->checks;
  LlkOptions *options = llk_activity_read_choices (self);

  llk_options_merge (options, choices);
  if (choices != NULL && checks != NULL && checks->reconcile != NULL)
    {
      g_autofree const char **keys = llk_options_list_keys (choices);

      for (const char **key = keys; *key != NULL; key++)
        checks->reconcile (options, *key);
    }
  if (self->type->complete_options != NULL)
    self->type->complete_options (self, options, choices);
  return options;
}

void
llk_activity_deal (LlkActivity *self, const LlkOptions *options, LlkDealKind kind)
{
  g_autoptr (LlkOptions) remembered = options == NULL ? llk_activity_make_options (self, NULL) : NULL;
  LlkMatch *ready = NULL;

  if (options == NULL)
    options = remembered;
  if (self->type->take_match != NULL)
    ready = self->type->take_match (self, options);
  if (ready != NULL)
    llk_session_deal_match (self->session, ready);
  else
    llk_session_deal (self->session, self->type->deal != NULL ? self->type->deal : llk_match_deal, options,
                      kind);
}

/* The choice that made the deal fail goes back to its default. */
static void
on_needs_deal (LlkActivity *self)
{
  const LlkOptionChecks *checks = self->rules->checks;
  g_autoptr (LlkOptions) options = llk_activity_read_choices (self);
  g_autofree char *difficulty = get_default_difficulty (self);
  const char *key = NULL;

  if (checks != NULL && checks->find_faulty_key != NULL)
    key = checks->find_faulty_key (options);
  if (g_strcmp0 (key, LLK_OPTION_DIFFICULTY) == 0)
    remember_difficulty (self, difficulty);
  else if (key != NULL)
    g_settings_reset (self->settings, key);
  llk_activity_deal (self, NULL, LLK_DEAL_FALLBACK);
}

static gboolean
is_open (LlkActivity *self, const LlkMatch *match)
{
  return !llk_match_is_over (match) && (self->type->is_stale == NULL || !self->type->is_stale (self, match));
}

const LlkMatch *
llk_activity_get_open_match (LlkActivity *self)
{
  const LlkMatch *match = llk_activity_get_match (self);

  return match != NULL && is_open (self, match) ? match : NULL;
}

gboolean
llk_activity_is_worth_keeping (LlkActivity *self, const LlkMatch *match)
{
  return llk_match_is_under_way (match) || (self->type->keeps_untouched && is_open (self, match));
}

static void
llk_activity_finalize (GObject *object)
{
  LlkActivity *self = LLK_ACTIVITY (object);

  if (self->type->clear != NULL)
    self->type->clear (self);
  g_free (self->state);
  g_object_unref (self->actions);
  g_object_unref (self->session);
  G_OBJECT_CLASS (llk_activity_parent_class)->finalize (object);
}

static void
llk_activity_class_init (LlkActivityClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = llk_activity_finalize;
}

static void
llk_activity_init (LlkActivity *self)
{
}

LlkActivity *
llk_activity_new (const LlkActivityType *type, const char *id, const LlkRules *rules,
                  const LlkContext *context, GSettings *settings, LlkGameManager *manager)
{
  LlkActivity *self = g_object_new (LLK_TYPE_ACTIVITY, NULL);

  self->type = type;
  self->id = id;
  self->mode = type->marker != NULL ? llk_rules_get_first_mode (rules) : id;
  self->rules = rules;
  self->context = context;
  self->settings = settings;
  self->manager = manager;
  self->session = llk_session_new (rules, type->policy, context->preferences, context->clock);
  self->actions = llk_session_action_group_new (self->session);
  self->board = llk_session_get_board (self->session);
  self->state = g_malloc0 (type->state_size);
  g_signal_connect_object (self->session, "needs-deal", G_CALLBACK (on_needs_deal), self, G_CONNECT_SWAPPED);
  return self;
}
