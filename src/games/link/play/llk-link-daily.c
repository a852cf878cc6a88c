#include "games/link/play/llk-link-daily.h"

#include "core/llk-error.h"

#include <glib/gi18n.h>

/* Each weekday cycles through its rules and layouts, one step a week. */
static const struct
{
  LlkLinkRule first_rule;
  guint n_rules;
  guint layout_turn; /* from 1, or 0 for the rectangle */
} week[] = {
  [G_DATE_MONDAY] = { LLK_LINK_RULE_STILL, 1, 0 },    [G_DATE_TUESDAY] = { LLK_LINK_RULE_DOWN, 4, 0 },
  [G_DATE_WEDNESDAY] = { LLK_LINK_RULE_STILL, 1, 1 }, [G_DATE_THURSDAY] = { LLK_LINK_RULE_APART_V, 4, 0 },
  [G_DATE_FRIDAY] = { LLK_LINK_RULE_SHEAR_H, 4, 0 },  [G_DATE_SATURDAY] = { LLK_LINK_RULE_STILL, 1, 2 },
  [G_DATE_SUNDAY] = { LLK_LINK_RULE_STILL, 1, 3 },
};

/* Any change to this list changes the deals of days already played. */
static const char *const layouts[] = { "heart",  "ring",   "butterfly", "diamond", "fish",   "cat",
                                       "pagoda", "castle", "crown",     "teapot",  "bridge", "pyramid" };

#define LAYOUTS_A_WEEK 3

static gboolean
parse_date (const char *text, GDate *date)
{
  g_autofree char *noon = g_strconcat (text, "T12:00:00Z", NULL);
  g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (noon, NULL);
  g_autofree char *plain = time != NULL ? g_date_time_format (time, "%F") : NULL;

  if (g_strcmp0 (plain, text) != 0)
    return FALSE;
  g_date_clear (date, 1);
  g_date_set_dmy (date, (GDateDay) g_date_time_get_day_of_month (time), g_date_time_get_month (time),
                  (GDateYear) g_date_time_get_year (time));
  return TRUE;
}

gboolean
llk_link_daily_plan (const char *date, const LlkLinkDifficulty *difficulty, LlkLinkDaily *daily,
                     GError **error)
{
  GDateWeekday day;
  LlkRandom random;
  guint n_weeks;

  if (!parse_date (date, &daily->date))
    return llk_impossible (error, _ ("A daily board needs a date, written as YYYY-MM-DD"));

  day = g_date_get_weekday (&daily->date);
  n_weeks = (g_date_get_julian (&daily->date) - 1) / 7;
  random = llk_random_seeded ((guint64) g_date_get_julian (&daily->date) << 32 | g_str_hash (difficulty->id));
  daily->seed = llk_random_next (&random);
  daily->rule = week[day].first_rule + n_weeks % week[day].n_rules;
  daily->layout = NULL;
  if (week[day].layout_turn > 0)
    daily->layout = layouts[(n_weeks * LAYOUTS_A_WEEK + week[day].layout_turn) % G_N_ELEMENTS (layouts)];
  return TRUE;
}
