/* The levels of the player's packs. Their stars are kept by the checksums of their boards. */

#include "model/activities/llk-level-play.h"
#include "model/activities/llk-result-text.h"
#include "model/play/llk-game-manager.h"
#include "model/play/llk-pack-loader.h"
#include "model/store/llk-pack-folder.h"
#include "model/store/llk-settings.h"

#include <glib/gi18n.h>

/* What follows the game's level. The pack may change at any time, so this is kept up to date, and not saved.
 */
typedef enum
{
  SEQUEL_LEVEL, /* also while that is not known yet */
  SEQUEL_END,
  SEQUEL_REMOVED, /* the game's own level is no longer in the pack */
} Sequel;

typedef struct
{
  LlkPackLoader *pack; /* of the game, or NULL */
  Sequel sequel;
} PackPlay;

/* The index of the level that @options ask for. The board says which, or if that has gone, the number. */
static guint
find_chosen (const GPtrArray *levels, const LlkOptions *options)
{
  const int number = llk_options_get_int (options, LLK_OPTION_PACK_LEVEL, 1);
  const int found =
      llk_pack_find_level (levels, llk_options_get (options, LLK_OPTION_PACK_BOARD, ""), number);

  if (found > 0)
    return found - 1 + llk_options_is (options, LLK_OPTION_PACK_CLEARED, "true");
  return CLAMP (number, 1, (int) levels->len) - 1;
}

/* Deals the chosen level, or else the next that a short search proves winnable, going round to the first. */
static LlkMatch *
deal (const LlkRules *rules, LlkOptions *options, guint64 seed, LlkBudget *budget, GError **error)
{
  g_autoptr (GPtrArray) levels =
      llk_pack_folder_read (rules, llk_options_get (options, LLK_OPTION_PACK, ""), error);
  guint chosen;

  if (levels == NULL)
    return NULL;
  chosen = find_chosen (levels, options);
  for (guint i = 0; i < levels->len && llk_budget_check (budget); i++)
    {
      const int number = (int) ((chosen + i) % levels->len) + 1;
      const LlkPackLevel *level = levels->pdata[number - 1];
      const LlkBudget share = { i == 0 ? G_MAXINT64 : LLK_PACK_SHORT_NODES, .cancelled = budget->cancelled };
      g_auto (LlkPackProof) proof = rules->packs->prove (level->deal, &share);

      if (proof.deal == NULL)
        continue;
      llk_options_keep_only (options, LLK_KEYS (LLK_OPTION_PACK));
      llk_options_set_int (options, LLK_OPTION_PACK_LEVEL, number);
      llk_options_set_int (options, LLK_OPTION_PAR, rules->packs->measure_par (proof.deal));
      llk_options_set (options, LLK_OPTION_PACK_BOARD, level->checksum);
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
  const char *board = llk_options_get (match->log->options, LLK_OPTION_PACK_BOARD, "");

  if (llk_level_play_get_award (match).n_stars > 0 && g_regex_match_simple ("\\A[0-9a-f]+\\z", board, 0, 0))
    llk_level_progress_add_by_key (self, board, llk_level_play_get_award (match));
}

/* Asking about the later levels has them proved while this one is played. */
static Sequel
look_ahead (LlkPackLoader *pack, const LlkOptions *options)
{
  const int n_levels = llk_pack_loader_count_levels (pack);
  const int number = llk_pack_loader_find_level (pack, llk_options_get (options, LLK_OPTION_PACK_BOARD, ""),
                                                 llk_options_get_int (options, LLK_OPTION_PACK_LEVEL, 1));

  if (number == 0)
    return n_levels > 0 || llk_pack_loader_get_problem (pack) != NULL ? SEQUEL_REMOVED : SEQUEL_LEVEL;
  for (int next = number + 1, n_unknown = 0; next <= n_levels; next++)
    {
      const LlkPackProof *proof =
          n_unknown < LLK_PACK_MAX_UNKNOWN ? llk_pack_loader_ask_proof (pack, next) : NULL;

      if (proof == NULL || proof->deal != NULL)
        return SEQUEL_LEVEL;
      n_unknown += proof->verdict == LLK_VERDICT_UNKNOWN;
    }
  return SEQUEL_END;
}

static void
update_sequel (LlkActivity *self)
{
  PackPlay *play = self->state;
  const LlkMatch *match = llk_activity_get_match (self);
  const Sequel before = play->sequel;

  play->sequel =
      play->pack != NULL && match != NULL ? look_ahead (play->pack, match->log->options) : SEQUEL_LEVEL;
  if (play->sequel != before && llk_session_get_phase (self->session) == LLK_PHASE_OVER)
    llk_session_revise_result (self->session);
}

static void
clear (LlkActivity *self)
{
  g_clear_object (&((PackPlay *) self->state)->pack);
}

/* Reads the pack again if it has changed. A game that waits behind another activity's reads nothing. */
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
      g_signal_connect_swapped (play->pack, "changed", G_CALLBACK (update_sequel), self);
    }
  update_sequel (self);
}

/* The settings say what a new game would be: the current level, or after a win the one that follows it. */
static void
remember_level (LlkActivity *self)
{
  const LlkMatch *match = llk_activity_get_match (self);

  if (!llk_level_play_counts (match) || llk_board_get_busy (self->board))
    return;
  llk_activity_remember (self, match->log->options);
  llk_settings_write (self->settings, LLK_OPTION_PACK_CLEARED, llk_match_is_over (match) ? "true" : "false");
}

static void
init (LlkActivity *self)
{
  g_signal_connect_swapped (self->board, "ended", G_CALLBACK (award_stars), self);
  g_signal_connect_swapped (self->session, "changed", G_CALLBACK (remember_level), self);
  g_signal_connect_swapped (self->session, "changed", G_CALLBACK (follow_pack), self);
  g_signal_connect_swapped (self->session, "notify::phase", G_CALLBACK (follow_pack), self);
}

/* SEQUEL_LEVEL until the game is over. */
static Sequel
get_sequel (LlkActivity *self)
{
  const LlkMatch *match = llk_activity_get_match (self);

  return llk_level_play_counts (match) && llk_match_is_over (match) ? ((PackPlay *) self->state)->sequel
                                                                    : SEQUEL_LEVEL;
}

static const char *
get_again_action (LlkActivity *self)
{
  return get_sequel (self) != SEQUEL_LEVEL ? "win.map" : NULL;
}

static const char *
name_new_game (LlkActivity *self)
{
  if (!can_deal (self))
    return NULL;
  return get_sequel (self) == SEQUEL_END ? _ ("First Level") : llk_level_play_name_new_game (self);
}

static void
describe_result (LlkActivity *self, LlkResultText *text)
{
  llk_level_play_describe_result (self, text);
  if (get_sequel (self) == SEQUEL_LEVEL)
    return;
  if (get_sequel (self) == SEQUEL_END)
    text->note = g_strdup (_ ("That was the pack’s last level"));
  text->main = (LlkOffer){ _ ("Map"), "win.map" };
  text->second = (LlkOffer){ _ ("Try Again"), "win.restart" };
  text->more[1] = (LlkOffer){ NULL };
}

const LlkActivityType llk_activity_pack_play = {
  .id = "pack",
  .game = "link",
  .marker = LLK_OPTION_PACK,
  .keys = LLK_KEYS (LLK_OPTION_PACK, LLK_OPTION_PACK_LEVEL, LLK_OPTION_PACK_BOARD, LLK_OPTION_PACK_CLEARED),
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
