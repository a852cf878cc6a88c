#include "games/llk-game-descriptions.h"
#include "model/store/llk-pack-folder.h"
#include "model/store/llk-settings.h"
#include "ui/app/llk-window-setup.h"
#include "ui/dialogs/llk-new-game-dialog.h"
#include "ui/map/llk-map-screen.h"
#include "ui/screens/llk-calendar-screen.h"
#include "ui/screens/llk-home-card.h"
#include "ui/screens/llk-home-screen.h"

/* The index of the game last played, or 0 where that is unknown. */
static guint
find_last_game (void)
{
  g_autoptr (GSettings) preferences = llk_settings_new (NULL);
  g_autofree char *id = g_settings_get_string (preferences, LLK_LAST_GAME_KEY);

  for (guint i = 0; llk_game_descriptions[i] != NULL; i++)
    if (g_str_equal (llk_game_descriptions[i]->rules->id, id))
      return i;
  return 0;
}

static void
show_home (LlkWindow *window)
{
  llk_window_show (window,
                   llk_home_screen_new (llk_window_get_managers (window), llk_window_get_manager (window),
                                        find_last_game (), llk_room_actions_can_continue (window)));
}

/* On the home screen, actions act on the last played activity of the game in view, whatever was looked at
 * since. */
static void
on_home (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  LlkGameManager *manager = llk_window_get_manager (window);

  if (LLK_IS_HOME_SCREEN (llk_window_get_screen (window)))
    return;
  llk_game_manager_select (
      manager, llk_game_manager_find_successor (manager, llk_game_manager_get_last_played (manager)));
  show_home (window);
}

static void
on_continue (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  LlkGameManager *manager = llk_window_get_managers (window)->pdata[find_last_game ()];

  if (llk_room_actions_can_continue (window))
    {
      g_action_group_activate_action (window, "return-to-room", NULL);
      return;
    }
  llk_window_show_game (window, llk_game_manager_get_rules (manager)->id);
  llk_game_manager_play (manager,
                         &(LlkPlayRequest){ llk_game_manager_get_last_played (manager), LLK_PLAY_RESUME });
}

static void
enter (LlkWindow *window, const LlkHomeItem *item, LlkHomeEntryKind kind)
{
  LlkActivity *activity = llk_home_item_get_activity (item);
  const gboolean was_home = LLK_IS_HOME_SCREEN (llk_window_get_screen (window));

  if (kind == LLK_HOME_ENTRY_TOGETHER)
    {
      llk_room_actions_show_ways (window);
      return;
    }

  if (kind != LLK_HOME_ENTRY_SHEET || llk_window_get_game (window) != item->game)
    llk_window_show_game (window, item->game->rules->id);
  switch (kind)
    {
    case LLK_HOME_ENTRY_BOARD:
      llk_game_manager_play (item->manager, &(LlkPlayRequest){ activity, LLK_PLAY_RESUME });
      break;
    case LLK_HOME_ENTRY_START:
      llk_game_manager_wait_at_start (item->manager, activity);
      break;
    case LLK_HOME_ENTRY_CALENDAR:
      llk_game_manager_select (item->manager, activity);
      llk_window_show (window, llk_calendar_screen_new (item->game, activity));
      break;
    case LLK_HOME_ENTRY_MAP:
      llk_window_show (window, llk_map_screen_new (activity, NULL));
      break;
    default:
      if (was_home)
        on_home (NULL, NULL, window);
      llk_screen_leave (llk_window_get_screen (window), LLK_AWAY_IN_DIALOG);
      llk_new_game_dialog_present (GTK_WIDGET (window), item->game, activity);
    }
}

static void
on_enter (GSimpleAction *action, GVariant *id, gpointer window)
{
  g_autoptr (GArray) items = llk_home_items_list (llk_window_get_managers (window));

  if (id != NULL && g_str_equal (g_variant_get_string (id, NULL), "editor"))
    llk_editor_screens_show (window);
  for (guint i = 0; i < items->len; i++)
    {
      const LlkHomeItem *item = &g_array_index (items, LlkHomeItem, i);
      const char *wanted = id != NULL ? g_variant_get_string (id, NULL) : NULL;

      if (wanted != NULL ? g_str_equal (item->entry->id, wanted)
                         : item->entry->kind == LLK_HOME_ENTRY_CALENDAR)
        enter (window, item, item->entry->kind);
      else if (item->entry->kind == LLK_HOME_ENTRY_TOGETHER
               && g_strcmp0 (item->activity->type->id, wanted) == 0)
        enter (window, item, LLK_HOME_ENTRY_SHEET);
      else
        continue;
      return;
    }
}

/* A level of a pack leads back to that pack. */
static void
on_map (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const LlkMatch *match = llk_screen_get_match (llk_window_get_screen (window), NULL);
  g_autofree char *pack = match != NULL ? g_strdup (llk_match_get_option (match, LLK_OPTION_PACK)) : NULL;

  llk_pack_actions_show_map (window, pack != NULL && llk_pack_folder_has (pack) ? pack : NULL);
}

void
llk_home_actions_add (LlkWindow *window)
{
  static const GActionEntry entries[] = { { "home", on_home },
                                          { "continue", on_continue },
                                          { "enter", on_enter, "s" },
                                          { "calendar", on_enter },
                                          { "map", on_map } };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
}

/* A game against the clock waits for the player. */
static void
open_on_board (LlkWindow *window)
{
  on_continue (NULL, NULL, window);
  llk_screen_leave (llk_window_get_screen (window), LLK_AWAY_BRIEFLY);
}

void
llk_home_actions_show_first_screen (LlkWindow *window)
{
  g_autoptr (GSettings) preferences = llk_settings_new (NULL);
  g_autofree char *last = g_settings_get_string (preferences, LLK_LAST_GAME_KEY);
  GPtrArray *managers = llk_window_get_managers (window);
  gboolean is_known = *last != '\0' || llk_room_actions_can_continue (window);

  for (guint i = 0; i < managers->len && !is_known; i++)
    is_known = llk_activity_get_match (llk_game_manager_get_current (managers->pdata[i])) != NULL;
  if (is_known && g_settings_get_boolean (preferences, "open-on-board"))
    open_on_board (window);
  /* Where no game was restored, the activity that the `mode` setting names stays the current one. */
  else if (is_known
           && llk_activity_get_match (llk_game_manager_get_last_played (llk_window_get_manager (window)))
                  == NULL)
    show_home (window);
  else if (is_known)
    on_home (NULL, NULL, window);
  else
    llk_settings_write (preferences, LLK_LAST_GAME_KEY, llk_window_get_game (window)->rules->id);
}
