#include "games/link/llk-link-commands.h"

#include "games/link/llk-link-deal.h"
#include "games/link/llk-link-file.h"
#include "games/link/llk-link-layout.h"
#include "games/link/llk-link-movement.h"
#include "games/link/llk-link-moves-file.h"
#include "games/link/llk-link-path.h"
#include "games/link/llk-link-playout.h"

#include <glib/gi18n.h>
#include <unistd.h>

#define DEFAULT_LEVEL "easy"
#define DEFAULT_PLAYOUTS 1000
#define SEPARATOR "---\n"

#define DEAL_SUMMARY N_ ("Print a board that can be won")
#define MOVES_SUMMARY N_ ("List every pair that can be removed")
#define RATE_SUMMARY N_ ("Measure how often careless play wins a board")
#define SHUFFLE_SUMMARY N_ ("Rearrange the tiles of a board so that it can be won")
#define PLAY_SUMMARY N_ ("Print a board after a list of moves")

/* The options of `deal`, as typed. */
typedef struct
{
  char *level;
  char *size;
  char *kinds;
  char *rule;
  char *layout;
  char *seed;
  char *count;
  char *solution;
} DealOptions;

typedef struct
{
  const LlkLinkLevel *level; /* NULL for a custom board */
  LlkLinkField *shape;
  guint n_kinds;
  guint64 seed;
  guint count;
} DealRequest;

static void
deal_options_clear (DealOptions *options)
{
  g_free (options->level);
  g_free (options->size);
  g_free (options->kinds);
  g_free (options->rule);
  g_free (options->layout);
  g_free (options->seed);
  g_free (options->count);
  g_free (options->solution);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DealOptions, deal_options_clear)

static void
deal_request_clear (DealRequest *request)
{
  llk_link_field_free (request->shape);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DealRequest, deal_request_clear)

static gboolean
has_layout (const DealOptions *options)
{
  return options->layout != NULL && !g_str_equal (options->layout, LLK_LINK_NO_LAYOUT);
}

static LlkLinkField *
read_shape (const DealOptions *options, const LlkLinkLevel *level, GError **error)
{
  int width = level->width;
  int height = level->height;

  if (has_layout (options) && options->size != NULL)
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                           _ ("A layout has its own size, so --layout and --size cannot be used together"));
      return NULL;
    }
  if (has_layout (options))
    return llk_link_layout_load (options->layout, error);
  if (!llk_command_parse_size (options->size, LLK_LINK_MAX_SIDE, &width, &height, error))
    return NULL;
  return llk_link_shape_new (width, height, LLK_LINK_RULE_STILL);
}

static gboolean
read_level (const DealOptions *options, DealRequest *request, GError **error)
{
  g_autofree char *id = g_ascii_strdown (options->level != NULL ? options->level : DEFAULT_LEVEL, -1);
  const gboolean is_custom = g_str_equal (id, "custom");
  const LlkLinkLevel *level = llk_link_level_find (is_custom ? DEFAULT_LEVEL : id);
  guint n_tiles;

  if (level == NULL)
    {
      g_set_error (
          error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
          _ ("There is no level “%s”; the levels are beginner, easy, normal, hard, expert and custom"),
          options->level);
      return FALSE;
    }
  request->shape = read_shape (options, level, error);
  if (request->shape == NULL)
    return FALSE;

  n_tiles = llk_link_field_count_tiles (request->shape);
  request->n_kinds =
      options->size != NULL || has_layout (options) ? llk_link_default_kinds (n_tiles) : level->n_kinds;
  request->level = is_custom || options->size != NULL || options->kinds != NULL ? NULL : level;
  return llk_command_parse_number ("--kinds", options->kinds, 1, MAX (n_tiles / 2, 1), &request->n_kinds,
                                   error);
}

