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
  LlkMinesDealSolver *sweep = g_new0 (LlkMinesDealSolver, 1);
  int n = 0;

  sweep->stride = width + 2 * REACH;
  sweep->n_cells = sweep->stride * (height + 2 * REACH);
  sweep->cells = g_new (Cell, sweep->n_cells);
  sweep->singles.cells = g_new (int, sweep->n_cells);
  sweep->pairs.cells = g_new (int, sweep->n_cells);
  sweep->frontier.cells = g_new (int, sweep->n_cells);
  for (int k = 0; k < 8; k++)
    sweep->offsets[k] = directions[k].row * sweep->stride + directions[k].column;
  for (int down = -REACH; down <= REACH; down++)
    for (int across = -REACH; across <= REACH; across++)
      if (across != 0 || down != 0)
        sweep->partners[n++] = (Partner){ down * sweep->stride + across, list_apart (across, down),
                                          list_apart (-across, -down) };
  return sweep;
}

void
llk_mines_deal_solver_free (LlkMinesDealSolver *sweep)
{
  g_free (sweep->cells);
  g_free (sweep->singles.cells);
  g_free (sweep->pairs.cells);
  g_free (sweep->frontier.cells);
  g_free (sweep);
}

static inline int
locate (const LlkMinesDealSolver *sweep, LlkCell cell)
{
  return (cell.row + REACH) * sweep->stride + cell.column + REACH;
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
revisit (LlkMinesDealSolver *sweep, int index)
{
  Cell *cell = &sweep->cells[index];

  if (!is_clue (cell))
    return;
  if (settles_all (cell))
    push_once (&sweep->singles, cell, index, CELL_IN_SINGLES);
  else
    push_once (&sweep->pairs, cell, index, CELL_IN_PAIRS);
}

/* Marks a cell as known. The caller has proved what it holds, so its mine flag may be read. */
static void
learn (LlkMinesDealSolver *sweep, int index)
{
  const int mine = sweep->cells[index].flags & CELL_MINE;

  sweep->cells[index].flags |= mine ? CELL_KNOWN : CELL_KNOWN | CELL_OPEN;
  sweep->n_unknown--;
  sweep->n_unknown_mines -= mine;
  for (int k = 0; k < 8; k++)
    {
      const int at = index + sweep->offsets[k];
      Cell *neighbor = &sweep->cells[at];

      neighbor->unknown &= ~(0x80 >> k);
      neighbor->need -= mine;
      if (neighbor->flags & CELL_KNOWN)
        revisit (sweep, at);
      else
        push_once (&sweep->frontier, neighbor, at, CELL_IN_FRONTIER);
    }
  revisit (sweep, index);
  sweep->steps++;
}

static void
learn_around (LlkMinesDealSolver *sweep, int index, guint mask)
{
  for (; mask != 0; mask &= mask - 1)
    learn (sweep, index + sweep->offsets[n_bits[(mask - 1) & ~mask]]);
}

/* If one number exceeds another by as many cells as it has to itself, those are mines, and the cells that the
 * other has to itself are safe. */
static void
compare_with_partners (LlkMinesDealSolver *sweep, int index)
{
  const Cell *cell = &sweep->cells[index];

  sweep->steps++;
  for (const Partner *partner = sweep->partners; partner < sweep->partners + N_PARTNERS; partner++)
    {
      const Cell *other = cell + partner->offset;
      const guint own = cell->unknown & partner->own;
      const guint others = other->unknown & partner->other;
      const int excess = cell->need - other->need;

      if (is_clue (other) && (excess == n_bits[own] || -excess == n_bits[others]) && (own | others) != 0)
        {
          learn_around (sweep, index, own);
          learn_around (sweep, index + partner->offset, others);
          revisit (sweep, index);
          return;
        }
    }
}

void
llk_mines_deal_solver_begin (LlkMinesDealSolver *sweep, const LlkMinesBoard *board, LlkCell start)
{
  for (int i = 0; i < sweep->n_cells; i++)
    sweep->cells[i] = (Cell){ .flags = CELL_KNOWN };
  sweep->singles.length = sweep->pairs.length = sweep->frontier.length = 0;
  sweep->n_unknown = board->width * board->height;
  sweep->n_unknown_mines = 0;
  sweep->steps += sweep->n_unknown / 8;

  for (int row = 0; row < board->height; row++)
    for (int column = 0; column < board->width; column++)
      {
        Cell *cell = &sweep->cells[locate (sweep, LLK_CELL (column, row))];
        const guint outside =
            (row == 0 ? list_apart (0, 1) : 0) | (row == board->height - 1 ? list_apart (0, -1) : 0)
            | (column == 0 ? list_apart (1, 0) : 0) | (column == board->width - 1 ? list_apart (-1, 0) : 0);

        cell->flags = 0;
        cell->unknown = (guint8) ~outside;
        if (board->cells[row * board->width + column] != LLK_MINES_MINE)
          continue;
        cell->flags = CELL_MINE;
        sweep->n_unknown_mines++;
        for (int k = 0; k < 8; k++)
          cell[sweep->offsets[k]].need++;
      }
  learn (sweep, locate (sweep, start));
}

gboolean
llk_mines_deal_solver_run (LlkMinesDealSolver *sweep)
{
  while (sweep->singles.length > 0 || sweep->pairs.length > 0)
    {
      const gboolean single = sweep->singles.length > 0;
      Stack *stack = single ? &sweep->singles : &sweep->pairs;
      const int index = stack->cells[--stack->length];
      Cell *cell = &sweep->cells[index];

      if (is_clue (cell) && settles_all (cell))
        learn_around (sweep, index, cell->unknown);
      cell->flags &= ~(single ? CELL_IN_SINGLES : CELL_IN_PAIRS);
      if (is_clue (cell))
        compare_with_partners (sweep, index);
    }
  return sweep->n_unknown_mines == 0 || sweep->n_unknown_mines == sweep->n_unknown;
}

LlkCell
llk_mines_deal_solver_pick_frontier (LlkMinesDealSolver *sweep, LlkRandom *random)
{
  Stack *frontier = &sweep->frontier;

  for (;;)
    {
      const guint32 pick = llk_random_below (random, frontier->length);
      const int index = frontier->cells[pick];

      if (!(sweep->cells[index].flags & CELL_KNOWN))
        return LLK_CELL (index % sweep->stride - REACH, index / sweep->stride - REACH);
      frontier->cells[pick] = frontier->cells[--frontier->length];
    }
}

gboolean
llk_mines_deal_solver_knows (const LlkMinesDealSolver *sweep, LlkCell cell)
{
  return (sweep->cells[locate (sweep, cell)].flags & CELL_KNOWN) != 0;
}

void
llk_mines_deal_solver_flip (LlkMinesDealSolver *sweep, LlkCell cell)
{
  const int index = locate (sweep, cell);
  Cell *flipped = &sweep->cells[index];
  const int change = flipped->flags & CELL_MINE ? -1 : 1;

  sweep->steps++;
  flipped->flags ^= CELL_MINE;
  if (flipped->flags & CELL_KNOWN)
    {
      flipped->flags ^= CELL_OPEN;
      revisit (sweep, index);
      return;
    }
  sweep->n_unknown_mines += change;
  for (int k = 0; k < 8; k++)
    {
      flipped[sweep->offsets[k]].need += change;
      revisit (sweep, index + sweep->offsets[k]);
    }
}

gint64
llk_mines_deal_solver_take_steps (LlkMinesDealSolver *sweep)
{
  const gint64 steps = sweep->steps;

  sweep->steps = 0;
  return steps;
}
