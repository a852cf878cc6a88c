#include "games/link/cli/llk-link-coach-commands.h"

#include "core/llk-command.h"
#include "core/llk-turning-point.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/board/llk-link-numbers.h"
#include "games/link/cli/llk-link-inputs.h"
#include "games/link/coach/llk-link-losing-move.h"
#include "games/link/coach/llk-link-puzzle.h"
#include "games/link/play/llk-link-rules.h"

/* The commands `link puzzle` and `link review`. */

#define DEFAULT_BUDGET_MS 5000

gboolean
llk_link_run_puzzle (char **argv, GError **error)
{
  static const LlkUsage usage = { "link puzzle", NULL, LLK_LINK_PUZZLE_SUMMARY, "--grade hard --count 3" };
  g_autofree char *seed = NULL;
  g_autofree char *count = NULL;
  g_autofree char *grade_id = NULL;
  const GOptionEntry entries[] = {
    { "grade", 0, 0, G_OPTION_ARG_STRING, &grade_id, N_ ("easy, medium or hard; the default is any of them"),
      "G" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_ ("A number that gives the same result every time"), "N" },
    { "count", 0, 0, G_OPTION_ARG_STRING, &count, N_ ("How many puzzles to make"), "N" },
    { NULL },
  };
  g_auto (GStrv) operands = llk_command_parse (&usage, entries, argv, error);
  const LlkLinkGrade *grade = llk_link_grade_find (grade_id);
  LlkRandom random = llk_random_seeded (llk_random_fresh_seed ());
  guint n_puzzles = 1;

  if (operands == NULL || !llk_command_parse_seed (seed, &random.state, error)
      || !llk_command_parse_number ("--count", count, 1, G_MAXINT, &n_puzzles, error))
    return FALSE;
  if (grade_id != NULL && grade == NULL)
    return llk_command_refuse (error, _ ("--grade must be easy, medium or hard"));
  for (guint i = 0; i < n_puzzles; i++)
    {
      const LlkLinkGrade *any = &llk_link_grades[llk_random_below (&random, LLK_LINK_N_GRADES)];
      g_autoptr (LlkLinkField) field =
          llk_link_puzzle_make (grade != NULL ? grade : any, llk_random_next (&random), NULL, NULL);
      g_autofree char *text = llk_link_field_to_text (field, NULL);

      if ((i > 0 && !llk_command_print ("---\n", error)) || !llk_command_print (text, error))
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
  g_autoptr (LlkNumbers) roles = llk_link_rules.coach->blame (before, &move, &unlimited);
  g_autoptr (LlkLinkField) field = llk_link_field_copy (((const LlkLinkState *) before)->field);

  for (guint i = 0; i < roles->len; i++)
    field->ids[i] = (guint16) i;
  append_cells (text, "instead:", field, roles, LLK_LINK_ROLE_INSTEAD);
  llk_link_field_remove (field, pair);
  append_cells (text, "stranded:", field, roles, LLK_LINK_ROLE_STRANDED);
}

static char *
review (const LlkLinkField *field, const GArray *line, guint budget_ms)
{
  g_autoptr (GPtrArray) states = list_states (field, line);
  LlkBudget budget = llk_budget_of_ms (budget_ms);
  const LlkTurningPoint turn = llk_turning_point_find (states, &budget);
  GString *text = g_string_new ("lost-at: ");

  if (turn.first_lost == 0 || llk_turning_point_is_proved (turn, states))
    g_string_append_printf (text, "%d\n", turn.first_lost);
  else
    g_string_append (text, turn.last_winnable == (int) line->len ? "none\n" : "unknown\n");
  if (llk_turning_point_is_proved (turn, states))
    append_blame (text, states->pdata[turn.last_winnable],
                  g_array_index (line, LlkLinkPair, turn.last_winnable));
  return g_string_free (text, FALSE);
}

gboolean
llk_link_run_review (char **argv, GError **error)
{
  static const LlkUsage usage = { "link review", "FILE MOVES", LLK_LINK_REVIEW_SUMMARY,
                                  "board.txt moves.txt" };
  g_autofree char *budget = NULL;
  const GOptionEntry entries[] = {
    { "budget-ms", 0, 0, G_OPTION_ARG_STRING, &budget,
      N_ ("How many milliseconds to search before answering “unknown”; the default is 5000"), "N" },
    { NULL },
  };
  g_auto (GStrv) paths = llk_command_parse (&usage, entries, argv, error);
  guint budget_ms = DEFAULT_BUDGET_MS;
  g_autoptr (GArray) line = NULL;
  g_autoptr (LlkLinkFile) file = NULL;
  g_autofree char *text = NULL;

  if (paths == NULL || !llk_command_parse_number ("--budget-ms", budget, 0, G_MAXINT, &budget_ms, error))
    return FALSE;
  file = llk_link_load_game (paths[0], paths[1], &line, error);
  text = file != NULL ? review (file->field, line, budget_ms) : NULL;
  return text != NULL && llk_command_print (text, error);
}
