/* Turns the drawings of the Journey's plan into levels: make-level PLAN [LEVEL...] prints them as
 * data/journey/levels.txt holds them. docs/contributing/levels.md explains the plan. */

#include "core/llk-options.h"
#include "games/link/board/llk-link-marks.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/formats/llk-link-file.h"
#include "games/link/formats/llk-link-moves-file.h"
#include "games/link/levels/llk-link-fill.h"
#include "games/link/levels/llk-link-par.h"
#include "games/link/solve/llk-link-playout.h"

#include <math.h>
#include <stdlib.h>

#define TOLERANCE 3 /* in points, on either side of the target */
#define FILL_NODES 100000000
#define CHECK_PLAYOUTS 10000

typedef struct
{
  LlkOptions *targets;
  LlkLinkField *shape;
  guint8 is_fixed[LLK_LINK_MAX_CELLS]; /* where the drawing gives the kind too */
} Plan;

static void
plan_clear (Plan *plan)
{
  llk_options_free (plan->targets);
  llk_link_field_free (plan->shape);
}

static int
get_target (const Plan *plan, const char *key, int fallback)
{
  return llk_options_get_int (plan->targets, key, fallback);
}

G_GNUC_NORETURN static void
give_up (const Plan *plan, const char *why)
{
  g_printerr ("Level %d: %s\n", get_target (plan, "level", 0), why);
  exit (EXIT_FAILURE);
}

static void
read_cell (Plan *plan, LlkCell cell, char symbol)
{
  const int fuse = g_ascii_isdigit (symbol) ? symbol - '0' : get_target (plan, "fuse", 0);
  LlkLinkKind *kind = &plan->shape->kinds[llk_link_field_index (plan->shape, cell)];
  LlkLinkMark mark = 0;

  *kind = g_ascii_islower (symbol) ? symbol - 'a' + 1 : 1;
  plan->is_fixed[llk_link_field_index (plan->shape, cell)] = g_ascii_islower (symbol);
  if (strchr (".~*", symbol) != NULL)
    *kind = symbol == '*' ? LLK_LINK_STONE : LLK_LINK_EMPTY;
  mark |= strchr ("~IJG", symbol) != NULL ? LLK_LINK_ICE : 0;
  mark |= symbol == 'L' ? LLK_LINK_LOCK : 0;
  mark |= strchr ("KJ", symbol) != NULL ? LLK_LINK_KEY : 0;
  mark |= strchr ("FG123456789", symbol) != NULL ? llk_link_fuse_of (fuse) : 0;
  if (mark != 0)
    llk_link_field_add_mark (plan->shape, cell, mark);
}

static Plan
read_plan (const char *block)
{
  g_auto (GStrv) lines = g_strsplit (block, "\n", -1);
  g_auto (GStrv) words = g_strsplit (lines[0], " ", -1);
  Plan plan = { llk_options_new (),
                llk_link_field_new ((int) strlen (lines[1]), (int) g_strv_length (lines) - 1) };

  for (char **word = words; *word != NULL; word++)
    {
      g_auto (GStrv) parts = g_strsplit (*word, "=", 2);

      llk_options_set (plan.targets, parts[0], parts[1] != NULL ? parts[1] : "true");
    }
  if (!llk_link_rule_from_id (llk_options_get (plan.targets, "rule", "still"), &plan.shape->rule))
    give_up (&plan, "It has an unknown rule");
  plan.shape->outside = !llk_options_is (plan.targets, "closed", "true");
  for (int row = 0; row < plan.shape->height; row++)
    {
      if (strlen (lines[row + 1]) != strlen (lines[1]))
        give_up (&plan, "It has rows of different lengths");
      for (int column = 0; column < plan.shape->width; column++)
        read_cell (&plan, LLK_CELL (column, row), lines[row + 1][column]);
    }

  if (!llk_link_field_is_at_rest (plan.shape))
    give_up (&plan, "It would fall apart at its first move");
  return plan;
}

static void
make_level (const Plan *plan)
{
  const int level = get_target (plan, "level", 0);
  const int wins = get_target (plan, "wins", 0);
  const LlkLinkFillTarget target = {
    .wins = wins,
    .tolerance = wins == 100 ? 0 : TOLERANCE - 1,
    .n_kinds = get_target (plan, "kinds", (int) (llk_link_field_count_tiles (plan->shape) + 2) / 4),
    .depth = get_target (plan, "deep", 2),
  };
  LlkRandom random = llk_random_seeded (get_target (plan, "seed", level));
  LlkBudget budget = llk_budget_of_nodes (FILL_NODES);
  g_autoptr (LlkLinkField) field = llk_link_field_copy (plan->shape);
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) line = llk_link_fill (field, plan->is_fixed, &target, &random, &budget, &error);
  g_autofree char *board = NULL;
  g_autofree char *moves = NULL;

  if (line == NULL)
    give_up (plan, error->message);
  if (fabs (100.0 * llk_link_count_wins (field, CHECK_PLAYOUTS, &random) / CHECK_PLAYOUTS - wins) > TOLERANCE)
    give_up (plan, "It missed its careless wins; try another seed");
  board = llk_link_field_to_text (field, NULL);
  moves = llk_link_moves_to_text (line);
  g_print ("level %d par %d\n%smoves\n%s\n", level, llk_link_measure_par (field, line), board, moves);
}

int
main (int argc, char **argv)
{
  g_autofree char *text = NULL;
  g_auto (GStrv) blocks = NULL;

  if (argc < 2 || !g_file_get_contents (argv[1], &text, NULL, NULL))
    {
      g_printerr ("Usage: make-level PLAN [LEVEL...]\n");
      return EXIT_FAILURE;
    }
  blocks = g_strsplit (g_strchomp (text), "\n\n", -1);
  for (char **block = blocks; *block != NULL; block++)
    if (strstr (*block, "level=") != NULL)
      {
        Plan plan = read_plan (strstr (*block, "level="));

        if (argc == 2
            || g_strv_contains ((const char *const *) argv + 2, llk_options_get (plan.targets, "level", "")))
          make_level (&plan);
        plan_clear (&plan);
      }
  return EXIT_SUCCESS;
}
