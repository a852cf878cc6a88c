/* The levels of the player's packs. Their stars are kept by the checksums of their boards. */

#include "model/activities/llk-level-play.h"
#include "model/activities/llk-result-text.h"
#include "model/play/llk-game-manager.h"
#include "model/play/llk-pack-loader.h"
#include "model/store/llk-pack-folder.h"

#include <glib/gi18n.h>

/* Looking for the next level stops after this many whose search gave up, and leaves the rest to the deal. */
#define MAX_UNKNOWN 2

typedef struct
{
  LlkPackLoader *pack; /* of the game in play, or NULL */
} PackPlay;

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

/* The number that the board of @match now has in @pack, or 0. */
static int
find_place (LlkPackLoader *pack, const LlkMatch *match)
{
  const int dealt = llk_options_get_int (match->log->options, LLK_OPTION_PACK_LEVEL, 1);
  int place = 0;

  for (int number = 1; number <= llk_pack_loader_count_levels (pack); number++)
    if (llk_options_is (match->log->options, LLK_OPTION_BOARD,
                        llk_pack_loader_get_level (pack, number)->checksum)
        && (place == 0 || ABS (number - dealt) < ABS (place - dealt)))
      place = number;
  return place;
}

/* The level after the game's, or 0 at the end. It may still be being proved. The pack can change during a
 * game, and if the game's own level has gone, the next is whichever has its number now. */
static int
find_next (LlkActivity *self)
{
  LlkPackLoader *pack = ((PackPlay *) self->state)->pack;
  const LlkMatch *match = llk_activity_get_match (self);
  const int dealt =
      CLAMP (llk_options_get_int (match->log->options, LLK_OPTION_PACK_LEVEL, 1), 1, LLK_PACK_MAX_LEVELS);
  int n_unknown = 0;
  int next;

  if (pack == NULL || llk_pack_loader_count_levels (pack) == 0)
    return dealt + 1;
  next = find_place (pack, match) > 0 ? find_place (pack, match) + 1 : dealt;
  for (; next <= llk_pack_loader_count_levels (pack); next++)
    {
      const LlkPackProof *proof = n_unknown < MAX_UNKNOWN ? llk_pack_loader_ask_proof (pack, next) : NULL;

      if (proof == NULL || proof->deal != NULL)
        return next;
      n_unknown += proof->verdict == LLK_VERDICT_UNKNOWN;
    }
  return 0;
}

/* The settings name what a new game would be: the current level, or after a win the next. Asking for the next
 * has it proved while this one is played. */
static void
remember_level (LlkActivity *self)
{
  LlkPackLoader *pack = ((PackPlay *) self->state)->pack;
  const LlkMatch *match = llk_activity_get_match (self);
  g_autoptr (LlkOptions) choices = NULL;
  int next;

  if (!llk_level_play_counts (match) || llk_board_get_busy (self->board))
    return;
  next = find_next (self);
  choices = llk_options_copy (match->log->options);
  if (llk_match_is_over (match))
    llk_options_set_int (choices, LLK_OPTION_PACK_LEVEL, MAX (next, 1));
  else if (pack != NULL && find_place (pack, match) > 0)
    llk_options_set_int (choices, LLK_OPTION_PACK_LEVEL, find_place (pack, match));
  llk_activity_remember (self, choices);
}

static void
clear (LlkActivity *self)
{
  g_clear_object (&((PackPlay *) self->state)->pack);
}

/* A game that is only restored reads no pack. */
static void
follow_pack (LlkActivity *self)
{
  PackPlay *play = self->state;
  const LlkMatch *match = llk_activity_get_match (self);
  const char *name = llk_level_play_counts (match) ? llk_match_get_option (match, LLK_OPTION_PACK) : NULL;

  if (play->pack != NULL && (name == NULL || !llk_pack_loader_is_current (play->pack, name)))
    clear (self);
  if (play->pack == NULL && name != NULL && self == llk_game_manager_get_current (self->manager))
    {
      play->pack = llk_pack_loader_new (self->rules, name);
      g_signal_connect_swapped (play->pack, "changed", G_CALLBACK (remember_level), self);
    }
  remember_level (self);
}

static void
init (LlkActivity *self)
{
  g_signal_connect_swapped (self->board, "ended", G_CALLBACK (award_stars), self);
  g_signal_connect_swapped (self->session, "changed", G_CALLBACK (follow_pack), self);
  g_signal_connect_swapped (self->session, "notify::phase", G_CALLBACK (follow_pack), self);
}

static gboolean
has_ended_pack (LlkActivity *self)
{
  const LlkMatch *match = llk_activity_get_match (self);

  return llk_level_play_counts (match) && llk_match_is_over (match)
         && (find_next (self) == 0 || !can_deal (self));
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
  .state_size = sizeof (PackPlay),
  .init = init,
  .clear = clear,
  .can_deal = can_deal,
  .deal = deal,
  .get_again_action = get_again_action,
  .name_new_game = name_new_game,
  .help_costs_stars = llk_level_play_help_costs_stars,
  .describe_result = describe_result,
};
