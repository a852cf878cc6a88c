#include "games/mines/cli/llk-mines-commands.h"

#include "games/mines/board/llk-mines-file.h"
#include "games/mines/solve/llk-mines-autoplay.h"
#include "games/mines/solve/llk-mines-odds.h"

#include <glib/gi18n.h>

#define ODDS_BUDGET_MS 3000
#define DEFAULT_DIFFICULTY "expert"
#define DEFAULT_GAMES 1000

#define ODDS_SUMMARY N_ ("Print each covered cell’s chance of holding a mine")
#define AUTOPLAY_SUMMARY N_ ("Measure how often the best guesses win")
#define STATS_SUMMARY N_ ("Print a board’s 3BV and other figures")

static gboolean
run_stats (char **argv, GError **error)
{
  static const LlkUsage usage = { "mines stats", "FILE", STATS_SUMMARY, "board.txt" };
  g_auto (GStrv) paths = llk_command_parse (&usage, NULL, argv, error);
  g_autoptr (LlkMinesBoard) board = paths != NULL ? llk_mines_load_board (paths[0], error) : NULL;
  g_autofree char *text = NULL;
  guint n_openings;
  guint n_clicks;

  if (board == NULL)
    return FALSE;
  n_clicks = llk_mines_board_measure_3bv (board, &n_openings);
  text = g_strdup_printf ("3bv: %u\nopenings: %u\nwidth: %d\nheight: %d\nmines: %u\n", n_clicks, n_openings,
                          board->width, board->height, board->n_mines);
  return llk_command_print (text, error);
}

static gboolean
run_odds (char **argv, GError **error)
{
  static const LlkUsage usage = { "mines odds", "FILE", ODDS_SUMMARY, "position.txt" };
  g_auto (GStrv) paths = llk_command_parse (&usage, NULL, argv, error);
  g_autoptr (LlkMinesPosition) position = paths != NULL ? llk_mines_load_position (paths[0], error) : NULL;
  LlkBudget budget = llk_budget_of_ms (ODDS_BUDGET_MS);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree double *odds = NULL;

  if (position == NULL)
    return FALSE;
  odds = llk_mines_count_odds (position, &budget, error);
  if (odds == NULL)
    {
      g_autofree char *name = llk_command_name_file (paths[0]);

      g_prefix_error (error, "%s: ", name);
      return FALSE;
    }
  for (int i = 0; i < position->width * position->height; i++)
    if (position->cells[i] == LLK_MINES_COVERED)
      {
        const LlkCell cell = llk_mines_map_cell (position, i);
        char chance[G_ASCII_DTOSTR_BUF_SIZE];

        g_string_append_printf (text, "%d %d %s\n", cell.column + 1, cell.row + 1,
                                g_ascii_formatd (chance, sizeof chance, "%.6f", odds[i]));
      }
  return llk_command_print (text->str, error);
}

static char *
play_games (const LlkMinesDifficulty *difficulty, guint n_games, LlkRandom *random, GError **error)
{
  g_auto (LlkProgressLine) progress = llk_progress_line_start (n_games);
  char rate[G_ASCII_DTOSTR_BUF_SIZE];
  guint n_wins = 0;

  for (guint i = 0; i < n_games; i++)
    {
      gboolean won;

      if (!llk_mines_autoplay (difficulty, random, NULL, NULL, &won, error))
        return NULL;
      n_wins += won;
      llk_progress_line_update (&progress, i + 1);
    }
  return g_strdup_printf ("wins: %s\nwon: %u\ngames: %u\n",
                          g_ascii_formatd (rate, sizeof rate, "%.3f", (double) n_wins / n_games), n_wins,
                          n_games);
}

static const LlkMinesDifficulty *
read_difficulty (const char *text, GError **error)
{
  g_autofree char *id = g_ascii_strdown (text, -1);
  const LlkMinesDifficulty *difficulty = llk_mines_difficulty_find (id);

  if (difficulty == NULL)
    llk_command_refuse (error, _ ("There is no level “%s”; the levels are beginner, intermediate and expert"),
                        text);
  return difficulty;
}

static gboolean
run_autoplay (char **argv, GError **error)
{
  static const LlkUsage usage = { "mines autoplay", NULL, AUTOPLAY_SUMMARY,
                                  "--level expert --games 10000 --seed 1" };
  g_autofree char *id = NULL;
  g_autofree char *games = NULL;
  g_autofree char *seed = NULL;
  const GOptionEntry entries[] = {
    { "level", 0, 0, G_OPTION_ARG_STRING, &id,
      N_ ("The level: beginner, intermediate or expert (the default)"), "L" },
    { "games", 0, 0, G_OPTION_ARG_STRING, &games, N_ ("How many games to play; the default is 1000"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_ ("A number that gives the same result every time"), "N" },
    { NULL },
  };
  g_auto (GStrv) operands = llk_command_parse (&usage, entries, argv, error);
  const LlkMinesDifficulty *difficulty =
      operands != NULL ? read_difficulty (id != NULL ? id : DEFAULT_DIFFICULTY, error) : NULL;
  LlkRandom random = llk_random_seeded (llk_random_fresh_seed ());
  guint n_games = DEFAULT_GAMES;
  g_autofree char *text = NULL;

  if (difficulty == NULL || !llk_command_parse_seed (seed, &random.state, error)
      || !llk_command_parse_number ("--games", games, 1, G_MAXINT, &n_games, error))
    return FALSE;
  text = play_games (difficulty, n_games, &random, error);
  return text != NULL && llk_command_print (text, error);
}

const LlkCommand llk_mines_commands[] = {
  { "deal", LLK_MINES_DEAL_SUMMARY, llk_mines_run_deal },
  { "stats", STATS_SUMMARY, run_stats },
  { "odds", ODDS_SUMMARY, run_odds },
  { "autoplay", AUTOPLAY_SUMMARY, run_autoplay },
  { NULL },
};
