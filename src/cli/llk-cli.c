#include "config.h"

#include "cli/llk-log-commands.h"
#include "core/llk-error.h"
#include "core/llk-locale.h"
#include "core/llk-text.h"
#include "games/llk-games.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>

/* The main program of lianliankan-cli: finds the command, runs it and chooses the exit status. */

#define PROGRAM "lianliankan-cli"

typedef enum
{
  STATUS_ANSWERED,
  STATUS_ILLEGAL,
  STATUS_BAD_INPUT,
  STATUS_OUT_OF_BUDGET,
} Status;

static Status
status_for (const GError *error)
{
  if (g_error_matches (error, LLK_GAME_ERROR, LLK_GAME_ERROR_ILLEGAL))
    return STATUS_ILLEGAL;
  return g_error_matches (error, LLK_GAME_ERROR, LLK_GAME_ERROR_BUDGET) ? STATUS_OUT_OF_BUDGET
                                                                        : STATUS_BAD_INPUT;
}

/* Lists the commands of one game, or of all for NULL. */
static gboolean
print_help (const char *game, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *example = NULL;

  g_string_append_printf (text, "%s\n  " PROGRAM " %s\n\n%s\n", _ ("Usage:"), _ ("GAME COMMAND [ARGUMENT…]"),
                          _ ("Commands:"));
  for (gsize i = 0; llk_games[i] != NULL; i++)
    for (const LlkCommand *command = llk_game_commands[i]; command->name != NULL; command++)
      if (game == NULL || g_str_equal (game, llk_games[i]->id))
        {
          g_autofree char *name = g_strjoin (" ", llk_games[i]->id, command->name, NULL);

          g_string_append_printf (text, "  %-16s %s\n", name, _ (command->summary));
          if (example == NULL)
            example = g_steal_pointer (&name);
        }
  for (const LlkCommand *command = llk_log_commands; game == NULL && command->name != NULL; command++)
    g_string_append_printf (text, "  %-16s %s\n", command->name, _ (command->summary));
  g_string_append_printf (
      text, "\n%s\n\n%s\n  " PROGRAM " %s --help\n",
      _ ("Every command has its own --help. The file “-” is standard input. --version prints the version.\n"
         "Exit status: 0 answered, 1 a move breaks the rules, 2 bad usage or input, 3 out of budget."),
      _ ("Example:"), example);
  return llk_command_print (text->str, error);
}

static gboolean
is_help (const char *argument)
{
  return g_str_equal (argument, "--help") || g_str_equal (argument, "-h") || g_str_equal (argument, "help");
}

static gboolean
refuse (const char *argument, GError **error)
{
  g_autofree char *excerpt = NULL;

  if (argument == NULL)
    return llk_command_refuse (error, _ ("A game and a command are needed"));
  excerpt = llk_text_excerpt (argument);
  return llk_command_refuse (error, _ ("There is no game or command “%s”"), excerpt);
}

/* GOption leaves "--" among the operands when one that starts with a dash follows it. */
static GStrv
collect_operands (char **arguments)
{
  g_autoptr (GStrvBuilder) operands = g_strv_builder_new ();
  gboolean seen_dashes = FALSE;

  for (char **argument = arguments + 1; *argument != NULL; argument++)
    if (!seen_dashes && g_str_equal (*argument, "--"))
      seen_dashes = TRUE;
    else
      g_strv_builder_add (operands, *argument);
  return g_strv_builder_end (operands);
}

static gboolean
check_operands (const LlkCommand *command, GStrv operands, GError **error)
{
  g_auto (GStrv) expected = g_strsplit (command->operands != NULL ? command->operands : "", " ", -1);
  const guint n_expected = g_strv_length (expected);
  const guint n_given = g_strv_length (operands);

  if (n_given < n_expected && expected[n_given][0] != '[')
    return llk_command_refuse (error, _ ("The argument %s is missing"), expected[n_given]);
  if (n_given > n_expected)
    {
      g_autofree char *extra = llk_text_excerpt (operands[n_expected]);

      return llk_command_refuse (error, _ ("The argument “%s” was not expected"), extra);
    }
  return TRUE;
}

/* @argv starts with the command's name, and @prefix is what was typed before that. --help prints and exits.
 */
static gboolean
run_command (const char *prefix, const LlkCommand *command, char **argv, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (command->operands);
  g_autofree char *program = g_strjoin (" ", prefix, command->name, NULL);
  g_autofree char *example = g_strdup_printf ("%s\n  %s %s\n", _ ("Example:"), program, command->example);
  g_autoptr (GString) out = g_string_new (NULL);
  g_auto (GStrv) arguments = g_strdupv (argv);
  g_auto (GStrv) operands = NULL;

  g_set_prgname (program);
  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_set_description (context, example);
  if (command->options != NULL)
    g_option_context_add_main_entries (context, command->options, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, &arguments, error))
    return FALSE;
  operands = collect_operands (arguments);
  return check_operands (command, operands, error) && command->run (operands, out, error)
         && llk_command_print (out->str, error);
}

/* Runs the one of @commands that @argv names. @game is NULL for the commands that belong to no game. */
static gboolean
run_one_of (const char *game, const LlkCommand *commands, char **argv, GError **error)
{
  g_autofree char *prefix = g_strjoin (" ", PROGRAM, game, NULL);

  if (argv[0] == NULL)
    return refuse (NULL, error);
  if (is_help (argv[0]))
    return print_help (game, error);
  for (const LlkCommand *command = commands; command->name != NULL; command++)
    if (g_str_equal (argv[0], command->name))
      return run_command (prefix, command, argv, error);
  return refuse (argv[0], error);
}

static gboolean
run (char **argv, GError **error)
{
  if (g_strcmp0 (argv[0], "--version") == 0)
    return llk_command_print (PROGRAM " " LLK_VERSION "\n", error);
  for (gsize i = 0; llk_games[i] != NULL; i++)
    if (g_strcmp0 (argv[0], llk_games[i]->id) == 0)
      return run_one_of (llk_games[i]->id, llk_game_commands[i], argv + 1, error);
  return run_one_of (NULL, llk_log_commands, argv, error);
}

/* GOption prints a command's help and exits by itself, whether or not that was written. */
static void
print_or_exit (const char *text)
{
  g_autoptr (GError) error = NULL;

  if (llk_command_print (text, &error))
    return;
  g_printerr (PROGRAM ": %s\n", error->message);
  exit (STATUS_BAD_INPUT);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  llk_locale_init ();
  /* With no locale set, GLib would print a question mark for every character beyond ASCII. */
  if (g_strcmp0 (setlocale (LC_CTYPE, NULL), "C") == 0)
    (void) setlocale (LC_CTYPE, "C.UTF-8");
  g_set_print_handler (print_or_exit);
  /* A write past the limit on file sizes then fails like any other. */
  (void) signal (SIGXFSZ, SIG_IGN);

  if (run (argv + MIN (argc, 1), &error))
    return STATUS_ANSWERED;

  g_printerr (PROGRAM ": %s\n", error->message);
  if (error->domain == G_OPTION_ERROR)
    {
      g_printerr (_ ("Run “%s --help” to see how it is used."),
                  g_get_prgname () != NULL ? g_get_prgname () : PROGRAM);
      g_printerr ("\n");
    }
  return status_for (error);
}
