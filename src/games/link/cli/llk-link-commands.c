#include "games/link/cli/llk-link-commands.h"

#include "core/llk-output.h"
#include "core/llk-turning-point.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/board/llk-link-path.h"
#include "games/link/board/llk-link-serialize.h"
#include "games/link/coach/llk-link-losing-move.h"
#include "games/link/coach/llk-link-puzzle.h"
#include "games/link/formats/llk-link-file.h"
#include "games/link/formats/llk-link-moves-file.h"
#include "games/link/levels/llk-link-trail.h"
#include "games/link/play/llk-link-journey.h"
#include "games/link/play/llk-link-rules.h"
#include "games/link/solve/llk-link-playout.h"
#include "games/link/solve/llk-link-solver.h"

#include <glib/gi18n.h>

#define DEFAULT_PLAYOUTS 1000
#define SOLVE_BUDGET_MS 1000
#define REVIEW_BUDGET_MS 5000

/* The options, as typed. */
static struct
{
  char *seed;
  char *solution;
  char *playouts;
  char *budget;
  char *grade;
  char *count;
} args;

static gpointer
parse_board (GBytes *bytes, char **note, GError **error)
{
  LlkLinkFile *file = llk_link_file_parse (bytes, error);

  if (file != NULL)
    *note = g_steal_pointer (&file->note);
  return file;
}

static LlkLinkFile *
load_board (const char *path, GError **error)
{
  return llk_command_load (path, LLK_LINK_FILE_LIMIT, parse_board, error);
}

static gpointer
parse_moves (GBytes *bytes, char **note, GError **error)
{
  return llk_link_moves_parse (bytes, error);
}

static gboolean
play_file (LlkLinkField *field, const char *path, GArray *line, GError **error)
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
      g_array_append_val (line, move.pair);
    }
  return moves != NULL;
}

/* The board as its file gives it, and a @line of moves that are legal there, as LlkLinkPair. */
static LlkLinkFile *
load_game (const char *board_path, const char *moves_path, GArray **line, GError **error)
{
  g_autoptr (LlkLinkFile) file = NULL;
  g_autoptr (LlkLinkField) field = NULL;

  if (g_str_equal (board_path, "-") && g_str_equal (moves_path, "-"))
    {
      llk_command_refuse (error, _ ("The board and the moves cannot both come from standard input"));
      return NULL;
    }
  file = load_board (board_path, error);
  field = file != NULL ? llk_link_field_copy (file->field) : NULL;
  *line = g_array_new (FALSE, FALSE, sizeof (LlkLinkPair));
  return field != NULL && play_file (field, moves_path, *line, error) ? g_steal_pointer (&file) : NULL;
}

static gboolean
print_field (const LlkLinkField *field, const GPtrArray *words, GError **error)
{
  g_autofree char *text = llk_link_field_to_text (field, words);

  return llk_command_print (text, error);
}

/* Does nothing without --solution. */
static gboolean
write_solution (const GArray *line, GError **error)
{
  g_autoptr (LlkOutput) output = NULL;
  g_autofree char *moves = NULL;

  if (args.solution == NULL)
    return TRUE;
  output = llk_output_open (args.solution, error);
  moves = llk_link_moves_to_text (line);
  return output != NULL && llk_output_write (output, moves, error) && llk_output_finish (output, error);
}

static gboolean
run_moves (char **operands, GString *out, GError **error)
{
  g_autoptr (LlkLinkFile) file = load_board (operands[0], error);
  g_autoptr (GArray) moves = NULL;
  g_autofree char *text = NULL;

  if (file == NULL)
    return FALSE;
  moves = llk_link_list_moves (file->field);
  text = llk_link_moves_to_text (moves);
  return llk_command_print (text, error);
}

static gboolean
run_play (char **operands, GString *out, GError **error)
{
  g_autoptr (GArray) line = NULL;
  g_autoptr (LlkLinkFile) file = load_game (operands[0], operands[1], &line, error);

  if (file == NULL)
    return FALSE;
  for (guint i = 0; i < line->len; i++)
    llk_link_field_remove (file->field, g_array_index (line, LlkLinkPair, i));
  return print_field (file->field, file->words, error);
}

