/* Turns the drawings of the Journey's plan into levels: make-level PLAN [LEVEL...] prints them as
 * data/journey/levels.txt holds them. docs/contributing/levels.md explains the plan. */

#include "games/link/board/llk-link-marks.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/board/llk-link-path.h"
#include "games/link/deal/llk-link-rating.h"
#include "games/link/formats/llk-link-file.h"
#include "games/link/formats/llk-link-moves-file.h"
#include "games/link/solve/llk-link-computer-pace.h"
#include "games/link/solve/llk-link-playout.h"
#include "games/link/solve/llk-link-solver.h"

#include <math.h>
#include <stdlib.h>

#define QUICK_PLAYOUTS 200
#define SURE_PLAYOUTS 4000
#define BAND 0.03 /* on either side of the target */
#define MAX_STEPS 20000
#define STEPS_A_DEAL 2500
#define TEMPERATURE 0.01
#define FLAW_COST 0.15
#define LEAST_OPENINGS 3
#define SOLVER_NODES 10000000
#define PAR_GAMES 64
#define PAR_STEP_S 5

typedef struct
{
  LlkOptions *targets;
  LlkLinkField *shape;
  gboolean is_placed; /* the drawing gives the kinds too */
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
  g_printerr ("Level %d %s\n", get_target (plan, "level", 0), why);
  exit (EXIT_FAILURE);
}

static void
read_cell (Plan *plan, LlkCell cell, char symbol)
{
  const int fuse = g_ascii_isdigit (symbol) ? symbol - '0' : get_target (plan, "fuse", 0);
  LlkLinkKind *kind = &plan->shape->kinds[llk_link_field_index (plan->shape, cell)];
  LlkLinkMark mark = 0;

  *kind = g_ascii_islower (symbol) ? symbol - 'a' + 1 : 1;
  plan->is_placed |= g_ascii_islower (symbol);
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
  g_autoptr (LlkLinkField) moved = NULL;

  for (char **word = words; *word != NULL; word++)
    {
      g_auto (GStrv) parts = g_strsplit (*word, "=", 2);

      llk_options_set (plan.targets, parts[0], parts[1] != NULL ? parts[1] : "true");
    }
  if (!llk_link_rule_from_id (llk_options_get (plan.targets, "rule", "still"), &plan.shape->rule))
    give_up (&plan, "has an unknown rule");
  plan.shape->outside = !llk_options_is (plan.targets, "closed", "true");
  for (int row = 0; row < plan.shape->height; row++)
    {
      if (strlen (lines[row + 1]) != strlen (lines[1]))
        give_up (&plan, "has rows of different lengths");
      for (int column = 0; column < plan.shape->width; column++)
        read_cell (&plan, LLK_CELL (column, row), lines[row + 1][column]);
    }

  moved = llk_link_field_copy (plan.shape);
  llk_link_field_move (moved);
  if (memcmp (moved->kinds, plan.shape->kinds, sizeof (LlkLinkKind) * moved->width * moved->height) != 0)
    give_up (&plan, "would fall apart at its first move");
  return plan;
}

/* Whether a key or a fuse can be taken within @n_moves. */
static gboolean
is_shallow (const LlkLinkField *field, int n_moves)
{
  g_autoptr (GArray) moves = n_moves > 0 && field->marks != NULL ? llk_link_list_moves (field) : NULL;

  for (guint i = 0; moves != NULL && i < moves->len; i++)
    {
      const LlkLinkPair pair = g_array_index (moves, LlkLinkPair, i);
      g_autoptr (LlkLinkField) after = llk_link_field_copy (field);

      llk_link_field_remove (after, pair);
      if ((llk_link_field_get_mark (field, pair.from) | llk_link_field_get_mark (field, pair.to)) != 0
          || is_shallow (after, n_moves - 1))
        return TRUE;
    }
  return FALSE;
}

static int
count_flaws (const Plan *plan, const LlkLinkField *field)
{
  g_autoptr (GArray) openings = llk_link_list_moves (field);

  return (openings->len < LEAST_OPENINGS) + !llk_link_looks_random (field)
         + is_shallow (field, get_target (plan, "deep", 2) - 1);
}

/* How far careless play is from the target. Where it always or never wins, how far it gets still shows the
 * way. */
