#include "games/mines/deal/llk-mines-deal-solver.h"

/* Two numbers share neighbours up to this far apart. A margin of this width avoids all bounds checks. */
#define REACH 2
#define N_PARTNERS 24

/* Direction 7 - k is the opposite of direction k. */
static const LlkCell directions[8] = { { -1, -1 }, { 0, -1 }, { 1, -1 }, { -1, 0 },
                                       { 1, 0 },   { -1, 1 }, { 0, 1 },  { 1, 1 } };

typedef enum
{
  CELL_MINE = 1 << 0,
  CELL_KNOWN = 1 << 1,
  CELL_OPEN = 1 << 2,
  CELL_IN_SINGLES = 1 << 3,
  CELL_IN_PAIRS = 1 << 4,
  CELL_IN_FRONTIER = 1 << 5,
} CellFlags;

typedef struct
{
  guint8 flags;
  guint8 unknown; /* a bit for each direction in which the neighbour is unknown */
  guint8 need;    /* the mines among those */
} Cell;

typedef struct
{
  int offset;
  guint8 own;   /* the directions from a cell that its partner does not touch */
  guint8 other; /* and the reverse */
} Partner;

typedef struct
{
  int *cells;
  int length;
} Stack;

struct LlkMinesDealSolver
{
  int stride;
  int n_cells;
  Cell *cells;
  int offsets[8];
  Partner partners[N_PARTNERS];
  Stack singles;  /* numbers that settle all their neighbours */
  Stack pairs;    /* numbers that changed since they were compared with their partners */
  Stack frontier; /* cells that were unknown when a neighbour became known */
  int n_unknown;
  int n_unknown_mines;
  gint64 steps;
};

#define BITS_2(n) (n), (n) + 1, (n) + 1, (n) + 2
#define BITS_4(n) BITS_2 (n), BITS_2 ((n) + 1), BITS_2 ((n) + 1), BITS_2 ((n) + 2)
#define BITS_6(n) BITS_4 (n), BITS_4 ((n) + 1), BITS_4 ((n) + 1), BITS_4 ((n) + 2)

static const guint8 n_bits[256] = { BITS_6 (0), BITS_6 (1), BITS_6 (1), BITS_6 (2) };

static guint8
list_apart (int across, int down)
{
  guint8 mask = 0;

  for (int k = 0; k < 8; k++)
    if (ABS (directions[k].column - across) > 1 || ABS (directions[k].row - down) > 1)
      mask |= 1 << k;
  return mask;
}

LlkMinesDealSolver *
llk_mines_deal_solver_new (int width, int height)
{
  LlkMinesDealSolver *solver = g_new0 (LlkMinesDealSolver, 1);
  int n = 0;

  solver->stride = width + 2 * REACH;
  solver->n_cells = solver->stride * (height + 2 * REACH);
  solver->cells = g_new (Cell, solver->n_cells);
  solver->singles.cells = g_new (int, solver->n_cells);
  solver->pairs.cells = g_new (int, solver->n_cells);
  solver->frontier.cells = g_new (int, solver->n_cells);
  for (int k = 0; k < 8; k++)
    solver->offsets[k] = directions[k].row * solver->stride + directions[k].column;
  for (int down = -REACH; down <= REACH; down++)
    for (int across = -REACH; across <= REACH; across++)
      if (across != 0 || down != 0)
        solver->partners[n++] = (Partner){ down * solver->stride + across, list_apart (across, down),
                                           list_apart (-across, -down) };
  return solver;
}

void
llk_mines_deal_solver_free (LlkMinesDealSolver *solver)
{
  g_free (solver->cells);
  g_free (solver->singles.cells);
  g_free (solver->pairs.cells);
  g_free (solver->frontier.cells);
  g_free (solver);
}

static inline int
locate (const LlkMinesDealSolver *solver, LlkCell cell)
{
  return (cell.row + REACH) * solver->stride + cell.column + REACH;
}

static inline void
push_once (Stack *stack, Cell *cell, int index, CellFlags flag)
{
  if (cell->flags & flag)
    return;
  cell->flags |= flag;
  stack->cells[stack->length++] = index;
}

static inline gboolean
is_clue (const Cell *cell)
{
  return (cell->flags & CELL_OPEN) && cell->unknown != 0;
}

static inline gboolean
settles_all (const Cell *cell)
{
  return cell->need == 0 || cell->need == n_bits[cell->unknown];
}

static inline void
revisit (LlkMinesDealSolver *solver, int index)
{
  Cell *cell = &solver->cells[index];

  if (!is_clue (cell))
    return;
  if (settles_all (cell))
    push_once (&solver->singles, cell, index, CELL_IN_SINGLES);
  else
    push_once (&solver->pairs, cell, index, CELL_IN_PAIRS);
}

/* Marks a cell as known. The caller has proved what it holds, so its mine flag may be read. */
static void
learn (LlkMinesDealSolver *solver, int index)
{
  const int mine = solver->cells[index].flags & CELL_MINE;

  solver->cells[index].flags |= mine ? CELL_KNOWN : CELL_KNOWN | CELL_OPEN;
  solver->n_unknown--;
  solver->n_unknown_mines -= mine;
  for (int k = 0; k < 8; k++)
    {
      const int at = index + solver->offsets[k];
      Cell *neighbor = &solver->cells[at];

      neighbor->unknown &= ~(0x80 >> k);
      neighbor->need -= mine;
      if (neighbor->flags & CELL_KNOWN)
        revisit (solver, at);
      else
        push_once (&solver->frontier, neighbor, at, CELL_IN_FRONTIER);
    }
  revisit (solver, index);
  solver->steps++;
}

