#include "ui/app/llk-application.h"

#include "config.h"
#include "games/llk-game-descriptions.h"
#include "games/llk-games.h"
#include "model/activities/llk-activities.h"
#include "model/play/llk-autosaver.h"
#include "model/play/llk-recorder.h"
#include "model/room/llk-room-url.h"
#include "model/store/llk-encoding-migration.h"
#include "model/store/llk-progress-migration.h"
#include "model/store/llk-settings.h"
#include "model/store/llk-write-queue.h"
#include "ui/app/llk-window-setup.h"
#include "ui/system/llk-popup-crash-workaround.h"
#include "ui/system/llk-renderer.h"
#include "ui/system/llk-shortcuts.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#define EXIT_BAD_INPUT 2

struct _LlkApplication
{
  AdwApplication parent_instance;

  GPtrArray *managers; /* one for each of llk_game_descriptions */
};

G_DEFINE_FINAL_TYPE (LlkApplication, llk_application, ADW_TYPE_APPLICATION)

static GPtrArray *
make_managers (LlkProgress *progress)
{
  g_autoptr (GSettings) preferences = llk_settings_new (NULL);
  g_autoptr (LlkClock) clock = llk_clock_new ();
  const LlkContext context = { preferences, progress, clock };
  GPtrArray *managers = g_ptr_array_new_with_free_func (g_object_unref);

  for (const LlkGame *const *game = llk_game_descriptions; *game != NULL; game++)
    {
      LlkGameManager *manager = llk_activities_new_manager ((*game)->rules, (*game)->style_keys, &context);

      llk_recorder_start (manager);
      llk_autosaver_start (manager);
      g_ptr_array_add (managers, manager);
    }
  return managers;
}

/* Opens the player's files, and reports any problem with them. */
static LlkWindow *
make_window (LlkApplication *self)
{
  g_autofree char *unreadable = llk_store_check_folders ();
  g_autofree char *converted = llk_encoding_migration_run ();
  g_autofree char *damaged = NULL;
  g_autoptr (LlkProgress) progress = llk_progress_new (&damaged);
  g_autofree char *lost_stars = llk_progress_migration_run (progress);
  const char *const problems[] = { unreadable, converted, damaged, lost_stars };
  LlkWindow *window;

  self->managers = make_managers (progress);
  window = llk_window_new (GTK_APPLICATION (self), self->managers);
  for (gsize i = 0; i < G_N_ELEMENTS (problems); i++)
    if (problems[i] != NULL)
      llk_window_report_file_problem (window, problems[i]);
  return window;
}

LlkWindow *
llk_application_get_window (LlkApplication *self, const char *game)
{
  GList *windows = gtk_application_get_windows (GTK_APPLICATION (self));
  LlkWindow *window;

  if (windows != NULL)
    return windows->data;
  window = make_window (self);
  g_signal_connect_after (window, "realize", llk_renderer_restore_environment, NULL);
  llk_window_show_game (window, game != NULL ? game : llk_games[0]->id);
  llk_dialog_actions_add (window);
  llk_home_actions_add (window);
  llk_journey_actions_add (window);
  llk_open_share_actions_add (window);
  llk_pack_actions_add (window);
  llk_race_actions_add (window);
  llk_room_actions_add (window);
  llk_music_control_start (window);
  llk_auto_pause_start (window);
  llk_unsaved_warning_start (window);
  return window;
}

static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  GList *windows = gtk_application_get_windows (application);

  if (windows != NULL)
    gtk_window_close (windows->data);
}

static gboolean
on_signal (gpointer application)
{
  g_application_quit (application);
  return G_SOURCE_CONTINUE;
}

static void
llk_application_startup (GApplication *application)
{
  static const GActionEntry entries[] = { { "quit", on_quit } };

  G_APPLICATION_CLASS (llk_application_parent_class)->startup (application);
  llk_renderer_choose ();

  g_action_map_add_action_entries (G_ACTION_MAP (application), entries, G_N_ELEMENTS (entries), application);
  for (const LlkShortcut *shortcut = llk_shortcuts_list (); shortcut->action != NULL; shortcut++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), shortcut->action, shortcut->keys);
  gtk_window_set_default_icon_name (LLK_APP_ID);
  g_unix_signal_add (SIGTERM, on_signal, application);
  g_unix_signal_add (SIGINT, on_signal, application);
  if (signal (SIGHUP, SIG_IGN) != SIG_IGN) /* as under nohup */
    g_unix_signal_add (SIGHUP, on_signal, application);
  llk_popup_crash_workaround_install ();
}