static const GOptionEntry shuffle_options[] = {
  { "seed", 0, 0, G_OPTION_ARG_STRING, &args.seed, N_ ("A number that gives the same result every time"),
    "N" },
  { "solution", 0, 0, G_OPTION_ARG_FILENAME, &args.solution, N_ ("Write the winning moves to this file"),
    "OUT" },
  { NULL },
};

static gboolean
run_shuffle (char **operands, GString *out, GError **error)
{
  g_autoptr (LlkLinkFile) file = NULL;
  g_autoptr (GArray) line = NULL;
  LlkRandom random;

  if (llk_command_parse_seed (args.seed, &random, error))
    file = load_board (operands[0], error);
  if (file == NULL)
    return FALSE;
  line = llk_link_shuffle (file->field, &random, NULL, error);
  return line != NULL && write_solution (line, error) && print_field (file->field, file->words, error);
}

static void
rate_field (const LlkLinkField *field, guint n_playouts, LlkRandom *random, GString *out)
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
  g_string_printf (out, "careless-wins: %s\nwins: %u\nplayouts: %u\ntiles: %u\nmean-moves: %s\n",
                   g_ascii_formatd (rate, sizeof rate, "%.3f", (double) n_wins / n_playouts), n_wins,
                   n_playouts, llk_link_field_count_tiles (field),
                   g_ascii_formatd (mean, sizeof mean, "%.1f", (double) n_moves / n_playouts));
}

static const GOptionEntry rate_options[] = {
  { "playouts", 0, 0, G_OPTION_ARG_STRING, &args.playouts, N_ ("How many games to play; the default is 1000"),
    "N" },
  { "seed", 0, 0, G_OPTION_ARG_STRING, &args.seed, N_ ("A number that gives the same result every time"),
    "N" },
  { NULL },
};