static void
learn_around (LlkMinesDealSolver *solver, int index, guint mask)
{
  for (; mask != 0; mask &= mask - 1)
    learn (solver, index + solver->offsets[n_bits[(mask - 1) & ~mask]]);
}

/* If one number exceeds another by as many cells as it has to itself, those are mines, and the cells that the
 * other has to itself are safe. */
static void
compare_with_partners (LlkMinesDealSolver *solver, int index)
{
  const Cell *cell = &solver->cells[index];

  solver->steps++;
  for (const Partner *partner = solver->partners; partner < solver->partners + N_PARTNERS; partner++)
    {
      const Cell *other = cell + partner->offset;
      const guint own = cell->unknown & partner->own;
      const guint others = other->unknown & partner->other;
      const int excess = cell->need - other->need;

      if (is_clue (other) && (excess == n_bits[own] || -excess == n_bits[others]) && (own | others) != 0)
        {
          learn_around (solver, index, own);
          learn_around (solver, index + partner->offset, others);
          revisit (solver, index);
          return;
        }
    }
}

void
llk_mines_deal_solver_begin (LlkMinesDealSolver *solver, const LlkMinesBoard *board, LlkCell start)
{
  for (int i = 0; i < solver->n_cells; i++)
    solver->cells[i] = (Cell){ .flags = CELL_KNOWN };
  solver->singles.length = solver->pairs.length = solver->frontier.length = 0;
  solver->n_unknown = board->width * board->height;
  solver->n_unknown_mines = 0;
  solver->steps += solver->n_unknown / 8;

  for (int row = 0; row < board->height; row++)
    for (int column = 0; column < board->width; column++)
      {
        Cell *cell = &solver->cells[locate (solver, LLK_CELL (column, row))];
        const guint outside =
            (row == 0 ? list_apart (0, 1) : 0) | (row == board->height - 1 ? list_apart (0, -1) : 0)
            | (column == 0 ? list_apart (1, 0) : 0) | (column == board->width - 1 ? list_apart (-1, 0) : 0);

        cell->flags = 0;
        cell->unknown = (guint8) ~outside;
        if (board->cells[row * board->width + column] != LLK_MINES_MINE)
          continue;
        cell->flags = CELL_MINE;
        solver->n_unknown_mines++;
        for (int k = 0; k < 8; k++)
          cell[solver->offsets[k]].need++;
      }
  learn (solver, locate (solver, start));
}

gboolean
llk_mines_deal_solver_run (LlkMinesDealSolver *solver)
{
  while (solver->singles.length > 0 || solver->pairs.length > 0)
    {
      const gboolean single = solver->singles.length > 0;
      Stack *stack = single ? &solver->singles : &solver->pairs;
      const int index = stack->cells[--stack->length];
      Cell *cell = &solver->cells[index];

      if (is_clue (cell) && settles_all (cell))
        learn_around (solver, index, cell->unknown);
      cell->flags &= ~(single ? CELL_IN_SINGLES : CELL_IN_PAIRS);
      if (is_clue (cell))
        compare_with_partners (solver, index);
    }
  return solver->n_unknown_mines == 0 || solver->n_unknown_mines == solver->n_unknown;
}

LlkCell
llk_mines_deal_solver_pick_frontier (LlkMinesDealSolver *solver, LlkRandom *random)
{
  Stack *frontier = &solver->frontier;

  for (;;)
    {
      const guint32 pick = llk_random_below (random, frontier->length);
      const int index = frontier->cells[pick];

      if (!(solver->cells[index].flags & CELL_KNOWN))
        return LLK_CELL (index % solver->stride - REACH, index / solver->stride - REACH);
      frontier->cells[pick] = frontier->cells[--frontier->length];
    }
}

gboolean
llk_mines_deal_solver_knows (const LlkMinesDealSolver *solver, LlkCell cell)
{
  return (solver->cells[locate (solver, cell)].flags & CELL_KNOWN) != 0;
}

void
llk_mines_deal_solver_flip (LlkMinesDealSolver *solver, LlkCell cell)
{
  const int index = locate (solver, cell);
  Cell *flipped = &solver->cells[index];
  const int change = flipped->flags & CELL_MINE ? -1 : 1;

  solver->steps++;
  flipped->flags ^= CELL_MINE;
  if (flipped->flags & CELL_KNOWN)
    {
      flipped->flags ^= CELL_OPEN;
      revisit (solver, index);
      return;
    }
  solver->n_unknown_mines += change;
  for (int k = 0; k < 8; k++)
    {
      flipped[solver->offsets[k]].need += change;
      revisit (solver, index + solver->offsets[k]);
    }
}

gint64
llk_mines_deal_solver_take_steps (LlkMinesDealSolver *solver)
{
  const gint64 steps = solver->steps;

  solver->steps = 0;
  return steps;
}