/* After a signal or a log-out the window is still open, and there may be nobody to answer a question. */
static void
llk_application_shutdown (GApplication *application)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (application));
  g_autofree char *lost = NULL;

  if (window != NULL)
    {
      llk_screen_leave (llk_window_get_screen (LLK_WINDOW (window)), LLK_AWAY_GONE);
      gtk_window_destroy (window);
    }
  lost = llk_write_queue_flush ();
  if (lost != NULL)
    {
      g_printerr (_ ("This could not be saved, and would be lost:\n%s"), lost);
      g_printerr ("\n");
    }
  g_clear_pointer (&LLK_APPLICATION (application)->managers, g_ptr_array_unref);
  G_APPLICATION_CLASS (llk_application_parent_class)->shutdown (application);
}

static void
llk_application_activate (GApplication *application)
{
  const gboolean is_launch = gtk_application_get_windows (GTK_APPLICATION (application)) == NULL;
  LlkWindow *window = llk_application_get_window (LLK_APPLICATION (application), NULL);

  if (is_launch)
    llk_home_actions_show_first_screen (window);
  llk_window_present (window);
}

static int
llk_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_autofree const char **files = NULL;
  const char *game = NULL;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("lianliankan " LLK_VERSION "\n");
      return EXIT_SUCCESS;
    }
  if (g_variant_dict_lookup (options, "game", "&s", &game) && llk_games_find (game) == NULL)
    {
      g_printerr (_ ("There is no game called “%s”\n"), game);
      return EXIT_BAD_INPUT;
    }
  if (g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &files) && files[0] != NULL
      && (files[1] != NULL || g_variant_dict_contains (options, "code")))
    {
      g_printerr ("%s\n", _ ("Only one file or code can be opened at a time"));
      return EXIT_BAD_INPUT;
    }
  return -1;
}

/* A file comes first, even if its path could be a room's address. */
static gboolean
is_address (GApplicationCommandLine *command_line, const char *argument)
{
  g_autofree char *url = g_utf8_validate (argument, -1, NULL) ? llk_room_url_find (argument) : NULL;
  g_autoptr (GFile) file = g_application_command_line_create_file_for_arg (command_line, argument);

  return url != NULL && (!g_file_is_native (file) || !g_file_query_exists (file, NULL));
}

static int
llk_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  GVariantDict *options = g_application_command_line_get_options_dict (command_line);
  g_autofree const char **files = NULL;
  g_autoptr (GError) error = NULL;
  const char *code = NULL;
  const char *game = NULL;
  LlkWindow *window;

  g_variant_dict_lookup (options, "game", "&s", &game);
  g_variant_dict_lookup (options, "code", "&s", &code);
  g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &files);
  if (game == NULL && code == NULL && (files == NULL || files[0] == NULL))
    {
      llk_application_activate (application);
      return EXIT_SUCCESS;
    }
  if (files != NULL && files[0] != NULL && is_address (command_line, files[0]))
    {
      llk_application_activate (application);
      llk_room_actions_offer (llk_application_get_window (LLK_APPLICATION (application), NULL), files[0]);
      return EXIT_SUCCESS;
    }

  window = llk_application_get_window (LLK_APPLICATION (application), game);
  if (game != NULL)
    llk_window_show_game (window, game);
  if (files != NULL && files[0] != NULL)
    {
      g_autoptr (GFile) file = g_application_command_line_create_file_for_arg (command_line, files[0]);

      llk_open_share_actions_open (window, file, &error);
    }
  else if (code != NULL)
    llk_open_share_actions_open_code (window, code, &error);
  llk_window_present (window);

  if (error == NULL)
    return EXIT_SUCCESS;
  g_application_command_line_printerr (command_line, "%s\n", error->message);
  return g_application_command_line_get_is_remote (command_line) ? EXIT_BAD_INPUT : EXIT_SUCCESS;
}

static void
llk_application_class_init (LlkApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = llk_application_startup;
  application_class->shutdown = llk_application_shutdown;
  application_class->activate = llk_application_activate;
  application_class->handle_local_options = llk_application_handle_local_options;
  application_class->command_line = llk_application_command_line;
}

static void
llk_application_init (LlkApplication *self)
{
  static const GOptionEntry entries[] = {
    { "game", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Open this game"), N_ ("GAME") },
    { "code", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Play the board in this code"), N_ ("CODE") },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_ ("[FILE | ADDRESS]") },
    { NULL },
  };

  g_application_add_main_option_entries (G_APPLICATION (self), entries);
}

LlkApplication *
llk_application_new (void)
{
  llk_renderer_prepare ();
  return g_object_new (LLK_TYPE_APPLICATION, "application-id", LLK_APP_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}
