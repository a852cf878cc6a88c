#pragma once

#include "core/llk-cell.h"

/* Moves, and the lists of numbers that they and deals carry. */

#define LLK_MOVE_MAX_ARGS 4

/* A deal, or the result of a shuffle: guint32 whose meaning belongs to the game. Never changed once shared.
 */
typedef GArray LlkNumbers;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkNumbers, g_array_unref)

static inline LlkNumbers *
llk_numbers_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (guint32));
}

static inline void
llk_numbers_add (LlkNumbers *numbers, guint32 number)
{
  g_array_append_val (numbers, number);
}

static inline guint32
llk_numbers_get (const LlkNumbers *numbers, guint index)
{
  return g_array_index (numbers, guint32, index);
}

typedef enum
{
  LLK_HELP_NONE,
  LLK_HELP_HINT,
  LLK_HELP_SHUFFLE,
  LLK_HELP_UNDO,
  LLK_HELP_OTHER, /* such as a warning, or the odds */
} LlkHelp;

/* One kind of move in a game. Lists of them end with a NULL name. */
typedef struct
{
  const char *name;
  guint n_args;
  gboolean aside; /* a hint or the game's own doing: not counted, and undone with the move before it */
  LlkHelp help;
  guint version; /* of the first format of saves that has it; 0 if they all do */
} LlkVerb;

typedef struct
{
  guint verb;                  /* an index into the game's verbs */
  int args[LLK_MOVE_MAX_ARGS]; /* cells count from 1, as in files */
  LlkNumbers *data;            /* a random or computed result, such as a shuffle; or NULL */
} LlkMove;

/* The cell in the two arguments from @first. Any number below 1 gives a cell off the board. */
static inline LlkCell
llk_move_get_cell (const LlkMove *move, guint first)
{
  return LLK_CELL (MAX (move->args[first], 0) - 1, MAX (move->args[first + 1], 0) - 1);
}

static inline LlkMove
llk_move_copy (const LlkMove *move)
{
  LlkMove copy = *move;

  if (copy.data != NULL)
    g_array_ref (copy.data);
  return copy;
}

static inline void
llk_move_clear (LlkMove *move)
{
  g_clear_pointer (&move->data, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LlkMove, llk_move_clear)
