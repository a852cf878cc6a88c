/* The Journey: fixed levels in chapters. A win earns stars, which open more levels. */

#include "model/activities/llk-card-text.h"
#include "model/activities/llk-numbered-levels.h"
#include "model/activities/llk-result-text.h"
#include "model/activities/llk-rewards.h"

#include <glib/gi18n.h>

/* The last level leads to the finale. */
static const char *
get_again_action (LlkActivity *self)
{
  const LlkMatch *match = llk_activity_get_match (self);

  if (llk_numbered_levels_get_level (match) + 1 != llk_level_progress_get_trail_start (self))
    return NULL;
  return llk_level_play_get_award (match).n_stars > 0 ? "win.finale" : NULL;
}

static void
describe_result (LlkActivity *self, LlkResultText *text)
{
  llk_numbered_levels_describe_result (self, text);
  if (get_again_action (self) != NULL)
    text->main = (LlkOffer){ _ ("See the Finale"), get_again_action (self) };
}

static void
describe_card (LlkActivity *self, const LlkRecords *records, LlkCardText *text)
{
  const int level = llk_level_progress_get_current_level (self);
  g_autofree char *name = g_strdup_printf (_ ("Level %d"), level);
  const guint n_stars = llk_rewards_count_stars (self->manager);
  g_autofree char *stars = g_strdup_printf (ngettext ("%u star", "%u stars", n_stars), n_stars);

  if (n_stars > 0)
    llk_card_text_set (text, name, stars);
  text->scenery = self->rules->trail->get_chapter (level).id;
}

const LlkActivityType llk_activity_journey = {
  .id = "journey",
  .game = "link",
  .keys = LLK_KEYS (LLK_OPTION_LEVEL),
  .policy = { .restart_is_fresh = TRUE },
  .home = { "journey", N_ ("Journey"), N_ ("100 levels"), LLK_HOME_ENTRY_MAP, 0x2f6f8f },
  .start_offers = { { N_ ("Map"), "win.map" } },
  .state_size = sizeof (LlkNumberedLevels),
  .init = llk_numbered_levels_init,
  .judge_choice = llk_numbered_levels_judge_choice,
  .pass_on = llk_numbered_levels_pass_on,
  .complete_options = llk_numbered_levels_complete_options,
  .get_again_action = get_again_action,
  .name_new_game = llk_level_play_name_new_game,
  .help_costs_stars = llk_level_play_help_costs_stars,
  .describe_result = describe_result,
  .describe_card = describe_card,
};
