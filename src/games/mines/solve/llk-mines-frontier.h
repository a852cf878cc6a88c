#pragma once

#include "core/llk-budget.h"
#include "games/mines/board/llk-mines-board.h"

/* Sorts a position's covered cells into groups, and orders the groups for counting. */

/* How many numbers may be partly counted at one time. */
#define LLK_MINES_N_SLOTS 64

/* What a cell is, when it belongs to no group. */
enum
{
  LLK_MINES_ROLE_SAFE = -1, /* open, or cleared by a single number */
  LLK_MINES_ROLE_MINE = -2,
  LLK_MINES_ROLE_INTERIOR = -3, /* it touches no number */
};

/* A number that a group touches. */
typedef struct
{
  gint16 cell;
  gint8 slot;  /* where a count keeps the mines that the number still lacks */
  gint8 fresh; /* the mines that it lacks if this is its first group, or else 0 */
  gint8 room;  /* its cells in later groups */
} LlkMinesConstraint;

/* Undecided cells that touch the same numbers, and so have the same odds. */
typedef struct
{
  int size;
  int n_constraints;
  gboolean last; /* of its component: no number joins it or an earlier group to a later one */
  LlkMinesConstraint constraints[8];
} LlkMinesGroup;

/* A position, made ready for counting. */
typedef struct
{
  int *roles;            /* for each cell, an index in groups or an LLK_MINES_ROLE */
  LlkMinesGroup *groups; /* in an order that leaves few numbers partly counted */
  int n_groups;
  int n_interior;
  int n_mines; /* left for the groups and the interior cells; negative if the total is too low */
  int culprit; /* a number that cannot be satisfied, or -1 */
} LlkMinesFrontier;

/* Returns FALSE if a number cannot be satisfied, or if the slots or the budget ran out. Clear @frontier
 * either way. */
gboolean llk_mines_frontier_init (LlkMinesFrontier *frontier, const LlkMinesPosition *position,
                                  LlkBudget *budget);
void llk_mines_frontier_clear (LlkMinesFrontier *frontier);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LlkMinesFrontier, llk_mines_frontier_clear)
