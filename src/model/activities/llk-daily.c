/* The daily deal: the same board for everyone on one date. Only the first sight of it is a first attempt, so
 * its progress is the deals that the player has seen. Its streak comes from the records. */

#include "core/llk-date-time.h"
#include "core/llk-text.h"
#include "model/activities/llk-card-text.h"
#include "model/activities/llk-result-text.h"
#include "model/match/llk-deal-checksum.h"
#include "model/play/llk-game-manager.h"

#include <glib/gi18n.h>

#define SEEN_KEY "seen-list"

static char *
get_today (LlkActivity *self)
{
  const GDate today = llk_clock_get_today (self->context->clock);

  return llk_date_to_id (&today);
}

static gboolean
has_date (const LlkMatch *match)
{
  return match != NULL && llk_match_get_option (match, LLK_OPTION_DATE) != NULL;
}

static gboolean
is_won (const LlkMatch *match)
{
  return has_date (match) && match->summary.status == LLK_STATUS_WON;
}

static void
complete_options (LlkActivity *self, LlkOptions *options, const LlkOptions *choices)
{
  g_autofree char *today = get_today (self);

  if (llk_options_get (options, LLK_OPTION_DATE, NULL) == NULL)
    llk_options_set (options, LLK_OPTION_DATE, today);
  if (!llk_options_is (options, LLK_OPTION_DATE, today))
    llk_options_set (options, LLK_OPTION_LATE, "true");
}

/* After a win, the same deal again would be no new game. */
static gboolean
can_deal (LlkActivity *self)
{
  return !is_won (llk_activity_get_match (self));
}

/* An untouched deal that was today's, on a later day. */
static gboolean
is_stale (LlkActivity *self, const LlkMatch *match)
{
  g_autofree char *today = get_today (self);

  return match->log->origin == LLK_ORIGIN_FRESH && match->steps->len == 0
         && !llk_options_is (match->log->options, LLK_OPTION_LATE, "true")
         && !llk_options_is (match->log->options, LLK_OPTION_DATE, today);
}

static void
replace_stale_deal (LlkActivity *self)
{
  const LlkMatch *match = llk_activity_get_match (self);

  if (match != NULL && is_stale (self, match) && !llk_board_get_busy (self->board)
      && llk_game_manager_get_current (self->manager) == self)
    llk_activity_deal (self, NULL, LLK_DEAL_REMEMBERED);
}

static gboolean
has_seen (LlkActivity *self, const LlkMatch *match, LlkChecksum kind)
{
  const LlkProgressGroup progress = llk_activity_read_progress (self);
  g_autofree char *checksum = llk_deal_checksum (match->log, kind);

  return llk_progress_list_has (&progress, SEEN_KEY, checksum);
}

static void
add_seen (const LlkProgressGroup *progress, GVariant *checksum)
{
  llk_progress_list_add (progress, SEEN_KEY, g_variant_get_string (checksum, NULL));
}

static void
note_checksum (LlkActivity *self, const LlkMatch *match, LlkChecksum kind)
{
  if (!has_seen (self, match, kind))
    llk_activity_change_progress (self, add_seen,
                                  g_variant_new_take_string (llk_deal_checksum (match->log, kind)));
}

/* A second deal that is left untouched, as after a slip of New Game, shows nothing new. */
static void
note_seen (LlkActivity *self, const LlkMatch *match)
{
  if (!has_date (match))
    return;
  note_checksum (self, match, LLK_CHECKSUM_BOARD);
  if (!llk_match_is_own (match) || llk_match_is_over (match) || (match->assisted && match->n_moves > 0))
    note_checksum (self, match, LLK_CHECKSUM_HELPED);
}

/* A first attempt ends when the deal is seen in another game: one with help, one from elsewhere, or a replay.
 */
static void
look_at_board (LlkActivity *self, LlkSession *session)
{
  LlkBoard *board = llk_session_get_board (session);
  const LlkMatch *match = llk_board_get_match (board);

  if (!has_date (match) || llk_session_get_phase (session) != LLK_PHASE_PLAYING)
    return;
  if (!match->assisted && has_seen (self, match, LLK_CHECKSUM_HELPED))
    llk_board_note_help (board);
  note_seen (self, match);
}