static double
measure_miss (const Plan *plan, const LlkLinkField *field, int n_playouts)
{
  g_autoptr (LlkLinkPlayer) player = llk_link_player_new (field);
  LlkRandom random = llk_random_seeded (n_playouts);
  double n_wins = 0;
  double n_moves = 0;

  for (int i = 0; i < n_playouts; i++)
    {
      const LlkLinkPlayout playout = llk_link_player_play (player, &random);

      n_wins += playout.won;
      n_moves += playout.n_moves;
    }
  return fabs (n_wins / n_playouts - get_target (plan, "wins", 0) / 100.0)
         + (n_wins > 0 ? 0 : 1 + BAND - 2 * n_moves / n_playouts / llk_link_field_count_tiles (field));
}

static void
swap_two (LlkLinkField *field, LlkRandom *random)
{
  LlkLinkKind *one;
  LlkLinkKind *other;
  LlkLinkKind kind;

  do
    {
      one = &field->kinds[llk_random_below (random, field->width * field->height)];
      other = &field->kinds[llk_random_below (random, field->width * field->height)];
    }
  while (!llk_link_is_tile (*one) || !llk_link_is_tile (*other) || *one == *other);
  kind = *one;
  *one = *other;
  *other = kind;
}

/* Anneals the placement, from a fresh deal now and then. */
static LlkLinkField *
place (const Plan *plan, LlkRandom *random)
{
  const int n_kinds = get_target (plan, "kinds", (int) (llk_link_field_count_tiles (plan->shape) + 2) / 4);
  const double band = get_target (plan, "wins", 0) == 100 ? 0 : BAND;
  g_autoptr (LlkLinkField) field = NULL;
  double cost = 0;

  for (int step = 0; step < MAX_STEPS; step++)
    {
      const gboolean is_fresh = step % STEPS_A_DEAL == 0;
      g_autoptr (LlkLinkField) next = llk_link_field_copy (is_fresh ? plan->shape : field);
      g_autoptr (GArray) line = is_fresh ? llk_link_deal (next, n_kinds, NULL, random, NULL, NULL) : NULL;
      double next_cost;

      if (is_fresh && line == NULL)
        give_up (plan, "cannot be dealt");
      if (!is_fresh)
        swap_two (next, random);
      next_cost = FLAW_COST * count_flaws (plan, next) + measure_miss (plan, next, QUICK_PLAYOUTS);
      if (next_cost <= band && measure_miss (plan, next, SURE_PLAYOUTS) <= band)
        return g_steal_pointer (&next);
      if (is_fresh || next_cost < cost - TEMPERATURE * log ((llk_random_below (random, 1000) + 1) / 1000.0))
        {
          g_clear_pointer (&field, llk_link_field_free);
          field = g_steal_pointer (&next);
          cost = next_cost;
        }
    }
  give_up (plan, "never came within its band");
}

/* The steady player's mean time in games that it wins, rounded up. */
static int
measure_par (const LlkLinkField *field, LlkRandom *random)
{
  g_autoptr (LlkLinkPlayer) player = llk_link_player_new (field);
  gint64 ms = 0;

  for (int game = 0; game < PAR_GAMES; game++)
    {
      g_autoptr (LlkLinkField) rest = llk_link_field_copy (field);
      g_autoptr (GArray) line = NULL;

      while (!llk_link_player_play (player, random).won)
        continue;
      line = llk_link_player_get_line (player);
      for (guint i = 0; i < line->len; i++)
        {
          ms += llk_link_pace_time_move (rest, LLK_LINK_SKILL_STEADY, random);
          llk_link_field_remove (rest, g_array_index (line, LlkLinkPair, i));
        }
    }
  return (int) (ms / PAR_GAMES / 1000 / PAR_STEP_S + 1) * PAR_STEP_S;
}

static void
make_level (const Plan *plan)
{
  const int level = get_target (plan, "level", 0);
  LlkRandom random = llk_random_seeded (get_target (plan, "seed", level));
  g_autoptr (LlkLinkField) field =
      plan->is_placed ? llk_link_field_copy (plan->shape) : place (plan, &random);
  LlkBudget budget = llk_budget_of_nodes (SOLVER_NODES);
  g_autoptr (GArray) line = NULL;
  g_autofree char *board = llk_link_field_to_text (field, NULL);
  g_autofree char *moves = NULL;

  if (llk_link_solve (field, 0, &budget, &line) != LLK_VERDICT_WINNABLE)
    give_up (plan, "was not proved winnable");
  moves = llk_link_moves_to_text (line);
  g_print ("level %d par %d\n%smoves\n%s\n", level, measure_par (field, &random), board, moves);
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
