/* The levels of the player's packs. Their stars are kept by the checksums of their boards. */

#include "model/activities/llk-level-play.h"
#include "model/activities/llk-result-text.h"
#include "model/store/llk-pack-folder.h"
#include "model/store/llk-settings.h"

#include <glib/gi18n.h>

static LlkVerdict
judge (const LlkRules *rules, const LlkPackLevel *level, gint64 nodes, const LlkBudget *budget)
{
  const LlkBudget share = { nodes, .cancelled = budget->cancelled };
  g_auto (LlkPackProof) proof = rules->packs->prove (level->deal, &share);

  return proof.verdict;
}

/* The first level after @number that is not lost, or 0 if no winnable one is found there. So as not to hold
 * up the deal, one level at most gets a whole search, and only when short ones have found nothing. */
static int
find_following (const LlkRules *rules, const GPtrArray *levels, int number, const LlkBudget *budget)
{
  int first = 0;

  for (guint i = number; i < levels->len; i++)
    {
      const LlkVerdict verdict = judge (rules, levels->pdata[i], LLK_PACK_SHORT_NODES, budget);

      if (first == 0 && verdict != LLK_VERDICT_LOST)
        first = (int) i + 1;
      if (verdict == LLK_VERDICT_WINNABLE)
        return first;
    }
  return first > 0 && judge (rules, levels->pdata[first - 1], G_MAXINT64, budget) == LLK_VERDICT_WINNABLE
             ? first
             : 0;
}

/* Deals the chosen level, or else the next that a short search proves winnable, going round to the first. */
static LlkMatch *
deal (const LlkRules *rules, LlkOptions *options, guint64 seed, LlkBudget *budget, GError **error)
{
  g_autoptr (GPtrArray) levels =
      llk_pack_folder_read (rules, llk_options_get (options, LLK_OPTION_PACK, ""), error);
  const int chosen = llk_options_get_int (options, LLK_OPTION_PACK_LEVEL, 1);

  if (levels == NULL)
    return NULL;
  for (guint i = 0; i < levels->len && llk_budget_check (budget); i++)
    {
      const int number =
          (int) (((chosen >= 1 && chosen <= (int) levels->len ? chosen - 1 : 0) + i) % levels->len) + 1;
      const LlkPackLevel *level = levels->pdata[number - 1];
      const LlkBudget share = { i == 0 ? G_MAXINT64 : LLK_PACK_SHORT_NODES, .cancelled = budget->cancelled };
      g_auto (LlkPackProof) proof = rules->packs->prove (level->deal, &share);

      if (proof.deal == NULL)
        continue;
      llk_options_keep_only (options, LLK_KEYS (LLK_OPTION_PACK));
      llk_options_set_int (options, LLK_OPTION_PACK_LEVEL, number);
      llk_options_set_int (options, LLK_OPTION_PACK_NEXT, find_following (rules, levels, number, budget));
      llk_options_set_int (options, LLK_OPTION_PAR, rules->packs->measure_par (proof.deal));
      llk_options_set (options, LLK_OPTION_BOARD, level->checksum);
      llk_options_set (options, LLK_OPTION_TITLE, level->title);
      return llk_match_new (rules, options, proof.deal, LLK_ORIGIN_FRESH, error);
    }
  llk_impossible (error, _ ("No level of this pack can be played"));
  return NULL;
}

static gboolean
can_deal (LlkActivity *self)
{
  g_autofree char *name = g_settings_get_string (self->settings, LLK_OPTION_PACK);

  return llk_pack_folder_has (name);
}

/* The checksum may come from a damaged save, and must make a key of the progress file. */
static void
award_stars (LlkActivity *self, const LlkMatch *match)
{
  const char *board = llk_options_get (match->log->options, LLK_OPTION_BOARD, "");

  if (llk_level_play_get_award (match).n_stars > 0 && g_regex_match_simple ("\\A[0-9a-f]+\\z", board, 0, 0))
    llk_level_progress_add_by_key (self, board, llk_level_play_get_award (match));
}

static gboolean
is_last (const LlkMatch *match)
{
  return llk_options_get_int (match->log->options, LLK_OPTION_PACK_NEXT, 0) == 0;
}

/* The settings name what a new game would be: the current level, or after a win the next. */
static void
remember_level (LlkActivity *self)
{
  const LlkMatch *match = llk_activity_get_match (self);

  if (!llk_level_play_counts (match) || llk_board_get_busy (self->board))
    return;
  llk_activity_remember (self, match->log->options);
  if (llk_match_is_over (match))
    llk_settings_write (self->settings, LLK_OPTION_PACK_LEVEL,
                        is_last (match) ? "1" : llk_match_get_option (match, LLK_OPTION_PACK_NEXT));
}

static void
init (LlkActivity *self)
{
  g_signal_connect_swapped (self->board, "ended", G_CALLBACK (award_stars), self);
  g_signal_connect_swapped (self->session, "changed", G_CALLBACK (remember_level), self);
}

static gboolean
has_ended_pack (LlkActivity *self)
{
  const LlkMatch *match = llk_activity_get_match (self);

  return llk_level_play_counts (match) && llk_match_is_over (match) && (is_last (match) || !can_deal (self));
}

static const char *
get_again_action (LlkActivity *self)
{
  return has_ended_pack (self) ? "win.map" : NULL;
}

static const char *
name_new_game (LlkActivity *self)
{
  if (!can_deal (self))
    return NULL;
  return has_ended_pack (self) ? _ ("First Level") : llk_level_play_name_new_game (self);
}

static void
describe_result (LlkActivity *self, LlkResultText *text)
{
  llk_level_play_describe_result (self, text);
  if (!has_ended_pack (self))
    return;
  text->note = g_strdup (_ ("That was the pack’s last level"));
  text->main = (LlkOffer){ _ ("Map"), "win.map" };
  text->second = (LlkOffer){ _ ("Try Again"), "win.restart" };
  text->more[1] = (LlkOffer){ NULL };
}

const LlkActivityType llk_activity_pack_play = {
  .id = "pack",
  .game = "link",
  .marker = LLK_OPTION_PACK,
  .keys = LLK_KEYS (LLK_OPTION_PACK, LLK_OPTION_PACK_LEVEL),
  .policy = { .restart_is_fresh = TRUE },
  .start_offers = { { N_ ("Map"), "win.map" } },
  .init = init,
  .can_deal = can_deal,
  .deal = deal,
  .get_again_action = get_again_action,
  .name_new_game = name_new_game,
  .help_costs_stars = llk_level_play_help_costs_stars,
  .describe_result = describe_result,
};
