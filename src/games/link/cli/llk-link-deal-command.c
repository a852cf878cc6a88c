#include "games/link/board/llk-link-movement.h"
#include "games/link/cli/llk-link-commands.h"
#include "games/link/deal/llk-link-deal.h"
#include "games/link/formats/llk-link-file.h"
#include "games/link/formats/llk-link-layout.h"
#include "games/link/formats/llk-link-moves-file.h"

#include <glib/gi18n.h>
#include <unistd.h>

/* The command `link deal`. */

#define SEPARATOR "---\n"

/* The options of `deal`, as typed. */
typedef struct
{
  char *difficulty;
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
  const LlkLinkDifficulty *difficulty; /* NULL for a custom board */
  LlkLinkField *shape;
  guint n_kinds;
  guint64 seed;
  guint count;
} DealRequest;

static void
deal_options_clear (DealOptions *options)
{
  g_free (options->difficulty);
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
load_layout (const char *id, GError **error)
{
  g_autofree char *note = NULL;
  LlkLinkField *field = llk_link_layout_load (id, &note, error);

  if (note != NULL)
    llk_command_note (id, note);
  return field;
}

static LlkLinkField *
read_shape (const DealOptions *options, const LlkLinkDifficulty *difficulty, GError **error)
{
  int width = difficulty->width;
  int height = difficulty->height;

  if (has_layout (options) && options->size != NULL)
    {
      llk_command_refuse (error,
                          _ ("A layout has its own size, so --layout and --size cannot be used together"));
      return NULL;
    }
  if (has_layout (options))
    return load_layout (options->layout, error);
  if (!llk_command_parse_size (options->size, LLK_LINK_MAX_SIDE, &width, &height, error))
    return NULL;
  return llk_link_shape_new (width, height, LLK_LINK_RULE_STILL);
}

static gboolean
read_difficulty (const DealOptions *options, DealRequest *request, GError **error)
{
  g_autofree char *id =
      g_ascii_strdown (options->difficulty != NULL ? options->difficulty : LLK_LINK_DEFAULT_DIFFICULTY, -1);
  const gboolean is_custom = g_str_equal (id, "custom");
  const LlkLinkDifficulty *difficulty =
      llk_link_difficulty_find (is_custom ? LLK_LINK_DEFAULT_DIFFICULTY : id);
  guint n_tiles;

  if (difficulty == NULL)
    return llk_command_refuse (
        error, _ ("There is no level “%s”; the levels are beginner, easy, normal, hard, expert and custom"),
        options->difficulty);
  request->shape = read_shape (options, difficulty, error);
  if (request->shape == NULL)
    return FALSE;

  n_tiles = llk_link_field_count_tiles (request->shape);
  request->n_kinds =
      options->size != NULL || has_layout (options) ? llk_link_default_kinds (n_tiles) : difficulty->n_kinds;
  request->difficulty = is_custom || options->size != NULL || options->kinds != NULL ? NULL : difficulty;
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

      return llk_command_refuse (error, _ ("There is no rule “%s”; the rules are %s"), options->rule, ids);
    }
  if (!read_difficulty (options, request, error))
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
  g_auto (LlkProgressLine) progress = llk_progress_line_start (request->count);
  LlkRandom random = llk_random_seeded (request->seed);

  if (solution_path != NULL)
    {
      solutions = llk_output_open (solution_path, error);
      if (solutions == NULL)
        return FALSE;
    }
  for (guint i = 0; i < request->count; i++)
    {
      g_autoptr (LlkLinkField) field = llk_link_field_copy (request->shape);
      g_autoptr (GArray) line =
          llk_link_deal (field, request->n_kinds, request->difficulty, &random, NULL, error);
      g_autofree char *board = NULL;
      g_autofree char *moves = NULL;

      if (line == NULL)
        return FALSE;
      board = llk_link_field_to_text (field, NULL);
      moves = solutions != NULL ? llk_link_moves_to_text (line) : NULL;
      if (isatty (STDOUT_FILENO))
        llk_progress_line_clear (&progress);
      if (!write_item (boards, i, board, error)
          || (solutions != NULL && !write_item (solutions, i, moves, error)))
        return FALSE;
      llk_progress_line_update (&progress, i + 1);
    }
  return solutions == NULL || llk_output_finish (solutions, error);
}

gboolean
llk_link_run_deal (char **argv, GError **error)
{
  static const LlkUsage usage = { "link deal", NULL, LLK_LINK_DEAL_SUMMARY,
                                  "--level hard --rule down --seed 7 --solution moves.txt > board.txt" };
  g_auto (DealOptions) options = { NULL };
  const GOptionEntry entries[] = {
    { "level", 0, 0, G_OPTION_ARG_STRING, &options.difficulty,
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