static gboolean
read_deal_options (const DealOptions *options, DealRequest *request, GError **error)
{
  LlkLinkRule rule = LLK_LINK_RULE_STILL;

  if (options->rule != NULL && !llk_link_rule_from_id (options->rule, &rule))
    {
      g_autofree char *ids = llk_link_list_rule_ids ();

      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("There is no rule “%s”; the rules are %s"), options->rule, ids);
      return FALSE;
    }
  if (!read_level (options, request, error))
    return FALSE;
  request->shape->rule = rule;
  return llk_command_parse_seed (options->seed, &request->seed, error)
         && llk_command_parse_number ("--count", options->count, 1, G_MAXINT, &request->count, error);
}

static gboolean
write_item (LlkOutput *output, guint index, const char *text, GError **error)
{
  return (index == 0 || llk_output_write (output, SEPARATOR, error))
         && llk_output_write (output, text, error);
}

static gboolean
deal_boards (const DealRequest *request, const char *solution_path, GError **error)
{
  g_autoptr (LlkOutput) boards = llk_output_open ("-", error);
  g_autoptr (LlkOutput) solutions = NULL;
  g_auto (LlkProgress) progress = llk_progress_start (request->count);
  LlkRandom random = llk_random_seeded (request->seed);

  for (guint i = 0; i < request->count; i++)
    {
      g_autoptr (LlkLinkField) field = llk_link_field_copy (request->shape);
      g_autoptr (GArray) line = llk_link_deal (field, request->n_kinds, request->level, &random, NULL, error);
      g_autofree char *board = NULL;
      g_autofree char *moves = NULL;

      if (line == NULL)
        return FALSE;
      /* Opened late, so that a request that cannot be met leaves an existing file alone. */
      if (i == 0 && solution_path != NULL)
        solutions = llk_output_open (solution_path, error);
      if (solution_path != NULL && solutions == NULL)
        return FALSE;

      board = llk_link_field_to_text (field, NULL);
      moves = solutions != NULL ? llk_link_moves_to_text (line) : NULL;
      if (isatty (STDOUT_FILENO))
        llk_progress_clear (&progress);
      if (!write_item (boards, i, board, error)
          || (solutions != NULL && !write_item (solutions, i, moves, error)))
        return FALSE;
      llk_progress_update (&progress, i + 1);
    }
  return TRUE;
}

static gboolean
run_deal (int argc, char **argv, GError **error)
{
  static const LlkUsage usage = { "link deal", NULL, DEAL_SUMMARY,
                                  "--level hard --rule down --seed 7 --solution moves.txt > board.txt" };
  g_auto (DealOptions) options = { NULL };
  const GOptionEntry entries[] = {
    { "level", 0, 0, G_OPTION_ARG_STRING, &options.level,
      N_ ("The level: beginner, easy (the default), normal, hard or expert"), "L" },
    { "size", 0, 0, G_OPTION_ARG_STRING, &options.size, N_ ("A custom size, up to 60x60"), "WxH" },
    { "kinds", 0, 0, G_OPTION_ARG_STRING, &options.kinds, N_ ("How many kinds of tile there are"), "N" },
    { "rule", 0, 0, G_OPTION_ARG_STRING, &options.rule,
      N_ ("How tiles move, such as still (the default), down or inward"), "R" },
    { "layout", 0, 0, G_OPTION_ARG_FILENAME, &options.layout,
      N_ ("A shape, such as heart, ring or one of your own"), "NAME" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &options.seed, N_ ("A number that gives the same boards every time"),
      "N" },
    { "count", 0, 0, G_OPTION_ARG_STRING, &options.count,
      N_ ("How many boards to print, with a line “---” between them"), "N" },
    { "solution", 0, 0, G_OPTION_ARG_FILENAME, &options.solution, N_ ("Write the winning moves to this file"),
      "OUT" },
    { NULL },
  };
  g_auto (GStrv) operands = llk_command_parse (&usage, entries, argv, error);
  g_auto (DealRequest) request = { .seed = llk_random_fresh_seed (), .count = 1 };

  return operands != NULL && read_deal_options (&options, &request, error)
         && deal_boards (&request, options.solution, error);
}

static gpointer
parse_board (GBytes *bytes, GError **error)
{
  return llk_link_file_parse (bytes, error);
}

static gpointer
parse_moves (GBytes *bytes, GError **error)
{
  return llk_link_moves_parse (bytes, error);
}

