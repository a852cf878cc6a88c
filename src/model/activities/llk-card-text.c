#include "model/activities/llk-card-text.h"

#include "core/llk-date-time.h"
#include "core/llk-text.h"
#include "model/play/llk-game-manager.h"

#include <glib/gi18n.h>

void
llk_card_text_set (LlkCardText *text, const char *first, const char *second)
{
  llk_text_replace (&text->state, LLK_JOIN (" · ", first, second));
}

static gboolean
is_retired (const LlkRules *rules, const LlkOptions *options)
{
  return rules->checks != NULL && rules->checks->is_retired != NULL && rules->checks->is_retired (options);
}

/* The best result in the kind of game that was played last, of those that @activity deals at @difficulty. */
static const LlkRecord *
find_best (LlkActivity *activity, const LlkRecords *records, const char *difficulty)
{
  const LlkRecord *best = NULL;
  gint64 latest = G_MININT64;

  for (guint i = 0; i < records->groups->len; i++)
    {
      const LlkRecordGroup *group = records->groups->pdata[i];
      const LlkRecord *last = group->games->pdata[group->games->len - 1];
      g_autoptr (LlkOptions) options = llk_group_to_options (group->id);

      if (last->ended_at >= latest && llk_record_group_get_best (group) != NULL
          && !is_retired (activity->rules, options)
          && llk_game_manager_find_owner (activity->manager, options) == activity
          && g_str_equal (llk_options_get (options, LLK_OPTION_DIFFICULTY, difficulty), difficulty))
        {
          latest = last->ended_at;
          best = llk_record_group_get_best (group);
        }
    }
  return best;
}

static void
describe_best (LlkCardText *text, const LlkRecord *best)
{
  g_autofree char *value = NULL;

  if (best->ranking == LLK_RANK_BY_SCORE)
    value = g_strdup_printf ("%d", best->score);
  else
    value = llk_format_time (best->time_ms);
  text->state = g_strdup_printf (_ ("Best %s"), value);
  text->kind = llk_group_to_options (best->group);
}

LlkCardText
llk_card_text_make (LlkActivity *activity, const LlkRecords *records)
{
  g_autoptr (LlkOptions) choices = llk_activity_read_choices (activity);
  g_autoptr (GVariant) usual = g_settings_get_default_value (activity->settings, LLK_OPTION_DIFFICULTY);
  const char *difficulty =
      llk_options_get (choices, LLK_OPTION_DIFFICULTY, g_variant_get_string (usual, NULL));
  const LlkMatch *match = llk_activity_get_open_match (activity);
  const LlkRecord *best = records != NULL ? find_best (activity, records, difficulty) : NULL;
  LlkCardText text = { NULL };

  if (activity->type->describe_card != NULL)
    activity->type->describe_card (activity, records, &text);
  else if (best != NULL)
    describe_best (&text, best);
  else if (records != NULL && match != NULL && llk_match_is_under_way (match))
    llk_card_text_set (&text, _ ("In progress"), NULL);
  if (text.kind == NULL && !g_str_equal (difficulty, g_variant_get_string (usual, NULL)))
    text.kind = g_steal_pointer (&choices);
  return text;
}

void
llk_card_text_clear (LlkCardText *text)
{
  g_clear_pointer (&text->state, g_free);
  g_clear_pointer (&text->kind, llk_options_free);
}
