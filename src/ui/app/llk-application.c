#include "ui/app/llk-application.h"

#include "config.h"
#include "games/llk-games.h"
#include "model/store/llk-store.h"
#include "ui/app/llk-window.h"
#include "ui/dialogs/llk-help.h"
#include "ui/system/llk-renderer.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#define EXIT_BAD_INPUT 2

struct _LlkApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (LlkApplication, llk_application, ADW_TYPE_APPLICATION)

static LlkWindow *
get_window (GApplication *application)
{
  GList *windows = gtk_application_get_windows (GTK_APPLICATION (application));

  return windows != NULL ? windows->data : llk_window_new (GTK_APPLICATION (application));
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
  on_quit (NULL, NULL, application);
  return G_SOURCE_CONTINUE;
}

static void
llk_application_startup (GApplication *application)
{
  static const GActionEntry entries[] = { { "quit", on_quit } };

  G_APPLICATION_CLASS (llk_application_parent_class)->startup (application);
  llk_renderer_choose ();

  g_action_map_add_action_entries (G_ACTION_MAP (application), entries, G_N_ELEMENTS (entries), application);
  for (const LlkShortcut *shortcut = llk_shortcuts; shortcut->action != NULL; shortcut++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), shortcut->action, shortcut->keys);
  gtk_window_set_default_icon_name (LLK_APP_ID);
  g_unix_signal_add (SIGTERM, on_signal, application);
  g_unix_signal_add (SIGINT, on_signal, application);
}

static void
llk_application_shutdown (GApplication *application)
{
  llk_store_flush ();
  G_APPLICATION_CLASS (llk_application_parent_class)->shutdown (application);
}

static void
llk_application_activate (GApplication *application)
{
  llk_window_present (get_window (application));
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

static int
llk_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  GVariantDict *options = g_application_command_line_get_options_dict (command_line);
  LlkWindow *window = get_window (application);
  g_autofree const char **files = NULL;
  g_autoptr (GError) error = NULL;
  const char *code = NULL;
  const char *game = NULL;

  if (g_variant_dict_lookup (options, "game", "&s", &game))
    llk_window_show_game (window, game);
  if (g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &files) && files[0] != NULL)
    {
      g_autoptr (GFile) file = g_application_command_line_create_file_for_arg (command_line, files[0]);

      llk_window_open (window, file, &error);
    }
  else if (g_variant_dict_lookup (options, "code", "&s", &code))
    llk_window_open_code (window, code, &error);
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
    { "code", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Play the deal in this code"), N_ ("CODE") },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_ ("[FILE]") },
    { NULL },
  };

  g_application_add_main_option_entries (G_APPLICATION (self), entries);
}

LlkApplication *
llk_application_new (void)
{
  llk_renderer_prepare ();
  return g_object_new (LLK_TYPE_APPLICATION, "application-id", LLK_APP_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE, "register-session",
                       g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS), NULL);
}
