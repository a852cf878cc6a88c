#pragma once

#include "core/llk-budget.h"
#include "games/link/board/llk-link-field.h"

/* Generates puzzles: small boards on which only one first move wins. */

/* The grade of a position from the player's own games. */
#define LLK_LINK_GRADE_OWN "own"

/* A puzzle's depth is the most moves that can follow a wrong first one before the board is stuck. */
typedef struct
{
  const char *id;
  const char *title; /* marked for translation */
  int width;
  int height;
  guint n_kinds;
  guint least_depth;
  guint most_depth;
} LlkLinkGrade;

#define LLK_LINK_N_GRADES 3

extern const LlkLinkGrade llk_link_grades[LLK_LINK_N_GRADES];

/* What a puzzle must be made without. */
typedef struct
{
  LlkLinkMark marks;
  gboolean falling;
} LlkLinkPuzzleBans;

/* Returns NULL for an unknown id. */
const LlkLinkGrade *llk_link_grade_find (const char *id);

/* A board with at least three pairs, of which just one keeps it winnable. @line gets the winning moves.
 * @budget, which may be NULL, can only make it fail. */
LlkLinkField *llk_link_puzzle_make (const LlkLinkGrade *grade, LlkLinkPuzzleBans bans, guint64 seed,
                                    LlkBudget *budget, GArray **line);
