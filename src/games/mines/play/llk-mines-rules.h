#pragma once

#include "core/llk-rules.h"
#include "games/mines/board/llk-mines-board.h"

/* The state and rules of Mines. */

#define LLK_MINES_NO_CELL (-1)

/* Each takes a cell. */
typedef enum
{
  LLK_MINES_VERB_OPEN, /* the data of the first is the mines */
  LLK_MINES_VERB_CHORD,
  LLK_MINES_VERB_MARK,  /* and an LlkMinesMark */
  LLK_MINES_VERB_HINT,  /* and an LlkMinesReason, and the chance of a mine in thousandths; the data is the
                           proof */
  LLK_MINES_VERB_CLICK, /* one that changes nothing, and is only counted */
  LLK_MINES_VERB_FLAG_AROUND, /* a number whose covered neighbours must all be mines */
} LlkMinesVerb;

typedef enum
{
  LLK_MINES_MARK_NONE,
  LLK_MINES_MARK_FLAG,
  LLK_MINES_MARK_QUESTION
} LlkMinesMark;

/* Why a hint holds. Saves hold these numbers, so they never change. */
typedef enum
{
  LLK_MINES_REASON_FIRST,   /* the first cell is always safe */
  LLK_MINES_REASON_SINGLE,  /* one number, given the mines that the others in the proof force */
  LLK_MINES_REASON_PAIR,    /* two numbers that share cells */
  LLK_MINES_REASON_SEVERAL, /* every way to satisfy these numbers agrees */
  LLK_MINES_REASON_TOTAL,   /* the same, with the total */
  LLK_MINES_REASON_GUESS,   /* nothing is provable, and this is the best chance */
  LLK_MINES_REASON_ROUGH,   /* the position is too large to count, so this is an estimate */
} LlkMinesReason;

typedef struct
{
  int cell; /* an index, or LLK_MINES_NO_CELL when there is no hint */
  LlkMinesReason reason;
  int permille;      /* the chance of a mine */
  LlkNumbers *proof; /* the indexes of the open numbers that prove it, the deciding ones first; or NULL */
} LlkMinesHint;

typedef struct
{
  LlkState parent;
  LlkMinesPosition
      *seen;            /* an opened mine stays covered here, so after a loss this is what was known before */
  LlkMinesBoard *board; /* NULL until the mines are laid */
  guint8 *marks;        /* LlkMinesMark for each cell */
  LlkStatus status;
  gboolean no_guess;
  gboolean assisted;
  int first; /* the first cell opened, or that must be; these two are indexes, or LLK_MINES_NO_CELL */
  int fatal;
  int last; /* where the latest click that opened cells was, or LLK_MINES_NO_CELL */
  guint n_open;
  guint n_flags;
  guint n_clicks;
  gboolean used_flags;
  gboolean flagged_around;
  LlkMinesHint hint;
} LlkMinesState;

#define LLK_MINES_VARIANT "flag-around"

extern const LlkRules llk_mines_rules;

static inline int
llk_mines_count_cells (const LlkMinesState *state)
{
  return state->seen->width * state->seen->height;
}

static inline gboolean
llk_mines_is_covered (const LlkMinesState *state, int index)
{
  return state->seen->cells[index] == LLK_MINES_COVERED;
}

static inline gboolean
llk_mines_can_open (const LlkMinesState *state, int index)
{
  return llk_mines_is_covered (state, index) && state->marks[index] != LLK_MINES_MARK_FLAG;
}

/* Whether the cell is a number with as many covered neighbours, of which some have no flag. */
static inline gboolean
llk_mines_can_flag_around (const LlkMinesState *state, int index)
{
  int neighbors[8];
  gboolean lacks_flag = FALSE;
  int n_covered = 0;

  for (int k = llk_mines_map_list_neighbors (state->seen, index, neighbors); k-- > 0;)
    {
      n_covered += llk_mines_is_covered (state, neighbors[k]);
      lacks_flag |= llk_mines_can_open (state, neighbors[k]);
    }
  return lacks_flag && n_covered == state->seen->cells[index];
}

static inline LlkMove
llk_mines_move_new (LlkMinesVerb verb, LlkCell cell, int argument)
{
  return (LlkMove){ verb, { cell.column + 1, cell.row + 1, argument }, NULL };
}
