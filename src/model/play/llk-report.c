#include "model/play/llk-report.h"

#include "core/llk-locale.h"
#include "model/coach/llk-puzzles.h"

#include <glib/gi18n.h>

/* The shortest run of wins worth a word. */
#define NOTABLE_STREAK 3

const char llk_report_help_text[] = N_ ("With a hint, a shuffle or an undo, or on a board seen before.");

static char *
describe_gap (const LlkMatch *match, gint64 gap)
{
  if (match->summary.ranking == LLK_RANK_BY_SCORE)
    return g_strdup_printf (ngettext ("%d point", "%d points", gap), (int) gap);
  if (gap < 60000 && match->log->rules->shows_milliseconds)
    /* Translators: a few seconds. */
    return g_strdup_printf (_ ("%.3f s"), (double) gap / 1000);
  /* Translators: a few seconds. */
  return gap < 60000 ? g_strdup_printf (_ ("%.1f s"), (double) MAX (gap, 100) / 1000) : llk_format_time (gap);
}

static char *
compare (const LlkMatch *match, const LlkStanding *standing)
{
  const gboolean by_score = match->summary.ranking == LLK_RANK_BY_SCORE;
  const gint64 lead = by_score ? match->summary.score - standing->best : standing->best - match->time_ms;
  g_autofree char *gap = describe_gap (match, ABS (lead));

  if (standing->is_record)
    /* Translators: %s is a margin, such as "120 points" or "3.1 s". */
    return g_strdup_printf (by_score ? _ ("New best score, by %s!") : _ ("New best time, by %s!"), gap);
  if (standing->is_first && (!by_score || match->summary.score > 0))
    return g_strdup (by_score ? _ ("That is the score to beat") : _ ("That is the time to beat"));
  if (!standing->has_best)
    return NULL;
  if (lead == 0)
    return g_strdup (_ ("Level with your best"));
  /* Translators: %s is a margin, such as "120 points" or "3.1 s". */
  return g_strdup_printf (lead > 0 ? _ ("%s ahead of your best, but with help") : _ ("%s behind your best"),
                          gap);
}

static void
add (GString *text, const char *separator, char *part)
{
  g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "", part);
  g_free (part);
}

static char *
describe_help (const LlkMatch *match)
{
  const guint n_hints = llk_log_count_help (match->log, LLK_HELP_HINT);
  const guint n_shuffles = llk_log_count_help (match->log, LLK_HELP_SHUFFLE);
  const guint n_undos = llk_log_count_help (match->log, LLK_HELP_UNDO);
  g_autoptr (GString) list = g_string_new (NULL);
  /* Translators: what stands between the items of a list. */
  const char *comma = C_ ("list", ", ");

  if (n_hints > 0)
    add (list, comma, g_strdup_printf (ngettext ("%u hint", "%u hints", n_hints), n_hints));
  if (n_shuffles > 0)
    add (list, comma, g_strdup_printf (ngettext ("%u shuffle", "%u shuffles", n_shuffles), n_shuffles));
  if (n_undos > 0)
    add (list, comma, g_strdup_printf (ngettext ("%u undo", "%u undos", n_undos), n_undos));
  if (match->log->origin != LLK_ORIGIN_FRESH && !llk_match_is_race (match))
    add (list, comma, g_strdup (_ ("a board known before")));
  else if (llk_log_count_help (match->log, LLK_HELP_OTHER) > 0)
    add (list, comma, g_strdup (_ ("a tip or an earlier look")));

  if (llk_match_is_race (match) && match->log->origin != LLK_ORIGIN_FRESH && list->len == 0)
    return g_strdup (llk_options_is (match->log->options, LLK_OPTION_RACE, LLK_RACE_CHALLENGE)
                         ? _ ("Ranked apart, as a challenge")
                         : _ ("Ranked apart, as a repeat"));
  if (list->len == 0)
    return match->log->rules->think != NULL ? g_strdup (_ ("No help used")) : NULL;
  /* Translators: %s is a list, such as "2 hints, 1 undo". */
  return g_strdup_printf (match->assisted ? _ ("Ranked apart, for help: %s") : _ ("Used: %s"), list->str);
}

