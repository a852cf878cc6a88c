#include "games/link/cli/llk-link-commands.h"

#include "games/link/board/llk-link-movement.h"
#include "games/link/board/llk-link-path.h"
#include "games/link/cli/llk-link-coach-commands.h"
#include "games/link/cli/llk-link-inputs.h"
#include "games/link/deal/llk-link-deal.h"
#include "games/link/formats/llk-link-file.h"
#include "games/link/formats/llk-link-moves-file.h"
#include "games/link/play/llk-link-journey.h"
#include "games/link/solve/llk-link-playout.h"
#include "games/link/solve/llk-link-solver.h"

#include <glib/gi18n.h>

#define DEFAULT_PLAYOUTS 1000
#define DEFAULT_BUDGET_MS 1000

#define MOVES_SUMMARY N_ ("List every pair that can be removed")
#define RATE_SUMMARY N_ ("Measure how often careless play wins a board")
#define SHUFFLE_SUMMARY N_ ("Rearrange the tiles of a board so that it can be won")
#define JOURNEY_SUMMARY N_ ("List the Journey’s levels, or print one")
#define PLAY_SUMMARY N_ ("Print a board after a list of moves")
#define SOLVE_SUMMARY N_ ("Say whether a board can be won, and how")

static gboolean
run_moves (char **argv, GError **error)
{
  static const LlkUsage usage = { "link moves", "FILE", MOVES_SUMMARY, "board.txt" };
  g_auto (GStrv) paths = llk_command_parse (&usage, NULL, argv, error);
  g_autoptr (LlkLinkFile) file = paths != NULL ? llk_link_load_board (paths[0], error) : NULL;
  g_autoptr (GArray) moves = file != NULL ? llk_link_list_moves (file->field) : NULL;
  g_autofree char *text = moves != NULL ? llk_link_moves_to_text (moves) : NULL;

  return text != NULL && llk_command_print (text, error);
}

static gboolean
write_solution (const char *path, const GArray *line, GError **error)
{
  g_autoptr (LlkOutput) output = llk_output_open (path, error);
  g_autofree char *moves = llk_link_moves_to_text (line);

  return output != NULL && llk_output_write (output, moves, error) && llk_output_finish (output, error);
}

static gboolean
run_shuffle (char **argv, GError **error)
{
  static const LlkUsage usage = { "link shuffle", "FILE", SHUFFLE_SUMMARY,
                                  "stuck.txt --seed 7 --solution moves.txt > board.txt" };
  g_autofree char *seed = NULL;
  g_autofree char *solution = NULL;
  const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_ ("A number that gives the same result every time"), "N" },
    { "solution", 0, 0, G_OPTION_ARG_FILENAME, &solution, N_ ("Write the winning moves to this file"),
      "OUT" },
    { NULL },
  };
  g_auto (GStrv) paths = llk_command_parse (&usage, entries, argv, error);
  LlkRandom random = llk_random_seeded (llk_random_fresh_seed ());
  g_autoptr (LlkLinkFile) file = NULL;
  g_autoptr (GArray) line = NULL;
  g_autofree char *text = NULL;

  if (paths == NULL || !llk_command_parse_seed (seed, &random.state, error))
    return FALSE;
  file = llk_link_load_board (paths[0], error);
  line = file != NULL ? llk_link_shuffle (file->field, &random, NULL, error) : NULL;
  if (line == NULL || (solution != NULL && !write_solution (solution, line, error)))
    return FALSE;
  text = llk_link_field_to_text (file->field, file->words);
  return llk_command_print (text, error);
}

static char *
list_levels (void)
{
  GString *text = g_string_new (NULL);

  for (int level = 1; llk_level_pack_has (llk_link_journey_get (), level); level++)
    g_string_append_printf (text, "%d %s %d\n", level, llk_link_journey_get_chapter (level)->id,
                            llk_link_journey_get_level (level)->par_seconds);
  return g_string_free (text, FALSE);
}

static gboolean
run_journey (char **argv, GError **error)
{
  static const LlkUsage usage = { "link journey", "[N]", JOURNEY_SUMMARY,
                                  "34 --solution moves.txt > board.txt" };
  g_autofree char *solution = NULL;
  const GOptionEntry entries[] = {
    { "solution", 0, 0, G_OPTION_ARG_FILENAME, &solution, N_ ("Write the winning moves to this file"),
      "OUT" },
    { NULL },
  };
  g_auto (GStrv) operands = llk_command_parse (&usage, entries, argv, error);
  g_autoptr (LlkLinkField) field = NULL;
  g_autoptr (GArray) line = NULL;
  g_autofree char *text = NULL;
  guint level = 0;

  if (operands == NULL
      || !llk_command_parse_number ("N", operands[0], 1, llk_link_journey_get ()->n_levels, &level, error))
    return FALSE;
  if (level == 0 && solution != NULL)
    return llk_command_refuse (error, _ ("--solution needs the number of a level"));
  field = level > 0 ? llk_link_journey_load ((int) level, &line) : NULL;
  text = level > 0 ? llk_link_field_to_text (field, NULL) : list_levels ();
  return (solution == NULL || write_solution (solution, line, error)) && llk_command_print (text, error);
}

