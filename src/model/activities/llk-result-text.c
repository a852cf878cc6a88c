#include "model/activities/llk-result-text.h"

#include "core/llk-date-time.h"
#include "core/llk-text.h"
#include "model/play/llk-game-manager.h"

#include <glib/gi18n.h>

#define WINS_TO_MOVE_ON 3
#define SUGGESTIONS "suggestions"
#define SHOWN_KEY "shown-list"

const char llk_help_definition[] = N_ ("With a hint, a shuffle or an undo, or on a board seen before.");

char *
llk_result_text_describe_gap (const LlkMatch *match, gint64 gap)
{
  if (match->summary.ranking == LLK_RANK_BY_SCORE)
    return g_strdup_printf (ngettext ("%d point", "%d points", gap), (int) gap);
  if (gap >= 60000)
    return llk_format_time (gap);
  if (match->log->rules->shows_milliseconds)
    /* Translators: a few seconds. */
    return g_strdup_printf (_ ("%.3f s"), (double) gap / 1000);
  /* Translators: a few seconds. */
  return g_strdup_printf (_ ("%.1f s"), (double) MAX (gap, 100) / 1000);
}

static char *
compare_with_best (const LlkMatch *match, const LlkStanding *standing)
{
  const gboolean by_score = match->summary.ranking == LLK_RANK_BY_SCORE;
  const gint64 lead = by_score ? match->summary.score - standing->best : standing->best - match->time_ms;
  g_autofree char *gap = llk_result_text_describe_gap (match, ABS (lead));

  if (standing->is_record && match->assisted)
    /* Translators: %s is a margin, such as "120 points" or "3.1 s". */
    return g_strdup_printf (_ ("Your best with help, by %s!"), gap);
  if (lead > 0 && standing->has_best && match->assisted)
    return g_strdup (_ ("Only a game without help can be your best"));
  if (standing->is_record)
    /* Translators: %s is a margin, such as "120 points" or "3.1 s". */
    return g_strdup_printf (by_score ? _ ("New best score, by %s!") : _ ("New best time, by %s!"), gap);
  if (standing->is_first && !match->assisted && (!by_score || match->summary.score > 0))
    return g_strdup (by_score ? _ ("That is the score to beat") : _ ("That is the time to beat"));
  if (!standing->has_best)
    return NULL;
  if (lead == 0)
    return g_strdup (_ ("Equal to your best"));
  /* Translators: %s is a margin, such as "120 points" or "3.1 s". */
  return g_strdup_printf (lead > 0 ? _ ("%s ahead of your best") : _ ("%s behind your best"), gap);
}

static char *
describe_help (const LlkMatch *match)
{
  const guint n_hints = llk_log_count_help (match->log, LLK_HELP_HINT);
  const guint n_shuffles = llk_log_count_help (match->log, LLK_HELP_SHUFFLE);
  const guint n_undos = llk_log_count_help (match->log, LLK_HELP_UNDO);
  g_autofree char *hints = g_strdup_printf (ngettext ("%u hint", "%u hints", n_hints), n_hints);
  g_autofree char *shuffles =
      g_strdup_printf (ngettext ("%u shuffle", "%u shuffles", n_shuffles), n_shuffles);
  g_autofree char *undos = g_strdup_printf (ngettext ("%u undo", "%u undos", n_undos), n_undos);
  g_autofree char *list = NULL;

  /* Translators: what stands between the items of a list. */
  list = LLK_JOIN (C_ ("list", ", "), n_hints > 0 ? hints : NULL, n_shuffles > 0 ? shuffles : NULL,
                   n_undos > 0 ? undos : NULL);
  if (*list != '\0')
    /* Translators: %s is a list, such as "2 hints, 1 undo". */
    return g_strdup_printf (match->assisted ? _ ("With help: %s") : _ ("Used: %s"), list);
  if (match->log->origin != LLK_ORIGIN_FRESH)
    return g_strdup (_ ("With help: a shared or repeated board"));
  return match->assisted ? g_strdup (_ ("With help")) : NULL;
}