LlkLinkFile *
llk_link_load_board (const char *path, GError **error)
{
  LlkLinkFile *file = llk_command_load (path, LLK_LINK_FILE_LIMIT, parse_board, error);

  if (file != NULL && file->note != NULL)
    llk_command_note (path, file->note);
  return file;
}

static gboolean
run_moves (int argc, char **argv, GError **error)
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

  return output != NULL && llk_output_write (output, moves, error);
}

static gboolean
run_shuffle (int argc, char **argv, GError **error)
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
rate_field (const LlkLinkField *field, guint n_playouts, LlkRandom *random)
{
  g_autoptr (LlkLinkPlayer) player = llk_link_player_new (field);
  g_auto (LlkProgress) progress = llk_progress_start (n_playouts);
  char rate[G_ASCII_DTOSTR_BUF_SIZE];
  char mean[G_ASCII_DTOSTR_BUF_SIZE];
  guint64 n_moves = 0;
  guint n_wins = 0;

  for (guint i = 0; i < n_playouts; i++)
    {
      const LlkLinkPlayout playout = llk_link_player_play (player, random);

      n_wins += playout.won;
      n_moves += playout.n_moves;
      llk_progress_update (&progress, i + 1);
    }
  return g_strdup_printf ("careless-wins: %s\nwins: %u\nplayouts: %u\ntiles: %u\nmean-moves: %s\n",
                          g_ascii_formatd (rate, sizeof rate, "%.3f", (double) n_wins / n_playouts), n_wins,
                          n_playouts, llk_link_field_count_tiles (field),
                          g_ascii_formatd (mean, sizeof mean, "%.1f", (double) n_moves / n_playouts));
}

static gboolean
run_rate (int argc, char **argv, GError **error)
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
play_file (LlkLinkField *field, const char *path, GError **error)
{
  g_autoptr (GArray) moves = llk_command_load (path, LLK_LINK_FILE_LIMIT, parse_moves, error);
  g_autofree char *name = llk_command_name_file (path);

  for (guint i = 0; moves != NULL && i < moves->len; i++)
    {
      const LlkLinkFileMove move = g_array_index (moves, LlkLinkFileMove, i);
      g_autoptr (GError) refusal = NULL;

      if (!llk_link_field_play (field, move.pair, &refusal))
        {
          /* Translators: a file's name, then the four numbers of a move, then a sentence that says why. */
          g_set_error (error, refusal->domain, refusal->code,
                       _ ("%s: Line %u: move %u (%d %d %d %d) is illegal. %s"), name, move.line, i + 1,
                       move.pair.from.column + 1, move.pair.from.row + 1, move.pair.to.column + 1,
                       move.pair.to.row + 1, refusal->message);
          return FALSE;
        }
    }
  return moves != NULL;
}

static gboolean
run_play (int argc, char **argv, GError **error)
{
  static const LlkUsage usage = { "link play", "FILE MOVES", PLAY_SUMMARY, "board.txt moves.txt" };
  g_auto (GStrv) paths = llk_command_parse (&usage, NULL, argv, error);
  g_autoptr (LlkLinkFile) file = NULL;
  g_autofree char *text = NULL;

  if (paths == NULL)
    return FALSE;
  if (g_str_equal (paths[0], "-") && g_str_equal (paths[1], "-"))
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                           _ ("The board and the moves cannot both come from standard input"));
      return FALSE;
    }
  file = llk_link_load_board (paths[0], error);
  if (file == NULL || !play_file (file->field, paths[1], error))
    return FALSE;
  text = llk_link_field_to_text (file->field, file->words);
  return llk_command_print (text, error);
}

const LlkCommand llk_link_commands[] = {
  { "deal", DEAL_SUMMARY, run_deal },
  { "moves", MOVES_SUMMARY, run_moves },
  { "play", PLAY_SUMMARY, run_play },
  { "shuffle", SHUFFLE_SUMMARY, run_shuffle },
  { "rate", RATE_SUMMARY, run_rate },
  { "solve", LLK_LINK_SOLVE_SUMMARY, llk_link_run_solve },
  { NULL },
};
