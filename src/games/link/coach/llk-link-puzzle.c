#include "games/link/coach/llk-link-puzzle.h"

#include "games/link/board/llk-link-movement.h"
#include "games/link/board/llk-link-path.h"
#include "games/link/coach/llk-link-exhaustive-search.h"
#include "games/link/deal/llk-link-deal-marks.h"
#include "games/link/deal/llk-link-deal.h"
#include "games/link/solve/llk-link-solver.h"

#include <glib/gi18n.h>

#define LEAST_PAIRS 3
#define NODES 20000
#define SWAPS_A_SHAPE 400
#define ONE_IN_MARKED 3
#define ONE_IN_FALLING 4

/* Penalties, which measure how far a board is from being a puzzle of its grade. */
#define MOVE_PENALTY 16
#define LOSS_PENALTY 40

const LlkLinkGrade llk_link_grades[LLK_LINK_N_GRADES] = {
  { "easy", NC_ ("puzzle", "Easy"), 5, 4, 6, 1, 3 },
  { "medium", NC_ ("puzzle", "Medium"), 6, 4, 8, 4, 7 },
  { "hard", NC_ ("puzzle", "Hard"), 6, 5, 9, 8, 14 },
};

const LlkLinkGrade *
llk_link_grade_find (const char *id)
{
  for (int i = 0; i < LLK_LINK_N_GRADES; i++)
    if (g_strcmp0 (id, llk_link_grades[i].id) == 0)
      return &llk_link_grades[i];
  return NULL;
}

static LlkLinkField *
play (const LlkLinkField *field, const GArray *moves, guint index)
{
  LlkLinkField *after = llk_link_field_copy (field);

  llk_link_field_remove (after, g_array_index (moves, LlkLinkPair, index));
  return after;
}

/* How far the depth is from the grade's. */
static guint
measure_depth_error (const LlkLinkField *field, const GArray *moves, guint right, const LlkLinkGrade *grade)
{
  guint depth = 0;

  for (guint i = 0; i < moves->len; i++)
    {
      g_autoptr (LlkLinkField) after = i != right ? play (field, moves, i) : NULL;
      LlkBudget budget = llk_budget_of_nodes (NODES);
      g_auto (LlkLinkContinuations) ways =
          after != NULL ? llk_link_continuations_walk (after, &budget) : (LlkLinkContinuations){ 0 };

      if (after != NULL && !ways.is_complete)
        return MOVE_PENALTY;
      depth = MAX (depth, after != NULL ? ways.longest->len / 2 : 0);
    }
  return MAX (depth, grade->least_depth) - MIN (depth, grade->most_depth);
}

/* The board's total penalty, which is 0 for a puzzle of @grade. It stops counting beyond @limit. */
static guint
get_penalty (const LlkLinkField *field, const LlkLinkGrade *grade, guint limit)
{
  g_autoptr (GArray) moves = llk_link_list_moves (field);
  guint penalty = MOVE_PENALTY * (LEAST_PAIRS - MIN (moves->len, LEAST_PAIRS));
  guint right = G_MAXUINT;

  for (guint i = 0; i < moves->len && penalty <= limit; i++)
    {
      g_autoptr (LlkLinkField) after = play (field, moves, i);
      LlkBudget budget = llk_budget_of_nodes (NODES);
      const LlkVerdict verdict = llk_link_solve (after, 0, &budget, NULL);

      if (verdict == LLK_VERDICT_WINNABLE && right == G_MAXUINT)
        right = i;
      else if (verdict != LLK_VERDICT_LOST)
        penalty += MOVE_PENALTY;
    }
  if (right == G_MAXUINT)
    return penalty + LOSS_PENALTY;
  return penalty > 0 ? penalty : measure_depth_error (field, moves, right, grade);
}

static LlkLinkField *
make_board (const LlkLinkGrade *grade, LlkLinkPuzzleBans bans, LlkRandom *random)
{
  static const LlkLinkMark marks[] = { LLK_LINK_ICE, LLK_LINK_LOCK, LLK_LINK_FUSE };
  const LlkBudget unlimited = llk_budget_of_nodes (G_MAXINT64);
  const int n_cells = grade->width * grade->height;
  const gboolean falls = llk_random_below (random, ONE_IN_FALLING) == 0 && !bans.falling;
  LlkLinkField *field =
      llk_link_shape_new (grade->width, grade->height, falls ? LLK_LINK_RULE_DOWN : LLK_LINK_RULE_STILL);
  LlkLinkMark mark = 0;

  if (llk_random_below (random, ONE_IN_MARKED) == 0)
    mark = marks[llk_random_below (random, G_N_ELEMENTS (marks))] & ~bans.marks;
  if (mark != 0)
    llk_link_scatter_marks (field, mark, random, &unlimited);
  for (int i = 0; i < n_cells; i++)
    field->kinds[i] = (LlkLinkKind) (1 + i / 2 % grade->n_kinds);
  llk_random_shuffle (random, field->kinds, n_cells, sizeof *field->kinds);
  return field;
}

/* Swaps two tiles at a time, and keeps each swap that makes the board no worse. Returns whether it became a
 * puzzle. */
static gboolean
refine (LlkLinkField *field, const LlkLinkGrade *grade, LlkRandom *random)
{
  guint penalty = get_penalty (field, grade, G_MAXUINT);

  for (int i = 0; i < SWAPS_A_SHAPE && penalty > 0; i++)
    {
      LlkLinkKind *one = &field->kinds[llk_random_below (random, field->width * field->height)];
      LlkLinkKind *other = &field->kinds[llk_random_below (random, field->width * field->height)];
      const LlkLinkKind kinds[] = { *one, *other };
      guint now;

      *one = kinds[1];
      *other = kinds[0];
      now = kinds[0] != kinds[1] ? get_penalty (field, grade, penalty) : penalty;
      if (now > penalty)
        {
          *one = kinds[0];
          *other = kinds[1];
        }
      else
        penalty = now;
    }
  return penalty == 0;
}

LlkLinkField *
llk_link_puzzle_make (const LlkLinkGrade *grade, LlkLinkPuzzleBans bans, guint64 seed, LlkBudget *budget,
                      GArray **line)
{
  LlkRandom random = llk_random_seeded (seed);

  while (budget == NULL || llk_budget_check (budget))
    {
      g_autoptr (LlkLinkField) field = make_board (grade, bans, &random);
      LlkBudget unlimited = llk_budget_of_nodes (G_MAXINT64);

      if (refine (field, grade, &random)
          && llk_link_solve (field, 0, &unlimited, line) == LLK_VERDICT_WINNABLE)
        return g_steal_pointer (&field);
    }
  return NULL;
}