static void
describe_figure (LlkResultText *text, const LlkMatch *match, const LlkStanding *standing, guint combo)
{
  const gboolean by_score = match->summary.ranking == LLK_RANK_BY_SCORE;

  if (by_score)
    text->figure = g_strdup_printf ("%d", match->summary.score);
  else
    text->figure = llk_rules_format_time (match->log->rules, match->time_ms);
  text->verdict = compare_with_best (match, standing);
  text->celebrates = standing->is_record;
  if (standing->wins >= LLK_NOTABLE_STREAK && !by_score)
    text->streak =
        g_strdup_printf (ngettext ("%u win in a row!", "%u wins in a row!", standing->wins), standing->wins);
  if (combo > 0)
    text->combo = g_strdup_printf (_ ("Longest combo: %u"), combo);
  text->help = describe_help (match);
}

LlkResultText
llk_result_text_make (LlkActivity *activity, guint combo, LlkOffer suggestion)
{
  GPtrArray *all = llk_game_manager_get_activities (activity->manager);
  const LlkMatch *match = llk_activity_get_match (activity);
  LlkResultText text = {
    .is_victory = match->summary.status == LLK_STATUS_WON,
    .is_milestone = match->summary.status == LLK_STATUS_WON && match->summary.stage > 0,
    .main = { _ ("New Game"), "win.new-game" },
    .second = suggestion,
    .more = { { _ ("Watch"), "win.watch" } },
  };

  if (match->summary.status == LLK_STATUS_BETWEEN)
    return (LlkResultText){ .main = { _ ("Next Stage") } };
  if (text.is_victory || match->summary.ranking == LLK_RANK_BY_SCORE)
    describe_figure (&text, match, llk_session_get_standing (activity->session), combo);
  if (activity->type->describe_result != NULL)
    activity->type->describe_result (activity, &text);
  for (guint i = 0; i < all->len; i++)
    if (LLK_ACTIVITY (all->pdata[i])->type->extend_result != NULL)
      LLK_ACTIVITY (all->pdata[i])->type->extend_result (match, &text);
  return text;
}

const char *
llk_result_text_get_fact (const LlkResultText *text)
{
  const char *const facts[] = { text->note, text->help, text->record, text->streak, text->combo };

  for (gsize i = 0; i < G_N_ELEMENTS (facts); i++)
    if (facts[i] != NULL)
      return facts[i];
  return NULL;
}

char *
llk_result_text_join_facts (const LlkResultText *text)
{
  return LLK_JOIN ("\n", text->note, text->help, text->record, text->streak, text->combo);
}

static void
add_shown (const LlkProgressGroup *progress, GVariant *action)
{
  llk_progress_list_add (progress, SHOWN_KEY, g_variant_get_string (action, NULL));
}

gboolean
llk_result_text_claim_suggestion (LlkActivity *activity, LlkOffer offer)
{
  LlkProgress *progress = activity->context->progress;
  const LlkProgressGroup shown = llk_progress_read (progress, activity->rules, SUGGESTIONS);
  const LlkMatch *match = llk_activity_get_match (activity);

  /* An activity that describes its own result has its own second button. */
  if (offer.label == NULL || activity->type->describe_result != NULL || match->assisted
      || match->summary.status != LLK_STATUS_WON
      || llk_session_get_standing (activity->session)->clean_wins + 1 < WINS_TO_MOVE_ON
      || llk_progress_list_has (&shown, SHOWN_KEY, offer.action))
    return FALSE;
  llk_progress_change (progress, activity->rules, SUGGESTIONS, add_shown,
                       g_variant_new_string (offer.action));
  return TRUE;
}

void
llk_result_text_lead_with (LlkResultText *text, char *verdict, gboolean celebrates)
{
  if (text->celebrates)
    llk_text_replace (&text->record, g_steal_pointer (&text->verdict));
  llk_text_replace (&text->verdict, verdict);
  text->celebrates = celebrates;
}

void
llk_result_text_drop_streaks (LlkResultText *text)
{
  llk_text_replace (&text->streak, NULL);
  llk_text_replace (&text->combo, NULL);
}

void
llk_result_text_add_to_menu (LlkResultText *text, LlkOffer offer)
{
  guint n = 0;

  while (n < LLK_MAX_MORE_OFFERS && text->more[n].label != NULL)
    n++;
  g_return_if_fail (n < LLK_MAX_MORE_OFFERS);
  text->more[n] = offer;
}

void
llk_result_text_clear (LlkResultText *text)
{
  g_free (text->figure);
  g_free (text->verdict);
  g_free (text->note);
  g_free (text->record);
  g_free (text->streak);
  g_free (text->combo);
  g_free (text->help);
}
