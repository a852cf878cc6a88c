#include "editor/llk-editor-view.h"
#include "games/llk-game-descriptions.h"
#include "model/activities/llk-level-progress.h"
#include "ui/app/llk-window-setup.h"
#include "ui/dialogs/llk-chooser-dialog.h"
#include "ui/dialogs/llk-custom-dialog.h"
#include "ui/dialogs/llk-info-dialogs.h"
#include "ui/dialogs/llk-preferences.h"
#include "ui/dialogs/llk-records-dialog.h"
#include "ui/dialogs/llk-shortcuts-dialog.h"
#include "ui/editor/llk-editor-screen.h"
#include "ui/screens/llk-home-card.h"

#include <glib/gi18n.h>

/* For a dialog that is about to open, which pauses the game. */
static GSettings *
pause_for_dialog (LlkWindow *window)
{
  llk_screen_leave (llk_window_get_screen (window), LLK_AWAY_IN_DIALOG);
  return llk_game_manager_get_settings (llk_window_get_manager (window));
}

static void
on_records (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pause_for_dialog (window);
  llk_records_dialog_present (window, llk_window_get_game (window), llk_window_get_clock (window));
}

static void
on_read (GSimpleAction *action, GVariant *text, gpointer window)
{
  pause_for_dialog (window);
  llk_info_dialogs_present_message (window, g_variant_get_string (text, NULL));
}

/* The scenery of a finished chapter can be the table. */
static void
offer_sceneries (GMenu *tables, LlkActivity *activity)
{
  const LlkLevelPack *pack = activity->rules->get_levels ();

  for (const LlkChapter *chapter = pack->chapters; chapter < pack->chapters + pack->n_chapters; chapter++)
    if (llk_level_progress_count_cleared (activity, chapter) == chapter->n_levels)
      {
        g_autoptr (GMenuItem) item = g_menu_item_new (_ (chapter->title), NULL);

        g_menu_item_set_attribute (item, G_MENU_ATTRIBUTE_TARGET, "s", chapter->id);
        g_menu_append_item (tables, item);
      }
}

static void
on_preferences (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GArray) items = llk_home_items_list (llk_window_get_managers (window));
  g_autoptr (GMenu) tables = g_menu_new ();

  for (guint i = 0; i < items->len; i++)
    if (g_array_index (items, LlkHomeItem, i).entry->kind == LLK_HOME_ENTRY_MAP)
      offer_sceneries (tables, g_array_index (items, LlkHomeItem, i).activity);
  llk_preferences_present (window, llk_window_get_game (window), pause_for_dialog (window),
                           G_MENU_MODEL (tables));
}

static void
on_help (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  llk_info_dialogs_present_rules (window, llk_window_get_game (window), pause_for_dialog (window));
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const LlkGame *game =
      LLK_IS_EDITOR_SCREEN (llk_window_get_screen (window)) ? &llk_editor_game : llk_window_get_game (window);

  llk_shortcuts_dialog_present (window, game, pause_for_dialog (window));
}

static void
on_choose (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pause_for_dialog (window);
  llk_chooser_dialog_present (window, llk_window_get_game (window), llk_window_get_manager (window),
                              g_variant_get_string (parameter, NULL));
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pause_for_dialog (window);
  llk_info_dialogs_present_about (window);
}

static void
on_size_activated (GAction *action, GVariant *value, LlkWindow *window)
{
  const LlkGame *game = llk_window_get_game (window);

  if (!g_str_equal (g_variant_get_string (value, NULL), game->custom->value))
    {
      g_action_change_state (action, value);
      return;
    }
  pause_for_dialog (window);
  llk_custom_dialog_present (GTK_WIDGET (window), game,
                             llk_game_manager_find_for_choice (llk_window_get_manager (window),
                                                               game->custom->key, game->custom->value),
                             NULL);
}

void
llk_dialog_actions_add (LlkWindow *window)
{
  static const GActionEntry entries[] = {
    { "preferences", on_preferences }, { "help", on_help },
    { "shortcuts", on_shortcuts },     { "about", on_about },
    { "records", on_records },         { "choose", on_choose, "s" },
    { "read", on_read, "s" },
  };
  GPtrArray *managers = llk_window_get_managers (window);

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
  for (guint i = 0; i < managers->len; i++)
    if (llk_game_descriptions[i]->custom != NULL)
      g_signal_connect_object (g_action_map_lookup_action (llk_game_manager_get_actions (managers->pdata[i]),
                                                           llk_game_descriptions[i]->custom->key),
                               "activate", G_CALLBACK (on_size_activated), window, G_CONNECT_DEFAULT);
}
