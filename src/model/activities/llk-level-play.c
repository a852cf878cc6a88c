#include "model/activities/llk-level-play.h"

#include "core/llk-date-time.h"
#include "model/activities/llk-result-text.h"

#include <glib/gi18n.h>

gboolean
llk_level_play_counts (const LlkMatch *match)
{
  return match != NULL && match->log->origin == LLK_ORIGIN_FRESH && match->summary.par_seconds > 0;
}

static gint64
get_par_ms (const LlkMatch *match)
{
  return (gint64) match->summary.par_seconds * 1000;
}

static guint
count_stars (const LlkMatch *match)
{
  if (!llk_level_play_counts (match) || match->summary.status != LLK_STATUS_WON)
    return 0;
  if (match->assisted)
    return 1;
  return match->time_ms <= get_par_ms (match) ? 3 : 2;
}

LlkAward
llk_level_play_get_award (const LlkMatch *match)
{
  return (LlkAward){ count_stars (match), (int) MIN (match->time_ms, G_MAXINT) };
}

static char *
ask_for_next_star (const LlkMatch *match)
{
  g_autofree char *par = llk_format_time (get_par_ms (match));

  if (count_stars (match) == 1)
    return g_strdup (_ ("Next star: clear it without help"));
  if (count_stars (match) == 2)
    /* Translators: %s is a time, such as 1:25. */
    return g_strdup_printf (_ ("Next star: finish within %s"), par);
  /* Translators: %s is a time, such as 1:25. */
  return g_strdup_printf (_ ("You beat the target of %s!"), par);
}

void
llk_level_play_describe_result (LlkActivity *self, LlkResultText *text)
{
  const LlkMatch *match = llk_activity_get_match (self);
  const LlkOffer again = { _ ("Try Again"), "win.restart" };
  const LlkOffer map = { _ ("Map"), "win.map" };

  if (!llk_level_play_counts (match))
    return;
  text->n_stars = count_stars (match);
  text->main = (LlkOffer){ _ ("Next Level"), "win.new-game" };
  text->second = text->n_stars < LLK_MAX_STARS ? again : map;
  llk_result_text_add_to_menu (text, text->n_stars < LLK_MAX_STARS ? map : again);
  if (text->n_stars == 0)
    return;
  if (text->is_milestone)
    text->celebrates = FALSE;
  llk_result_text_lead_with (text, ask_for_next_star (match), text->n_stars == LLK_MAX_STARS);
  llk_result_text_drop_streaks (text);
}

const char *
llk_level_play_name_new_game (LlkActivity *self)
{
  const LlkMatch *match = llk_activity_get_match (self);

  if (!llk_level_play_counts (match))
    return NULL;
  return count_stars (match) > 0 ? _ ("Next Level") : _ ("Try Again");
}

gboolean
llk_level_play_help_costs_stars (LlkActivity *self)
{
  const LlkMatch *match = llk_activity_get_match (self);

  return llk_level_play_counts (match) && !match->assisted;
}