static void
on_changed (LlkActivity *self, const LlkChange *change, LlkSession *session)
{
  LlkBoard *board = llk_session_get_board (session);
  const LlkMatch *match = llk_board_get_match (board);

  if (has_date (match) && !match->assisted && llk_session_was_dealt (session, change)
      && (has_seen (self, match, LLK_CHECKSUM_BOARD) || has_seen (self, match, LLK_CHECKSUM_WITH_LINE)))
    llk_board_note_help (board);
  look_at_board (self, session);
}

/* The board of a busy session is about to be replaced. */
static void
on_phase (LlkActivity *self, GParamSpec *pspec, LlkSession *session)
{
  if (!llk_board_get_busy (llk_session_get_board (session)))
    look_at_board (self, session);
}

/* Another activity may show a daily deal too. */
static void
init (LlkActivity *self)
{
  GPtrArray *all = llk_game_manager_get_activities (self->manager);

  for (guint i = 0; i < all->len; i++)
    g_object_connect (LLK_ACTIVITY (all->pdata[i])->session, "swapped-object-signal::changed", on_changed,
                      self, "swapped-object-signal::notify::phase", on_phase, self, NULL);
  g_signal_connect_swapped (self->manager, "replay-opened", G_CALLBACK (note_seen), self);
  g_signal_connect_swapped (self->manager, "switched", G_CALLBACK (replace_stale_deal), self);
  g_signal_connect_object (self->context->clock, "day-changed", G_CALLBACK (replace_stale_deal), self,
                           G_CONNECT_SWAPPED);
}

static void
describe_result (LlkActivity *self, LlkResultText *text)
{
  const guint days = llk_session_get_standing (self->session)->days;
  char *verdict = NULL;

  if (days > 1)
    verdict = g_strdup_printf (ngettext ("%u day in a row!", "%u days in a row!", days), days);
  else if (days == 1)
    verdict = g_strdup (_ ("Win tomorrow’s board for a streak!"));
  if (verdict != NULL)
    {
      llk_result_text_lead_with (text, verdict, text->celebrates);
      llk_text_replace (&text->streak, NULL);
    }
  if (!is_won (llk_activity_get_match (self)))
    return;
  text->second = (LlkOffer){ _ ("Calendar"), "win.calendar" };
  llk_result_text_add_to_menu (text, (LlkOffer){ _ ("Share"), "win.share" });
}

/* New Game deals today's board, which may be the one in view. */
static const char *
name_new_game (LlkActivity *self)
{
  const LlkMatch *match = llk_activity_get_open_match (self);
  g_autofree char *today = get_today (self);

  return match != NULL && llk_options_is (match->log->options, LLK_OPTION_DATE, today) ? _ ("Try Again")
                                                                                       : NULL;
}

static void
describe_card (LlkActivity *self, const LlkRecords *records, LlkCardText *text)
{
  const GDate today = llk_clock_get_today (self->context->clock);
  g_autofree char *streak = NULL;
  guint days;

  if (records == NULL)
    return;
  days = llk_records_get_daily_streak (records, &today);
  if (days > 0)
    streak = g_strdup_printf (ngettext ("%u-day streak", "%u-day streak", days), days);
  text->is_done = llk_records_find_day (records, &today) != NULL;
  llk_card_text_set (text, streak, text->is_done ? C_ ("daily board", "Done") : _ ("Not done yet"));
}

const LlkActivityType llk_activity_daily = {
  .id = "daily",
  .game = "link",
  .keys = LLK_KEYS ("difficulty"),
  .has_fixed_sizes = TRUE,
  .keeps_untouched = TRUE,
  .home = { "daily", N_ ("Daily Board"), NULL, LLK_HOME_ENTRY_CALENDAR, 0xd9822b, LLK_KEYS ("difficulty") },
  .init = init,
  .can_deal = can_deal,
  .complete_options = complete_options,
  .is_stale = is_stale,
  .name_new_game = name_new_game,
  .describe_result = describe_result,
  .describe_card = describe_card,
};
