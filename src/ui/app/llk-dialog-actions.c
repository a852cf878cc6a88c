#include "ui/app/llk-window-private.h"
#include "ui/dialogs/llk-help.h"
#include "ui/dialogs/llk-preferences.h"
#include "ui/dialogs/llk-records-dialog.h"

static void
on_game (GSimpleAction *action, GVariant *id, gpointer data)
{
  LlkWindow *self = data;

  llk_window_show_game (self, g_variant_get_string (id, NULL));
  llk_page_prepare (self->page);
}

static void
on_fullscreen (GSimpleAction *action, GVariant *wanted, gpointer data)
{
  g_object_set (data, "fullscreened", g_variant_get_boolean (wanted), NULL);
}

static void
on_fullscreened (GtkWindow *window)
{
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), "fullscreen")),
      g_variant_new_boolean (gtk_window_is_fullscreen (window)));
}

static void
on_records (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  llk_records_dialog_present (data, LLK_WINDOW (data)->page);
}

static void
on_preferences (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  llk_preferences_present (LLK_WINDOW (data)->page);
}

static void
on_help (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  llk_help_present_rules (LLK_WINDOW (data)->page);
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  llk_help_present_shortcuts (LLK_WINDOW (data)->page);
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  llk_help_present_about (data);
}

void
llk_window_init_actions (LlkWindow *self)
{
  static const GActionEntry entries[] = {
    { "game", NULL, "s", "''", on_game },
    { "fullscreen", NULL, NULL, "false", on_fullscreen },
    { "preferences", on_preferences },
    { "help", on_help },
    { "shortcuts", on_shortcuts },
    { "about", on_about },
    { "records", on_records },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect (self, "notify::fullscreened", G_CALLBACK (on_fullscreened), NULL);
}
