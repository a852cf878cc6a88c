#include "model/activities/llk-numbered-levels.h"

#include "core/llk-text.h"
#include "model/activities/llk-result-text.h"
#include "model/activities/llk-rewards.h"

#include <glib/gi18n.h>

int
llk_numbered_levels_get_level (const LlkMatch *match)
{
  return llk_level_play_counts (match) ? llk_options_get_int (match->log->options, LLK_OPTION_LEVEL, 0) : 0;
}

static void
award_stars (LlkActivity *self, const LlkMatch *match)
{
  LlkNumberedLevels *levels = self->state;
  const int level = llk_numbered_levels_get_level (match);

  if (llk_level_play_get_award (match).n_stars == 0)
    return;
  levels->is_first_win = llk_level_progress_get (self, level).n_stars == 0;
  levels->stars_before = llk_rewards_count_stars (self->manager);
  llk_level_progress_add (self, level, llk_level_play_get_award (match));
}

/* The setting names what a new game would be: the current level, or after a win the next. The other
 * activity's saved game may be restored later, and must not take it over. */
static void
remember_level (LlkActivity *self)
{
  const LlkMatch *match = llk_activity_get_match (self);
  const int level = llk_numbered_levels_get_level (match);
  g_autoptr (GVariant) stored = g_settings_get_user_value (self->settings, LLK_OPTION_LEVEL);
  g_autofree char *text = NULL;

  if (level == 0 || llk_board_get_busy (self->board)
      || (stored != NULL && self != llk_game_manager_get_current (self->manager)))
    return;
  text = g_strdup_printf ("%d", llk_level_play_get_award (match).n_stars > 0
                                    ? llk_level_progress_find_next (self, level)
                                    : level);
  if (stored == NULL || !g_str_equal (g_variant_get_string (stored, NULL), text))
    g_settings_set_string (self->settings, LLK_OPTION_LEVEL, text);
}

void
llk_numbered_levels_init (LlkActivity *self)
{
  g_signal_connect_swapped (self->board, "ended", G_CALLBACK (award_stars), self);
  g_signal_connect_swapped (self->session, "changed", G_CALLBACK (remember_level), self);
}

static gboolean
offers (LlkActivity *self, int level)
{
  return llk_level_progress_is_open (self, level) && llk_level_progress_get_owner (self, level) == self;
}

/* Where the setting is unset, or names none of its open levels, the stars say where the player is. */
void
llk_numbered_levels_complete_options (LlkActivity *self, LlkOptions *options, const LlkOptions *choices)
{
  if ((choices == NULL && llk_level_progress_get_chosen_level (self) == 0)
      || !offers (self, llk_options_get_int (options, LLK_OPTION_LEVEL, 0)))
    llk_options_set_int (options, LLK_OPTION_LEVEL, llk_level_progress_find_place (self));
}

LlkChoiceAnswer
llk_numbered_levels_judge_choice (LlkActivity *self, const char *key, const char *value)
{
  gint64 level = 0;

  if (!g_str_equal (key, LLK_OPTION_LEVEL) || !g_ascii_string_to_signed (value, 10, 1, G_MAXINT, &level, NULL)
      || !offers (self, (int) level))
    return LLK_CHOICE_REFUSED;
  return llk_numbered_levels_get_level (llk_activity_get_open_match (self)) == level ? LLK_CHOICE_TAKEN
                                                                                     : LLK_CHOICE_DEALS;
}

LlkActivity *
llk_numbered_levels_pass_on (LlkActivity *self)
{
  const int level = llk_level_progress_get_chosen_level (self);

  return llk_level_progress_get_owner (self, level > 0 ? level : llk_level_progress_get_current_level (self));
}

/* What the first win at @level has opened, or NULL. */
static char *
describe_opening (LlkActivity *self, int level)
{
  const LlkChapter chapter = self->rules->trail->get_chapter (level);
  const int after = chapter.first_level + chapter.n_levels;
  const int trail_start = llk_level_progress_get_trail_start (self);
  const int n_cleared = llk_level_progress_count_cleared (self, &chapter);

  if (level + 1 == trail_start)
    return g_strdup (_ ("The Journey is complete, and the Trail is open!"));
  if (n_cleared == LLK_LEVELS_TO_OPEN && after != trail_start && llk_level_progress_is_open (self, after))
    return g_strdup_printf (after < trail_start ? _ ("A new chapter is open: %s")
                                                : _ ("A new stretch is open: %s"),
                            _ (self->rules->trail->get_chapter (after).title));
  if (n_cleared == chapter.n_levels && level < trail_start)
    return g_strdup (_ ("Chapter finished! Its scenery can now be your background"));
  return NULL;
}

void
llk_numbered_levels_describe_result (LlkActivity *self, LlkResultText *text)
{
  const LlkNumberedLevels *levels = self->state;
  const LlkMatch *match = llk_activity_get_match (self);
  g_autofree char *opening = NULL;
  g_autofree char *reward = NULL;

  if (llk_level_play_get_award (match).n_stars > 0)
    {
      opening = levels->is_first_win ? describe_opening (self, llk_numbered_levels_get_level (match)) : NULL;
      reward = llk_rewards_describe_earned (levels->stars_before, llk_rewards_count_stars (self->manager));
    }
  text->is_milestone = opening != NULL || reward != NULL;
  if (text->is_milestone)
    text->note = LLK_JOIN (" · ", opening, reward);
  llk_level_play_describe_result (self, text);
  if (reward == NULL)
    return;
  llk_result_text_add_to_menu (text, text->second);
  text->second = (LlkOffer){ _ ("Rewards"), "win.rewards" };
}
