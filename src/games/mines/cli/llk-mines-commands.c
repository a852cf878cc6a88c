#include "games/mines/cli/llk-mines-commands.h"

#include "games/mines/board/llk-mines-file.h"
#include "games/mines/solve/llk-mines-autoplay.h"
#include "games/mines/solve/llk-mines-odds.h"

#include <glib/gi18n.h>
#include <unistd.h>

#define ODDS_BUDGET_MS 3000
#define DEAL_DIFFICULTY "beginner"
#define AUTOPLAY_DIFFICULTY "expert"
#define DEFAULT_GAMES 1000

/* The options, as typed. */
static struct
{
  char *difficulty;
  char *size;
  char *mines;
  char *start;
  char *seed;
  char *count;
  char *games;
  gboolean no_guess;
} args;

static gboolean
read_deal_difficulty (LlkMinesDifficulty *difficulty, GError **error)
{
  g_autofree char *id = g_ascii_strdown (args.difficulty != NULL ? args.difficulty : DEAL_DIFFICULTY, -1);
  const LlkMinesDifficulty *base =
      llk_mines_difficulty_find (g_str_equal (id, "custom") ? DEAL_DIFFICULTY : id);

  if (base == NULL)
    return llk_command_refuse (
        error,
        _ ("There is no difficulty “%s”; the difficulties are beginner, intermediate, expert and custom"),
        args.difficulty);
  *difficulty = *base;
  if (!llk_command_parse_size (args.size, LLK_MINES_MAX_SIDE, &difficulty->width, &difficulty->height, error))
    return FALSE;

  /* Another size keeps the difficulty's density. */
  difficulty->n_mines =
      MAX (1, base->n_mines * difficulty->width * difficulty->height / (base->width * base->height));
  return llk_command_parse_number ("--mines", args.mines, 0, LLK_MINES_MAX_CELLS - 1, &difficulty->n_mines,
                                   error);
}

static gboolean
read_start (const LlkMinesDifficulty *difficulty, LlkCell *start, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (args.start != NULL ? args.start : "", ",", -1);
  guint64 column;
  guint64 row;

  if (g_strv_length (parts) != 2
      || !g_ascii_string_to_unsigned (g_strstrip (parts[0]), 10, 1, difficulty->width, &column, NULL)
      || !g_ascii_string_to_unsigned (g_strstrip (parts[1]), 10, 1, difficulty->height, &row, NULL))
    return llk_command_refuse (
        error, _ ("--start must give the column and row of the first click, from 1,1 to %d,%d"),
        difficulty->width, difficulty->height);
  *start = LLK_CELL ((int) column - 1, (int) row - 1);
  return TRUE;
}

static const GOptionEntry deal_options[] = {
  { "level", 0, 0, G_OPTION_ARG_STRING, &args.difficulty,
    N_ ("The difficulty: beginner (the default), intermediate or expert"), "L" },
  { "size", 0, 0, G_OPTION_ARG_STRING, &args.size, N_ ("A custom size, up to 100x100"), "WxH" },
  { "mines", 0, 0, G_OPTION_ARG_STRING, &args.mines, N_ ("How many mines there are"), "N" },
  { "start", 0, 0, G_OPTION_ARG_STRING, &args.start, N_ ("The column and row of the first click (required)"),
    "C,R" },
  { "no-guess", 0, 0, G_OPTION_ARG_NONE, &args.no_guess,
    N_ ("Make the whole board follow by logic from the first click"), NULL },
  { "seed", 0, 0, G_OPTION_ARG_STRING, &args.seed, N_ ("A number that gives the same boards every time"),
    "N" },
  { "count", 0, 0, G_OPTION_ARG_STRING, &args.count,
    N_ ("How many boards to print, with a line “---” between them"), "N" },
  { NULL },
};

static gboolean
run_deal (char **operands, GString *out, GError **error)
{
  g_auto (LlkProgressLine) progress = { 0 };
  LlkMinesDifficulty difficulty = { 0 };
  LlkCell start = { 0 };
  LlkRandom random;
  guint count = 1;

  if (!read_deal_difficulty (&difficulty, error) || !read_start (&difficulty, &start, error)
      || !llk_command_parse_seed (args.seed, &random, error)
      || !llk_command_parse_number ("--count", args.count, 1, G_MAXINT, &count, error))
    return FALSE;

  progress = llk_progress_line_start (count);
  for (guint i = 0; i < count; i++)
    {
      g_autoptr (LlkMinesBoard) board =
          llk_mines_deal (&difficulty, start, args.no_guess, &random, NULL, error);
      g_autofree char *text = NULL;

      if (board == NULL)
        return FALSE;
      text = llk_mines_board_to_text (board);
      if (isatty (STDOUT_FILENO))
        llk_progress_line_clear (&progress);
      if ((i > 0 && !llk_command_print ("---\n", error)) || !llk_command_print (text, error))
        return FALSE;
      llk_progress_line_update (&progress, i + 1);
    }
  return TRUE;
}

