#include "games/llk-descriptions.h"
#include "ui/app/llk-attachments.h"
#include "ui/dialogs/llk-chooser-dialog.h"
#include "ui/dialogs/llk-custom-dialog.h"
#include "ui/dialogs/llk-help.h"
#include "ui/dialogs/llk-preferences.h"
#include "ui/dialogs/llk-records-dialog.h"

#include <glib/gi18n.h>

/* For a dialog that is about to open, which pauses the game. */
static GSettings *
leave_game (LlkWindow *window)
{
  llk_screen_leave (llk_window_get_screen (window), LLK_AWAY_READING);
  return llk_game_manager_get_settings (llk_window_get_manager (window));
}

static void
on_records (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  leave_game (window);
  llk_records_dialog_present (window, llk_window_get_game (window));
}

static void
on_read (GSimpleAction *action, GVariant *text, gpointer window)
{
  leave_game (window);
  llk_help_present_message (window, g_variant_get_string (text, NULL));
}

static void
offer_sceneries (GMenu *tables, LlkGameManager *manager)
{
  const LlkJourney *journey = llk_game_manager_get_rules (manager)->journey;

  for (int i = 0; journey != NULL && i < LLK_JOURNEY_N_CHAPTERS; i++)
    if (llk_stars_count_cleared (llk_game_manager_get_stars (manager), i) == LLK_CHAPTER_N_LEVELS)
      {
        g_autoptr (GMenuItem) item = g_menu_item_new (_ (journey->chapters[i].title), NULL);

        g_menu_item_set_attribute (item, G_MENU_ATTRIBUTE_TARGET, "s", journey->chapters[i].id);
        g_menu_append_item (tables, item);
      }
}

static void
on_preferences (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GPtrArray *managers = llk_window_get_managers (window);
  g_autoptr (GMenu) tables = g_menu_new ();

  for (guint i = 0; i < managers->len; i++)
    offer_sceneries (tables, managers->pdata[i]);
  llk_preferences_present (window, llk_window_get_game (window), leave_game (window), G_MENU_MODEL (tables));
}

static void
on_help (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  llk_help_present_rules (window, llk_window_get_game (window), leave_game (window));
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  llk_help_present_shortcuts (window, llk_window_get_game (window), leave_game (window));
}

static void
on_choose (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  llk_chooser_dialog_present (window, llk_window_get_game (window), leave_game (window),
                              g_variant_get_string (parameter, NULL));
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  leave_game (window);
  llk_help_present_about (window);
}

static void
on_size_activated (GAction *action, GVariant *value, LlkWindow *window)
{
  const LlkGame *game = llk_window_get_game (window);

  if (g_str_equal (g_variant_get_string (value, NULL), game->custom->value))
    llk_custom_dialog_present (GTK_WIDGET (window), game, leave_game (window));
  else
    g_action_change_state (action, value);
}

void
llk_dialog_actions_attach (LlkWindow *window)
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
    if (llk_descriptions[i]->custom != NULL)
      g_signal_connect_object (g_action_map_lookup_action (llk_game_manager_get_actions (managers->pdata[i]),
                                                           llk_descriptions[i]->custom->key),
                               "activate", G_CALLBACK (on_size_activated), window, G_CONNECT_DEFAULT);
}
