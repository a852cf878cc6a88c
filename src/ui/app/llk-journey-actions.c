#include "model/activities/llk-level-progress.h"
#include "model/activities/llk-rewards.h"
#include "ui/app/llk-window-setup.h"
#include "ui/map/llk-finale-screen.h"
#include "ui/map/llk-reward-sheet.h"

/* The manager of the game that has the Journey, whichever game is in view; or NULL. */
static LlkGameManager *
find_manager (LlkWindow *window)
{
  GPtrArray *managers = llk_window_get_managers (window);

  for (guint i = 0; i < managers->len; i++)
    if (llk_rewards_are_offered (managers->pdata[i]))
      return managers->pdata[i];
  return NULL;
}

static void
on_rewards (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  llk_screen_leave (llk_window_get_screen (window), LLK_AWAY_IN_DIALOG);
  llk_reward_sheet_present (window, find_manager (window));
}

static void
on_finale (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  LlkActivity *journey = llk_game_manager_find (find_manager (window), "journey");

  if (journey == NULL || !llk_level_progress_is_trail_open (journey))
    return;
  if (llk_window_get_manager (window) != journey->manager)
    llk_window_show_game (window, journey->rules->id);
  llk_window_show (window, llk_finale_screen_new (journey));
}

void
llk_journey_actions_add (LlkWindow *window)
{
  static const GActionEntry entries[] = { { "rewards", on_rewards }, { "finale", on_finale } };

  if (find_manager (window) != NULL)
    g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
}