static char *
describe_facts (const LlkMatch *match, const LlkStanding *standing, guint combo)
{
  GString *facts = g_string_new (NULL);
  char *help = describe_help (match);

  if (standing->days > 1)
    add (
        facts, "",
        g_strdup_printf (ngettext ("%u day in a row!", "%u days in a row!", standing->days), standing->days));
  else if (standing->days == 1)
    add (facts, "", g_strdup (_ ("Win tomorrow’s deal for a streak!")));
  else if (standing->wins >= NOTABLE_STREAK && match->summary.ranking == LLK_RANK_BY_TIME)
    add (
        facts, "",
        g_strdup_printf (ngettext ("%u win in a row!", "%u wins in a row!", standing->wins), standing->wins));
  if (combo > 0)
    add (facts, " · ", g_strdup_printf (_ ("Longest combo: %u"), combo));
  if (help != NULL)
    add (facts, "\n", help);
  return g_string_free (facts, FALSE);
}

char *
llk_report_count_stars (guint n_stars, guint most)
{
  return g_strdup_printf (ngettext ("%u of %u star", "%u of %u stars", most), n_stars, most);
}

static char *
ask_for_next_star (guint n_stars, int par)
{
  g_autofree char *time = llk_format_time ((gint64) par * 1000);

  if (n_stars == 1)
    return g_strdup (_ ("Next star: no hint, shuffle, undo or warning"));
  /* Translators: %s is a time, such as 1:25. */
  return g_strdup_printf (n_stars == 2 ? _ ("Next star: finish within %s") : _ ("Within the par of %s!"),
                          time);
}

static LlkReport
report_level (const LlkMatch *match, const LlkStanding *standing, const LlkStars *stars)
{
  const LlkJourney *journey = match->log->rules->journey;
  const int level = llk_match_get_level (match);
  const int chapter = llk_level_get_chapter (level);
  const guint n_stars = llk_award_judge (match).n_stars;
  const guint n_cleared = stars->newly_cleared == level ? llk_stars_count_cleared (stars, chapter) : 0;
  GString *facts = g_string_new (NULL);

  if (n_cleared == LLK_LEVELS_TO_OPEN && chapter + 1 < LLK_JOURNEY_N_CHAPTERS)
    add (facts, "",
         g_strdup_printf (_ ("A new chapter is open: %s"), _ (journey->chapters[chapter + 1].title)));
  else if (n_cleared == LLK_CHAPTER_N_LEVELS)
    add (facts, "", g_strdup (_ ("Chapter finished! Its scenery is now a table for every mode.")));
  else if (standing->is_record)
    add (facts, "", compare (match, standing));
  if (match->assisted)
    add (facts, "\n", describe_help (match));
  return (LlkReport){ llk_format_tenths (match->time_ms),
                      ask_for_next_star (n_stars, journey->get_par (level)), g_string_free (facts, FALSE),
                      n_stars == LLK_MAX_STARS };
}

LlkReport
llk_report_make (const LlkMatch *match, const LlkStanding *standing, const LlkStars *stars, guint combo)
{
  const gboolean by_score = match->summary.ranking == LLK_RANK_BY_SCORE;
  const gboolean ranks = by_score || match->summary.status == LLK_STATUS_WON;

  if (!ranks)
    return (LlkReport){ .facts = g_strdup ("") };
  if (llk_match_get_level (match) > 0)
    return report_level (match, standing, stars);
  return (LlkReport){
    .figure = by_score ? g_strdup_printf ("%d", match->summary.score)
                       : llk_rules_format_time (match->log->rules, match->time_ms),
    .verdict = compare (match, standing),
    .facts = describe_facts (match, standing, combo),
    .is_record = standing->is_record,
  };
}

char *
llk_report_count_races (LlkRaceTally tally)
{
  /* Translators: how many races. */
  return g_strdup_printf (_ ("%u won, %u lost"), tally.won, tally.lost);
}

/* Takes @verdict, which leads. The one that it replaces joins the facts if it tells of a record. */
static void
lead_with (LlkReport *report, char *verdict, const char *fact, gboolean celebrates)
{
  GString *facts = g_string_new (fact);

  if (report->is_record)
    add (facts, "\n", g_steal_pointer (&report->verdict));
  if (*report->facts != '\0')
    add (facts, "\n", g_steal_pointer (&report->facts));
  g_free (report->verdict);
  g_free (report->facts);
  report->verdict = verdict;
  report->facts = g_string_free (facts, FALSE);
  report->is_record = celebrates;
}

