#include "core/llk-output.h"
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

/* The options, as typed. */
static struct
{
  char *difficulty;
  char *size;
  char *kinds;
  char *rule;
  char *layout;
  char *seed;
  char *count;
  char *solution;
} args;

typedef struct
{
  const LlkLinkDifficulty *difficulty; /* NULL for a custom board */
  guint n_kinds;
  LlkRandom random;
  guint count;
} DealRequest;

static gboolean
has_layout (void)
{
  return args.layout != NULL && !g_str_equal (args.layout, LLK_LINK_NO_LAYOUT);
}

static LlkLinkField *
read_shape (const LlkLinkDifficulty *difficulty, GError **error)
{
  int width = difficulty->width;
  int height = difficulty->height;

  if (has_layout () && args.size != NULL)
    {
      llk_command_refuse (error,
                          _ ("A layout has its own size, so --layout and --size cannot be used together"));
      return NULL;
    }
  if (has_layout ())
    {
      g_autofree char *note = NULL;
      LlkLinkField *field = llk_link_layout_load (args.layout, &note, error);

      if (note != NULL)
        llk_command_note (args.layout, note);
      return field;
    }
  if (!llk_command_parse_size (args.size, LLK_LINK_MAX_SIDE, &width, &height, error))
    return NULL;
  return llk_link_shape_new (width, height, LLK_LINK_RULE_STILL);
}

/* Returns the shape to deal into, and sets the difficulty and the kinds of @request. */
static LlkLinkField *
read_board_options (DealRequest *request, GError **error)
{
  g_autofree char *id =
      g_ascii_strdown (args.difficulty != NULL ? args.difficulty : LLK_LINK_DEFAULT_DIFFICULTY, -1);
  const gboolean is_custom = g_str_equal (id, "custom");
  const LlkLinkDifficulty *difficulty =
      llk_link_difficulty_find (is_custom ? LLK_LINK_DEFAULT_DIFFICULTY : id);
  g_autoptr (LlkLinkField) shape = NULL;
  guint n_tiles;

  if (difficulty == NULL)
    llk_command_refuse (
        error,
        _ ("There is no difficulty “%s”; the difficulties are beginner, easy, normal, hard, expert and custom"),
        args.difficulty);
  else
    shape = read_shape (difficulty, error);
  if (shape == NULL)
    return NULL;

  n_tiles = llk_link_field_count_tiles (shape);
  request->n_kinds =
      args.size != NULL || has_layout () ? llk_link_default_kinds (n_tiles) : difficulty->n_kinds;
  request->difficulty = is_custom || args.size != NULL || args.kinds != NULL ? NULL : difficulty;
  if (!llk_command_parse_number ("--kinds", args.kinds, 1, MAX (n_tiles / 2, 1), &request->n_kinds, error))
    return NULL;
  return g_steal_pointer (&shape);
}

static gboolean
write_item (LlkOutput *output, guint index, const char *text, GError **error)
{
  return (index == 0 || llk_output_write (output, SEPARATOR, error))
         && llk_output_write (output, text, error);
}

static gboolean
deal_boards (const LlkLinkField *shape, DealRequest *request, GError **error)
{
  g_autoptr (LlkOutput) boards = llk_output_open ("-", error);
  g_autoptr (LlkOutput) solutions = NULL;
  g_auto (LlkProgressLine) progress = llk_progress_line_start (request->count);

  if (args.solution != NULL)
    {
      solutions = llk_output_open (args.solution, error);
      if (solutions == NULL)
        return FALSE;
    }
  for (guint i = 0; i < request->count; i++)
    {
      g_autoptr (LlkLinkField) field = llk_link_field_copy (shape);
      g_autoptr (GArray) line =
          llk_link_deal (field, request->n_kinds, request->difficulty, &request->random, NULL, error);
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

const GOptionEntry llk_link_deal_options[] = {
  { "level", 0, 0, G_OPTION_ARG_STRING, &args.difficulty,
    N_ ("The difficulty: beginner, easy (the default), normal, hard or expert"), "L" },
  { "size", 0, 0, G_OPTION_ARG_STRING, &args.size, N_ ("A custom size, up to 60x60"), "WxH" },
  { "kinds", 0, 0, G_OPTION_ARG_STRING, &args.kinds, N_ ("How many kinds of tile there are"), "N" },
  { "rule", 0, 0, G_OPTION_ARG_STRING, &args.rule,
    N_ ("How tiles move, such as still (the default), down or inward"), "R" },
  { "layout", 0, 0, G_OPTION_ARG_FILENAME, &args.layout,
    N_ ("A shape, such as heart, ring or one of your own"), "NAME" },
  { "seed", 0, 0, G_OPTION_ARG_STRING, &args.seed, N_ ("A number that gives the same boards every time"),
    "N" },
  { "count", 0, 0, G_OPTION_ARG_STRING, &args.count,
    N_ ("How many boards to print, with a line “---” between them"), "N" },
  { "solution", 0, 0, G_OPTION_ARG_FILENAME, &args.solution, N_ ("Write the winning moves to this file"),
    "OUT" },
  { NULL },
};

gboolean
llk_link_run_deal (char **operands, GString *out, GError **error)
{
  g_autoptr (LlkLinkField) shape = NULL;
  DealRequest request = { .count = 1 };
  LlkLinkRule rule = LLK_LINK_RULE_STILL;

  if (args.rule != NULL && !llk_link_rule_from_id (args.rule, &rule))
    {
      g_autofree char *ids = llk_link_list_rule_ids ();

      return llk_command_refuse (error, _ ("There is no rule “%s”; the rules are %s"), args.rule, ids);
    }
  shape = read_board_options (&request, error);
  if (shape == NULL)
    return FALSE;
  shape->rule = rule;
  return llk_command_parse_seed (args.seed, &request.random, error)
         && llk_command_parse_number ("--count", args.count, 1, G_MAXINT, &request.count, error)
         && deal_boards (shape, &request, error);
}
