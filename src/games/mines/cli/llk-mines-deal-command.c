#include "games/mines/board/llk-mines-file.h"
#include "games/mines/cli/llk-mines-commands.h"
#include "games/mines/deal/llk-mines-deal.h"

#include <glib/gi18n.h>
#include <unistd.h>

/* The command `mines deal`. */

#define DEFAULT_DIFFICULTY "beginner"

/* The options, as typed. */
typedef struct
{
  char *difficulty;
  char *size;
  char *mines;
  char *start;
  char *seed;
  char *count;
} Options;

typedef struct
{
  LlkMinesDifficulty difficulty;
  LlkCell start;
  gboolean no_guess;
  guint64 seed;
  guint count;
} Request;

static void
options_clear (Options *options)
{
  g_free (options->difficulty);
  g_free (options->size);
  g_free (options->mines);
  g_free (options->start);
  g_free (options->seed);
  g_free (options->count);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static gboolean
read_difficulty (const Options *options, LlkMinesDifficulty *difficulty, GError **error)
{
  g_autofree char *id =
      g_ascii_strdown (options->difficulty != NULL ? options->difficulty : DEFAULT_DIFFICULTY, -1);
  const LlkMinesDifficulty *base =
      llk_mines_difficulty_find (g_str_equal (id, "custom") ? DEFAULT_DIFFICULTY : id);

  if (base == NULL)
    return llk_command_refuse (
        error, _ ("There is no level “%s”; the levels are beginner, intermediate, expert and custom"),
        options->difficulty);
  *difficulty = *base;
  if (!llk_command_parse_size (options->size, LLK_MINES_MAX_SIDE, &difficulty->width, &difficulty->height,
                               error))
    return FALSE;

  /* Another size keeps the difficulty's density. */
  difficulty->n_mines =
      MAX (1, base->n_mines * difficulty->width * difficulty->height / (base->width * base->height));
  return llk_command_parse_number ("--mines", options->mines, 0, LLK_MINES_MAX_CELLS - 1,
                                   &difficulty->n_mines, error);
}

static gboolean
read_start (const char *text, Request *request, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text != NULL ? text : "", ",", -1);
  guint64 column;
  guint64 row;

  if (g_strv_length (parts) != 2
      || !g_ascii_string_to_unsigned (g_strstrip (parts[0]), 10, 1, request->difficulty.width, &column, NULL)
      || !g_ascii_string_to_unsigned (g_strstrip (parts[1]), 10, 1, request->difficulty.height, &row, NULL))
    return llk_command_refuse (
        error, _ ("--start must give the column and row of the first click, from 1,1 to %d,%d"),
        request->difficulty.width, request->difficulty.height);
  request->start = LLK_CELL ((int) column - 1, (int) row - 1);
  return TRUE;
}

static gboolean
print_boards (const Request *request, GError **error)
{
  g_autoptr (LlkOutput) output = llk_output_open ("-", error);
  g_auto (LlkProgressLine) progress = llk_progress_line_start (request->count);
  LlkRandom random = llk_random_seeded (request->seed);

  for (guint i = 0; i < request->count; i++)
    {
      g_autoptr (LlkMinesBoard) board =
          llk_mines_deal (&request->difficulty, request->start, request->no_guess, &random, NULL, error);
      g_autofree char *text = NULL;

      if (board == NULL)
        return FALSE;
      text = llk_mines_board_to_text (board);
      if (isatty (STDOUT_FILENO))
        llk_progress_line_clear (&progress);
      if ((i > 0 && !llk_output_write (output, "---\n", error)) || !llk_output_write (output, text, error))
        return FALSE;
      llk_progress_line_update (&progress, i + 1);
    }
  return TRUE;
}

gboolean
llk_mines_run_deal (char **argv, GError **error)
{
  static const LlkUsage usage = { "mines deal", NULL, LLK_MINES_DEAL_SUMMARY,
                                  "--level expert --start 15,8 --no-guess --seed 7 > board.txt" };
  g_auto (Options) options = { NULL };
  Request request = { .seed = llk_random_fresh_seed (), .count = 1 };
  const GOptionEntry entries[] = {
    { "level", 0, 0, G_OPTION_ARG_STRING, &options.difficulty,
      N_ ("The level: beginner (the default), intermediate or expert"), "L" },
    { "size", 0, 0, G_OPTION_ARG_STRING, &options.size, N_ ("A custom size, up to 100x100"), "WxH" },
    { "mines", 0, 0, G_OPTION_ARG_STRING, &options.mines, N_ ("How many mines there are"), "N" },
    { "start", 0, 0, G_OPTION_ARG_STRING, &options.start,
      N_ ("The column and row of the first click (required)"), "C,R" },
    { "no-guess", 0, 0, G_OPTION_ARG_NONE, &request.no_guess,
      N_ ("Make the whole board follow by logic from the first click"), NULL },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &options.seed, N_ ("A number that gives the same boards every time"),
      "N" },
    { "count", 0, 0, G_OPTION_ARG_STRING, &options.count,
      N_ ("How many boards to print, with a line “---” between them"), "N" },
    { NULL },
  };
  g_auto (GStrv) operands = llk_command_parse (&usage, entries, argv, error);

  return operands != NULL && read_difficulty (&options, &request.difficulty, error)
         && read_start (options.start, &request, error)
         && llk_command_parse_seed (options.seed, &request.seed, error)
         && llk_command_parse_number ("--count", options.count, 1, G_MAXINT, &request.count, error)
         && print_boards (&request, error);
}