static char *
describe_margin (const LlkMatch *match, LlkRace *race)
{
  const gint64 lead = llk_race_get_finish (race)->time_ms - match->time_ms;
  g_autofree char *gap = describe_gap (match, ABS (lead));

  if (match->summary.status != LLK_STATUS_WON)
    /* Translators: %s is a rival's name. */
    return g_strdup_printf (_ ("%s wins the race"), llk_race_get_name (race));
  if (lead == 0)
    return g_strdup_printf (_ ("A dead heat with %s"), llk_race_get_name (race));
  /* Translators: a margin, such as "3.1 s", and a rival's name. */
  return g_strdup_printf (lead > 0 ? _ ("%s ahead of %s") : _ ("%s behind %s"), gap,
                          llk_race_get_name (race));
}

/* Leaves out the streaks and the record. */
static void
drop_praise (LlkReport *report, const LlkMatch *match)
{
  g_free (report->facts);
  report->facts = describe_help (match);
  if (report->facts == NULL)
    report->facts = g_strdup ("");
  report->is_record = FALSE;
}

static const char *
name_finish (LlkRace *race)
{
  if (llk_race_get_result (race) == LLK_RACE_LOST)
    return _ ("Second Place");
  if (llk_race_get_result (race) == LLK_RACE_TIED)
    /* Translators: both racers finished at the same moment. */
    return _ ("A Tie");
  return llk_race_had_help (race) ? _ ("Race with Help") : _ ("You Win the Race!");
}

/* May be NULL. */
static char *
describe_rival (const LlkMatch *match, LlkRace *race, GSettings *settings)
{
  const LlkSkill *skill = llk_race_find_skill (match);
  g_autofree char *count = NULL;

  if (skill == NULL)
    return llk_race_get_finish (race)->assisted ? g_strdup (_ ("The rival’s game had help")) : NULL;
  if (llk_race_had_help (race))
    return g_strdup (_ ("Not counted as a win or a loss"));
  count = llk_report_count_races (llk_race_read_tally (settings, skill));
  /* Translators: a rival's name, and "3 won, 1 lost". */
  return g_strdup_printf (_ ("Against %s: %s"), llk_race_get_name (race), count);
}

static void
add_race (LlkReport *report, const LlkMatch *match, LlkRace *race, GSettings *settings)
{
  g_autofree char *fact = describe_rival (match, race, settings);

  if (match->summary.status == LLK_STATUS_WON)
    {
      report->title = g_strdup (name_finish (race));
      if (!llk_race_is_won_unaided (race))
        drop_praise (report, match);
    }
  lead_with (report, describe_margin (match, race), fact, llk_race_is_won_unaided (race));
}

static void
add_puzzle (LlkReport *report, const LlkMatch *match, GSettings *settings)
{
  const LlkPuzzleTally tally = llk_puzzles_read_tally (settings);
  const gboolean is_in_streak = !match->assisted && tally.current > 0;
  g_autofree char *best = g_strdup_printf (_ ("Longest streak: %u"), tally.best);

  g_free (report->facts);
  report->facts = match->assisted ? describe_help (match) : g_strdup ("");
  report->is_record = FALSE;
  lead_with (report,
             is_in_streak ? g_strdup_printf (
                 ngettext ("%u puzzle in a row", "%u puzzles in a row", tally.current), tally.current)
                          : g_strdup (_ ("Solve the next at the first try for a streak")),
             tally.best > 0 ? best : NULL, is_in_streak && tally.current >= MAX (tally.best, NOTABLE_STREAK));
}

void
llk_report_add_contest (LlkReport *report, const LlkMatch *match, LlkRace *race, GSettings *settings)
{
  if (llk_race_get_rival (race) != NULL)
    add_race (report, match, race, settings);
  else if (match->summary.is_puzzle && match->log->origin == LLK_ORIGIN_FRESH)
    add_puzzle (report, match, settings);
}

void
llk_report_clear (LlkReport *report)
{
  g_free (report->title);
  g_free (report->figure);
  g_free (report->verdict);
  g_free (report->facts);
}