static char *
rate_field (const LlkLinkField *field, guint n_playouts, LlkRandom *random)
{
  g_autoptr (LlkLinkPlayer) player = llk_link_player_new (field);
  g_auto (LlkProgressLine) progress = llk_progress_line_start (n_playouts);
  char rate[G_ASCII_DTOSTR_BUF_SIZE];
  char mean[G_ASCII_DTOSTR_BUF_SIZE];
  guint64 n_moves = 0;
  guint n_wins = 0;

  for (guint i = 0; i < n_playouts; i++)
    {
      const LlkLinkPlayout playout = llk_link_player_play (player, random);

      n_wins += playout.won;
      n_moves += playout.n_moves;
      llk_progress_line_update (&progress, i + 1);
    }
  return g_strdup_printf ("careless-wins: %s\nwins: %u\nplayouts: %u\ntiles: %u\nmean-moves: %s\n",
                          g_ascii_formatd (rate, sizeof rate, "%.3f", (double) n_wins / n_playouts), n_wins,
                          n_playouts, llk_link_field_count_tiles (field),
                          g_ascii_formatd (mean, sizeof mean, "%.1f", (double) n_moves / n_playouts));
}

static gboolean
run_rate (char **argv, GError **error)
{
  static const LlkUsage usage = { "link rate", "FILE", RATE_SUMMARY, "board.txt --playouts 10000" };
  g_autofree char *playouts = NULL;
  g_autofree char *seed = NULL;
  const GOptionEntry entries[] = {
    { "playouts", 0, 0, G_OPTION_ARG_STRING, &playouts, N_ ("How many games to play; the default is 1000"),
      "N" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_ ("A number that gives the same result every time"), "N" },
    { NULL },
  };
  g_auto (GStrv) paths = llk_command_parse (&usage, entries, argv, error);
  LlkRandom random = llk_random_seeded (llk_random_fresh_seed ());
  guint n_playouts = DEFAULT_PLAYOUTS;
  g_autoptr (LlkLinkFile) file = NULL;
  g_autofree char *text = NULL;

  if (paths == NULL || !llk_command_parse_seed (seed, &random.state, error)
      || !llk_command_parse_number ("--playouts", playouts, 1, G_MAXINT, &n_playouts, error))
    return FALSE;
  file = llk_link_load_board (paths[0], error);
  text = file != NULL ? rate_field (file->field, n_playouts, &random) : NULL;
  return text != NULL && llk_command_print (text, error);
}

static gboolean
run_play (char **argv, GError **error)
{
  static const LlkUsage usage = { "link play", "FILE MOVES", PLAY_SUMMARY, "board.txt moves.txt" };
  g_auto (GStrv) paths = llk_command_parse (&usage, NULL, argv, error);
  g_autoptr (GArray) line = NULL;
  g_autoptr (LlkLinkFile) file = paths != NULL ? llk_link_load_game (paths[0], paths[1], &line, error) : NULL;
  g_autofree char *text = NULL;

  if (file == NULL)
    return FALSE;
  for (guint i = 0; i < line->len; i++)
    llk_link_field_remove (file->field, g_array_index (line, LlkLinkPair, i));
  text = llk_link_field_to_text (file->field, file->words);
  return llk_command_print (text, error);
}

static void
note_odd_kind (const char *path, const LlkLinkFile *file)
{
  const LlkLinkKind kind = llk_link_find_odd_kind (file->field);
  g_autofree char *note = NULL;

  if (kind == LLK_LINK_EMPTY)
    return;
  note = g_strdup_printf (_ ("There is an odd number of “%s” tiles, so one will always be left"),
                          (const char *) g_ptr_array_index (file->words, kind - 1));
  llk_command_note (path, note);
}

static char *
solve_to_text (const LlkLinkField *field, guint budget_ms)
{
  LlkBudget budget = llk_budget_of_ms (budget_ms);
  g_autoptr (GArray) line = NULL;
  g_autofree char *moves = NULL;
  const LlkVerdict verdict = llk_link_solve (field, 0, &budget, &line);

  if (verdict != LLK_VERDICT_WINNABLE)
    return g_strdup (verdict == LLK_VERDICT_LOST ? "lost\n" : "unknown\n");
  moves = llk_link_moves_to_text (line);
  return g_strconcat ("winnable\n", moves, NULL);
}

static gboolean
run_solve (char **argv, GError **error)
{
  static const LlkUsage usage = { "link solve", "FILE", SOLVE_SUMMARY,
                                  "board.txt --budget-ms 5000 > moves.txt" };
  g_autofree char *budget = NULL;
  const GOptionEntry entries[] = {
    { "budget-ms", 0, 0, G_OPTION_ARG_STRING, &budget,
      N_ ("How many milliseconds to search before answering “unknown”; the default is 1000"), "N" },
    { NULL },
  };
  g_auto (GStrv) paths = llk_command_parse (&usage, entries, argv, error);
  guint budget_ms = DEFAULT_BUDGET_MS;
  g_autoptr (LlkLinkFile) file = NULL;
  g_autofree char *text = NULL;

  if (paths == NULL || !llk_command_parse_number ("--budget-ms", budget, 0, G_MAXINT, &budget_ms, error))
    return FALSE;
  file = llk_link_load_board (paths[0], error);
  if (file == NULL)
    return FALSE;
  note_odd_kind (paths[0], file);
  text = solve_to_text (file->field, budget_ms);
  return llk_command_print (text, error);
}

const LlkCommand llk_link_commands[] = {
  { "deal", LLK_LINK_DEAL_SUMMARY, llk_link_run_deal },
  { "moves", MOVES_SUMMARY, run_moves },
  { "play", PLAY_SUMMARY, run_play },
  { "shuffle", SHUFFLE_SUMMARY, run_shuffle },
  { "rate", RATE_SUMMARY, run_rate },
  { "solve", SOLVE_SUMMARY, run_solve },
  { "journey", JOURNEY_SUMMARY, run_journey },
  { "puzzle", LLK_LINK_PUZZLE_SUMMARY, llk_link_run_puzzle },
  { "review", LLK_LINK_REVIEW_SUMMARY, llk_link_run_review },
  { NULL },
};
