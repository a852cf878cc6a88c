/* The Journey: fixed levels in chapters. A win earns stars, which open more levels. */

#include "core/llk-date-time.h"
#include "model/activities/llk-card-text.h"
#include "model/activities/llk-level-progress.h"
#include "model/activities/llk-result-text.h"

#include <glib/gi18n.h>

typedef struct
{
  gboolean is_first_win; /* the latest win was the first at its level */
} Journey;

/* 0 for a game from a file or a code, which earns nothing. */
static int
get_level (const LlkMatch *match)
{
  if (match == NULL || match->log->origin != LLK_ORIGIN_FRESH)
    return 0;
  return llk_options_get_int (match->log->options, LLK_OPTION_LEVEL, 0);
}

static gint64
get_par_ms (const LlkMatch *match)
{
  return (gint64) llk_level_pack_get (match->log->rules->get_levels (), get_level (match))->par_seconds
         * 1000;
}

/* One star for a win, two for a win without help, and three for that within par. */
static guint
count_stars (const LlkMatch *match)
{
  if (get_level (match) == 0 || match->summary.status != LLK_STATUS_WON)
    return 0;
  if (match->assisted)
    return 1;
  return match->time_ms <= get_par_ms (match) ? 3 : 2;
}

static void
award_stars (LlkActivity *self, const LlkMatch *match)
{
  Journey *journey = self->state;

  if (count_stars (match) == 0)
    return;
  journey->is_first_win = llk_level_progress_get (self, get_level (match)).n_stars == 0;
  llk_level_progress_add (self, get_level (match),
                          (LlkAward){ count_stars (match), (int) MIN (match->time_ms, G_MAXINT) });
}

/* The setting names what a new game would be: the current level, or after a win the next. */
static void
remember_level (LlkActivity *self)
{
  const LlkMatch *match = llk_activity_get_match (self);
  const int level = get_level (match);
  g_autoptr (GVariant) stored = g_settings_get_user_value (self->settings, LLK_OPTION_LEVEL);
  g_autofree char *text = NULL;

  if (level == 0 || llk_board_get_busy (self->board))
    return;
  text = g_strdup_printf ("%d", count_stars (match) > 0 ? llk_level_progress_find_next (self, level) : level);
  if (stored == NULL || !g_str_equal (g_variant_get_string (stored, NULL), text))
    g_settings_set_string (self->settings, LLK_OPTION_LEVEL, text);
}

static void
init (LlkActivity *self)
{
  g_signal_connect_swapped (self->board, "ended", G_CALLBACK (award_stars), self);
  g_signal_connect_swapped (self->session, "changed", G_CALLBACK (remember_level), self);
}

/* Where the setting is unset, or names no open level, the stars say where the player is. */
static void
complete_options (LlkActivity *self, LlkOptions *options, const LlkOptions *choices)
{
  g_autoptr (GVariant) chosen = g_settings_get_user_value (self->settings, LLK_OPTION_LEVEL);

  if ((chosen == NULL && choices == NULL)
      || !llk_level_progress_is_open (self, llk_options_get_int (options, LLK_OPTION_LEVEL, 0)))
    llk_options_set_int (options, LLK_OPTION_LEVEL, llk_level_progress_find_next (self, 0));
}

static LlkChoiceAnswer
judge_choice (LlkActivity *self, const char *key, const char *value)
{
  gint64 level = 0;

  if (!g_str_equal (key, LLK_OPTION_LEVEL) || !g_ascii_string_to_signed (value, 10, 1, G_MAXINT, &level, NULL)
      || !llk_level_progress_is_open (self, (int) level))
    return LLK_CHOICE_REFUSED;
  return get_level (llk_activity_get_open_match (self)) == level ? LLK_CHOICE_TAKEN : LLK_CHOICE_DEALS;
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

/* What the first win at @level has opened, or NULL. */
static char *
describe_opening (LlkActivity *self, int level)
{
  const LlkLevelPack *pack = self->rules->get_levels ();
  const LlkChapter *chapter = llk_level_pack_get_chapter (pack, level);
  const int n_cleared = llk_level_progress_count_cleared (self, chapter);

  if (n_cleared == LLK_LEVELS_TO_OPEN && chapter != &pack->chapters[pack->n_chapters - 1])
    return g_strdup_printf (_ ("A new chapter is open: %s"), _ (chapter[1].title));
  if (n_cleared == chapter->n_levels)
    return g_strdup (_ ("Chapter finished! Its scenery can now be your background"));
  return NULL;
}

static void
describe_result (LlkActivity *self, LlkResultText *text)
{
  const Journey *journey = self->state;
  const LlkMatch *match = llk_activity_get_match (self);
  const LlkOffer again = { _ ("Try Again"), "win.restart" };
  const LlkOffer map = { _ ("Map"), "win.map" };

  if (get_level (match) == 0)
    return;
  text->n_stars = count_stars (match);
  text->main = (LlkOffer){ _ ("Next Level"), "win.new-game" };
  text->second = text->n_stars < LLK_MAX_STARS ? again : map;
  llk_result_text_add_to_menu (text, text->n_stars < LLK_MAX_STARS ? map : again);
  if (text->n_stars == 0)
    return;
  if (journey->is_first_win)
    text->note = describe_opening (self, get_level (match));
  text->is_milestone = text->note != NULL;
  if (text->is_milestone)
    text->celebrates = FALSE;
  llk_result_text_lead_with (text, ask_for_next_star (match), text->n_stars == LLK_MAX_STARS);
  llk_result_text_drop_streaks (text);
}

static const char *
name_new_game (LlkActivity *self)
{
  const LlkMatch *match = llk_activity_get_match (self);

  if (get_level (match) == 0)
    return NULL;
  return count_stars (match) > 0 ? _ ("Next Level") : _ ("Try Again");
}

static gboolean
help_costs_stars (LlkActivity *self)
{
  const LlkMatch *match = llk_activity_get_match (self);

  return get_level (match) > 0 && !match->assisted;
}

static void
describe_card (LlkActivity *self, const LlkRecords *records, LlkCardText *text)
{
  const LlkLevelPack *pack = self->rules->get_levels ();
  const int level = llk_level_progress_get_current_level (self);
  g_autofree char *name = g_strdup_printf (_ ("Level %d"), level);
  const guint n_stars = llk_level_progress_count_all_stars (self);
  g_autofree char *stars = g_strdup_printf (ngettext ("%u star", "%u stars", n_stars), n_stars);

  if (n_stars > 0)
    llk_card_text_set (text, name, stars);
  text->scenery = llk_level_pack_get_chapter (pack, level)->id;
}

const LlkActivityType llk_activity_journey = {
  .id = "journey",
  .game = "link",
  .keys = LLK_KEYS (LLK_OPTION_LEVEL),

  .policy = { .restart_is_fresh = TRUE },
  .home = { "journey", N_ ("Journey"), N_ ("100 levels"), LLK_HOME_ENTRY_MAP, 0x2f6f8f },
  .start_offers = { { N_ ("Map"), "win.map" } },
  .state_size = sizeof (Journey),
  .init = init,
  .judge_choice = judge_choice,
  .complete_options = complete_options,
  .name_new_game = name_new_game,
  .help_costs_stars = help_costs_stars,
  .describe_result = describe_result,
  .describe_card = describe_card,
};
