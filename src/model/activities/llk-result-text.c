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

char *
llk_result_text_describe_help (const LlkMatch *match, const char *if_known)
{
  const gboolean is_known = match->log->origin != LLK_ORIGIN_FRESH;
  const guint n_hints = llk_log_count_help (match->log, LLK_HELP_HINT);
  const guint n_shuffles = llk_log_count_help (match->log, LLK_HELP_SHUFFLE);
  const guint n_undos = llk_log_count_help (match->log, LLK_HELP_UNDO);
  g_autofree char *hints = g_strdup_printf (ngettext ("%u hint", "%u hints", n_hints), n_hints);
  g_autofree char *shuffles =
      g_strdup_printf (ngettext ("%u shuffle", "%u shuffles", n_shuffles), n_shuffles);
  g_autofree char *undos = g_strdup_printf (ngettext ("%u undo", "%u undos", n_undos), n_undos);
  g_autofree char *list = NULL;
  const char *other = NULL;

  if (is_known && if_known == NULL)
    other = _ ("a board known before");
  else if (llk_log_count_help (match->log, LLK_HELP_OTHER) > 0)
    other = _ ("a tip or an earlier look");
  /* Translators: what stands between the items of a list. */
  list = LLK_JOIN (C_ ("list", ", "), n_hints > 0 ? hints : NULL, n_shuffles > 0 ? shuffles : NULL,
                   n_undos > 0 ? undos : NULL, other);

  if (*list != '\0')
    /* Translators: %s is a list, such as "2 hints, 1 undo". */
    return g_strdup_printf (match->assisted ? _ ("Ranked apart, for help: %s") : _ ("Used: %s"), list);
  if (is_known)
    return g_strdup (if_known);
  return match->log->rules->solver != NULL ? g_strdup (_ ("No help used")) : NULL;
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
  text->help = llk_result_text_describe_help (match, NULL);
}

LlkResultText
llk_result_text_make (LlkActivity *activity, guint combo, LlkOffer suggestion)
{
  GPtrArray *all = llk_game_manager_get_activities (activity->manager);
  const LlkMatch *match = llk_activity_get_match (activity);
  LlkResultText text = {
    .is_victory = match->summary.status == LLK_STATUS_WON,
    .offers = { { _ ("New Game"), "win.new-game" },
                suggestion,
                [3] = { _ ("Watch Replay"), "win.watch", suggestion.label != NULL ? _ ("Replay") : NULL } },
    .bar_offer = suggestion,
    .prompt = _ ("Click anywhere for a new game"),
  };

  if (match->summary.status == LLK_STATUS_BETWEEN)
    return (LlkResultText){ .offers = { { _ ("Next Stage") } }, .prompt = _ ("Click anywhere to continue") };
  if (text.is_victory || match->summary.ranking == LLK_RANK_BY_SCORE)
    describe_figure (&text, match, llk_session_get_standing (activity->session), combo);
  if (activity->type->describe_result != NULL)
    activity->type->describe_result (activity, &text);
  for (guint i = 0; i < all->len; i++)
    if (LLK_ACTIVITY (all->pdata[i])->type->extend_result != NULL)
      LLK_ACTIVITY (all->pdata[i])->type->extend_result (match, &text);
  return text;
}

char *
llk_result_text_join_facts (const LlkResultText *text)
{
  g_autofree char *streaks = LLK_JOIN (" · ", text->streak, text->combo);

  return LLK_JOIN ("\n", text->note, text->record, streaks, text->help);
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

  if (offer.label == NULL || activity->type->again_action != NULL
      || llk_session_get_standing (activity->session)->clean_wins < WINS_TO_MOVE_ON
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
llk_result_text_offer (LlkResultText *text, const char *prompt, const LlkOffer offers[LLK_MAX_OFFERS])
{
  text->prompt = prompt;
  memcpy (text->offers, offers, sizeof text->offers);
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