static gboolean
run_rate (char **operands, GString *out, GError **error)
{
  guint n_playouts = DEFAULT_PLAYOUTS;
  g_autoptr (LlkLinkFile) file = NULL;
  LlkRandom random;

  if (llk_command_parse_seed (args.seed, &random, error)
      && llk_command_parse_number ("--playouts", args.playouts, 1, G_MAXINT, &n_playouts, error))
    file = load_board (operands[0], error);
  if (file == NULL)
    return FALSE;
  rate_field (file->field, n_playouts, &random, out);
  return TRUE;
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

static const GOptionEntry solve_options[] = {
  { "budget-ms", 0, 0, G_OPTION_ARG_STRING, &args.budget,
    N_ ("How many milliseconds to search before answering “unknown”; the default is 1000"), "N" },
  { NULL },
};

static gboolean
run_solve (char **operands, GString *out, GError **error)
{
  guint budget_ms = SOLVE_BUDGET_MS;
  g_autoptr (LlkLinkFile) file = NULL;
  g_autoptr (GArray) line = NULL;
  g_autofree char *moves = NULL;
  LlkBudget budget;
  LlkVerdict verdict;

  if (llk_command_parse_number ("--budget-ms", args.budget, 0, G_MAXINT, &budget_ms, error))
    file = load_board (operands[0], error);
  if (file == NULL)
    return FALSE;
  note_odd_kind (operands[0], file);
  budget = llk_budget_of_ms (budget_ms);
  verdict = llk_link_solve (file->field, 0, &budget, &line);
  if (verdict != LLK_VERDICT_WINNABLE)
    return llk_command_print (verdict == LLK_VERDICT_LOST ? "lost\n" : "unknown\n", error);
  moves = llk_link_moves_to_text (line);
  g_string_printf (out, "winnable\n%s", moves);
  return TRUE;
}

static const GOptionEntry journey_options[] = {
  { "solution", 0, 0, G_OPTION_ARG_FILENAME, &args.solution, N_ ("Write the winning moves to this file"),
    "OUT" },
  { NULL },
};

static gboolean
run_journey (char **operands, GString *out, GError **error)
{
  const int n_levels = llk_link_journey_get ()->n_levels;
  g_autoptr (LlkLinkField) field = NULL;
  g_autoptr (GArray) line = NULL;
  guint level = 0;

  if (!llk_command_parse_number ("N", operands[0], 1, LLK_LINK_TRAIL_LAST, &level, error))
    return FALSE;
  if (level > 0)
    {
      if (level >= LLK_LINK_TRAIL_FIRST)
        field = llk_link_trail_make ((int) level, &line, NULL);
      else
        field = llk_link_journey_load ((int) level, &line);
      return write_solution (line, error) && print_field (field, NULL, error);
    }
  if (args.solution != NULL)
    return llk_command_refuse (error, _ ("--solution needs the number of a level"));
  for (int i = 1; i <= n_levels; i++)
    g_string_append_printf (out, "%d %s %d\n", i, llk_link_journey_get_chapter (i).id,
                            llk_link_journey_get_level (i)->par_seconds);
  return TRUE;
}

static const GOptionEntry puzzle_options[] = {
  { "grade", 0, 0, G_OPTION_ARG_STRING, &args.grade, N_ ("easy, medium or hard; the default is any of them"),
    "G" },
  { "seed", 0, 0, G_OPTION_ARG_STRING, &args.seed, N_ ("A number that gives the same result every time"),
    "N" },
  { "count", 0, 0, G_OPTION_ARG_STRING, &args.count, N_ ("How many puzzles to make"), "N" },
  { NULL },
};

static gboolean
run_puzzle (char **operands, GString *out, GError **error)
{
  const LlkLinkGrade *grade = llk_link_grade_find (args.grade);
  guint n_puzzles = 1;
  LlkRandom random;

  if (!llk_command_parse_seed (args.seed, &random, error)
      || !llk_command_parse_number ("--count", args.count, 1, G_MAXINT, &n_puzzles, error))
    return FALSE;
  if (args.grade != NULL && grade == NULL)
    return llk_command_refuse (error, _ ("--grade must be easy, medium or hard"));
  for (guint i = 0; i < n_puzzles; i++)
    {
      const LlkLinkGrade *any = &llk_link_grades[llk_random_below (&random, LLK_LINK_N_GRADES)];
      g_autoptr (LlkLinkField) field = llk_link_puzzle_make (
          grade != NULL ? grade : any, (LlkLinkPuzzleBans){ 0 }, llk_random_next (&random), NULL, NULL);

      if ((i > 0 && !llk_command_print ("---\n", error)) || !print_field (field, NULL, error))
        return FALSE;
    }
  return TRUE;
}

static GPtrArray *
list_states (const LlkLinkField *field, const GArray *line)
{
  g_autoptr (LlkOptions) options = llk_options_new ();
  g_autoptr (LlkNumbers) deal = llk_link_board_to_numbers (field, NULL);
  GPtrArray *states = g_ptr_array_new_with_free_func ((GDestroyNotify) llk_state_free);

  g_ptr_array_add (states, llk_link_rules.start (options, deal, NULL));
  for (guint i = 0; i < line->len; i++)
    {
      const LlkMove move = llk_link_move_new (LLK_LINK_VERB_LINK, g_array_index (line, LlkLinkPair, i));

      g_ptr_array_add (states, llk_link_rules.copy (states->pdata[i]));
      llk_link_rules.apply (states->pdata[i + 1], &move, NULL);
    }
  return states;
}

/* The ids of @field are the indexes of the @roles. */
static void
append_cells (GString *text, const char *key, const LlkLinkField *field, const LlkNumbers *roles,
              guint32 role)
{
  g_string_append (text, key);
  for (int i = 0; i < field->width * field->height; i++)
    if (llk_link_is_tile (field->kinds[i]) && (llk_numbers_get (roles, field->ids[i]) & role) != 0)
      g_string_append_printf (text, " %d %d", i % field->width + 1, i / field->width + 1);
  g_string_append_c (text, '\n');
}

/* @before has been proved winnable, so the coach always finds the better move. */
static void
append_blame (GString *text, const LlkState *before, LlkLinkPair pair)
{
  const LlkMove move = llk_link_move_new (LLK_LINK_VERB_LINK, pair);
  LlkBudget unlimited = llk_budget_of_nodes (G_MAXINT64);
  g_autoptr (LlkNumbers) roles = llk_link_rules.coach->blame (before, &move, NULL, &unlimited);
  g_autoptr (LlkLinkField) field = llk_link_field_copy (((const LlkLinkState *) before)->field);

  for (guint i = 0; i < roles->len; i++)
    field->ids[i] = (guint16) i;
  append_cells (text, "instead:", field, roles, LLK_LINK_ROLE_INSTEAD);
  llk_link_field_remove (field, pair);
  append_cells (text, "stranded:", field, roles, LLK_LINK_ROLE_STRANDED);
}

static void
review (const LlkLinkField *field, const GArray *line, guint budget_ms, GString *text)
{
  g_autoptr (GPtrArray) states = list_states (field, line);
  LlkBudget budget = llk_budget_of_ms (budget_ms);
  const LlkTurningPoint turn = llk_turning_point_find (states, &budget);

  g_string_append (text, "lost-at: ");
  if (turn.first_lost == 0 || llk_turning_point_is_proved (turn, states))
    g_string_append_printf (text, "%d\n", turn.first_lost);
  else
    g_string_append (text, turn.last_winnable == (int) line->len ? "none\n" : "unknown\n");
  if (llk_turning_point_is_proved (turn, states))
    append_blame (text, states->pdata[turn.last_winnable],
                  g_array_index (line, LlkLinkPair, turn.last_winnable));
}

static const GOptionEntry review_options[] = {
  { "budget-ms", 0, 0, G_OPTION_ARG_STRING, &args.budget,
    N_ ("How many milliseconds to search before answering “unknown”; the default is 5000"), "N" },
  { NULL },
};

static gboolean
run_review (char **operands, GString *out, GError **error)
{
  guint budget_ms = REVIEW_BUDGET_MS;
  g_autoptr (GArray) line = NULL;
  g_autoptr (LlkLinkFile) file = NULL;

  if (llk_command_parse_number ("--budget-ms", args.budget, 0, G_MAXINT, &budget_ms, error))
    file = load_game (operands[0], operands[1], &line, error);
  if (file == NULL)
    return FALSE;
  review (file->field, line, budget_ms, out);
  return TRUE;
}

const LlkCommand llk_link_commands[] = {
  { "deal", NULL, N_ ("Print a board that can be cleared"),
    "--level hard --rule down --seed 7 --solution moves.txt > board.txt", llk_link_deal_options,
    llk_link_run_deal },
  { "moves", "FILE", N_ ("List every pair that can be removed"), "board.txt", NULL, run_moves },
  { "play", "FILE MOVES", N_ ("Print a board after a list of moves"), "board.txt moves.txt", NULL, run_play },
  { "shuffle", "FILE", N_ ("Rearrange the tiles of a board so that it can be cleared"),
    "stuck.txt --seed 7 --solution moves.txt > board.txt", shuffle_options, run_shuffle },
  { "rate", "FILE", N_ ("Measure how often careless play wins a board"), "board.txt --playouts 10000",
    rate_options, run_rate },
  { "solve", "FILE", N_ ("Say whether a board can be cleared, and how"),
    "board.txt --budget-ms 5000 > moves.txt", solve_options, run_solve },
  { "journey", "[N]", N_ ("List the Journey’s levels, or print one"), "34 --solution moves.txt > board.txt",
    journey_options, run_journey },
  { "pack", "FILE", N_ ("Say whether each level of a pack can be cleared"), "levels.txt", NULL,
    llk_link_run_pack },
  { "puzzle", NULL, N_ ("Make boards on which just one first move wins"), "--grade hard --count 3",
    puzzle_options, run_puzzle },
  { "review", "FILE MOVES", N_ ("Find the mistake in a game, and say why"), "board.txt moves.txt",
    review_options, run_review },
  { NULL },
};