static gboolean
run_stats (char **operands, GString *out, GError **error)
{
  g_autoptr (LlkMinesBoard) board =
      llk_command_load (operands[0], LLK_MINES_FILE_LIMIT, (LlkParseFunc) llk_mines_board_parse, error);
  guint n_openings;
  guint n_clicks;

  if (board == NULL)
    return FALSE;
  n_clicks = llk_mines_board_measure_3bv (board, &n_openings);
  g_string_printf (out, "3bv: %u\nopenings: %u\nwidth: %d\nheight: %d\nmines: %u\n", n_clicks, n_openings,
                   board->width, board->height, board->n_mines);
  return TRUE;
}

static gboolean
run_odds (char **operands, GString *out, GError **error)
{
  g_autoptr (LlkMinesPosition) position =
      llk_command_load (operands[0], LLK_MINES_FILE_LIMIT, (LlkParseFunc) llk_mines_position_parse, error);
  LlkBudget budget = llk_budget_of_ms (ODDS_BUDGET_MS);
  g_autofree double *odds = NULL;

  if (position == NULL)
    return FALSE;
  odds = llk_mines_count_odds (position, &budget, error);
  if (odds == NULL)
    {
      g_autofree char *name = llk_command_name_file (operands[0]);

      g_prefix_error (error, "%s: ", name);
      return FALSE;
    }
  for (int i = 0; i < position->width * position->height; i++)
    if (position->cells[i] == LLK_MINES_COVERED)
      {
        const LlkCell cell = llk_mines_map_cell (position, i);
        char chance[G_ASCII_DTOSTR_BUF_SIZE];

        g_string_append_printf (out, "%d %d %s\n", cell.column + 1, cell.row + 1,
                                g_ascii_formatd (chance, sizeof chance, "%.6f", odds[i]));
      }
  return TRUE;
}

static const GOptionEntry autoplay_options[] = {
  { "level", 0, 0, G_OPTION_ARG_STRING, &args.difficulty,
    N_ ("The difficulty: beginner, intermediate or expert (the default)"), "L" },
  { "games", 0, 0, G_OPTION_ARG_STRING, &args.games, N_ ("How many games to play; the default is 1000"),
    "N" },
  { "seed", 0, 0, G_OPTION_ARG_STRING, &args.seed, N_ ("A number that gives the same result every time"),
    "N" },
  { NULL },
};

static gboolean
run_autoplay (char **operands, GString *out, GError **error)
{
  g_autofree char *id = g_ascii_strdown (args.difficulty != NULL ? args.difficulty : AUTOPLAY_DIFFICULTY, -1);
  const LlkMinesDifficulty *difficulty = llk_mines_difficulty_find (id);
  g_auto (LlkProgressLine) progress = { 0 };
  char rate[G_ASCII_DTOSTR_BUF_SIZE];
  guint n_games = DEFAULT_GAMES;
  guint n_wins = 0;
  LlkRandom random;

  if (difficulty == NULL)
    return llk_command_refuse (
        error, _ ("There is no difficulty “%s”; the difficulties are beginner, intermediate and expert"),
        args.difficulty);
  if (!llk_command_parse_seed (args.seed, &random, error)
      || !llk_command_parse_number ("--games", args.games, 1, G_MAXINT, &n_games, error))
    return FALSE;

  progress = llk_progress_line_start (n_games);
  for (guint i = 0; i < n_games; i++)
    {
      gboolean won;

      if (!llk_mines_autoplay (difficulty, &random, NULL, NULL, &won, error))
        return FALSE;
      n_wins += won;
      llk_progress_line_update (&progress, i + 1);
    }
  g_string_printf (out, "wins: %s\nwon: %u\ngames: %u\n",
                   g_ascii_formatd (rate, sizeof rate, "%.3f", (double) n_wins / n_games), n_wins, n_games);
  return TRUE;
}

const LlkCommand llk_mines_commands[] = {
  { "deal", NULL, N_ ("Print a board whose first cell is free"),
    "--level expert --start 15,8 --no-guess --seed 7 > board.txt", deal_options, run_deal },
  { "stats", "FILE", N_ ("Print a board’s 3BV and other figures"), "board.txt", NULL, run_stats },
  { "odds", "FILE", N_ ("Print each covered cell’s chance of holding a mine"), "position.txt", NULL,
    run_odds },
  { "autoplay", NULL, N_ ("Measure how often the best guesses win"), "--level expert --games 10000 --seed 1",
    autoplay_options, run_autoplay },
  { NULL },
};
