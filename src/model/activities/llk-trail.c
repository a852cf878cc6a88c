/* The Trail: the levels after the Journey, each made from its number. While one is played, the next is made.
 */

#include "model/activities/llk-numbered-levels.h"
#include "model/play/llk-game-manager.h"
#include "model/play/llk-task.h"

#include <glib/gi18n.h>

typedef struct
{
  LlkNumberedLevels parent;
  LlkTask *making;
  int next_level; /* the one that is being made, or is ready; or 0 */
  LlkMatch *next;
} Trail;

typedef struct
{
  const LlkRules *rules;
  LlkOptions *options;
  LlkMatch *match;
} Making;

static void
make_in_thread (gpointer data, LlkBudget *budget)
{
  Making *making = data;

  making->match = llk_match_deal (making->rules, making->options, 0, budget, NULL);
}

static void
making_done (gpointer making, gpointer trail)
{
  ((Trail *) trail)->next = g_steal_pointer (&((Making *) making)->match);
}

static void
making_free (gpointer data)
{
  Making *making = data;

  llk_options_free (making->options);
  g_clear_pointer (&making->match, llk_match_free);
  g_free (making);
}

static void
forget_next (LlkActivity *self)
{
  Trail *trail = self->state;

  llk_task_cancel (&trail->making);
  g_clear_pointer (&trail->next, llk_match_free);
  trail->next_level = 0;
}

static void
make_ahead (LlkActivity *self, int level)
{
  static const LlkTaskFuncs funcs = { make_in_thread, making_done, making_free };
  Trail *trail = self->state;
  Making *making;

  if (level == trail->next_level || llk_level_progress_get_owner (self, level) != self)
    return;
  forget_next (self);
  making = g_memdup2 (&(Making){ self->rules, llk_activity_read_choices (self) }, sizeof (Making));
  llk_options_set_int (making->options, LLK_OPTION_LEVEL, level);
  trail->next_level = level;
  llk_task_start (&trail->making, &funcs, making, trail);
}

/* The work waits for a move, so that a game that is only restored or looked at costs nothing. */
static void
on_changed (LlkActivity *self, const LlkChange *change, LlkSession *session)
{
  const LlkMatch *match = llk_board_get_match (llk_session_get_board (session));
  const int level = llk_numbered_levels_get_level (match);

  if (level > 0 && change->cause == LLK_CAUSE_MOVED)
    make_ahead (self, llk_match_is_over (match) ? llk_level_progress_find_next (self, level) : level + 1);
}

static LlkMatch *
take_match (LlkActivity *self, const LlkOptions *options)
{
  Trail *trail = self->state;
  LlkMatch *match;

  if (llk_options_get_int (options, LLK_OPTION_LEVEL, 0) != trail->next_level)
    return NULL;
  match = g_steal_pointer (&trail->next);
  forget_next (self);
  return match;
}

static void
init (LlkActivity *self)
{
  llk_numbered_levels_init (self);
  g_signal_connect_swapped (self->session, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_object (llk_level_progress_get_owner (self, 1)->session, "changed",
                           G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
}

const LlkActivityType llk_activity_trail = {
  .id = "trail",
  .game = "link",
  .keys = LLK_KEYS (LLK_OPTION_LEVEL),
  .policy = { .restart_is_fresh = TRUE },
  .start_offers = { { N_ ("Map"), "win.map" } },
  .state_size = sizeof (Trail),
  .init = init,
  .clear = forget_next,
  .judge_choice = llk_numbered_levels_judge_choice,
  .can_deal = llk_level_progress_is_trail_open,
  .pass_on = llk_numbered_levels_pass_on,
  .complete_options = llk_numbered_levels_complete_options,
  .take_match = take_match,
  .name_new_game = llk_level_play_name_new_game,
  .help_costs_stars = llk_level_play_help_costs_stars,
  .describe_result = llk_numbered_levels_describe_result,
};
