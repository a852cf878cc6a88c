#include "games/mines/solve/llk-mines-odds.h"

#include "core/llk-random.h"

#define MAX_CELLS 64
#define MAX_NODES 400000
#define MEMO_SIZE 8192

typedef struct
{
  guint64 hash;
  int n_wins;
} Memo;

/* A number beside undecided cells, or the total. Sets of those cells are bit masks. */
typedef struct
{
  guint64 cells;
  int n_mines;
} Constraint;

typedef struct
{
  int cell;
  int n_safe;
} Guess;

typedef struct
{
  LlkBudget *budget;
  int nodes;
  int n_cells;
  int cells[MAX_CELLS];
  guint64 around[MAX_CELLS];
  int n_constraints;
  Constraint constraints[8 * MAX_CELLS + 1];
  int n_layouts;
  guint8 faces[MAX_CELLS]
              [LLK_MINES_ENDGAME_MAX_LAYOUTS]; /* what a cell shows in a layout, less proved mines */
  guint64 hashes[LLK_MINES_ENDGAME_MAX_LAYOUTS];
  Memo memo[MEMO_SIZE];
} Endgame;

static gboolean
spend (Endgame *self, int nodes)
{
  self->nodes -= nodes;
  if (!llk_budget_spend (self->budget, 1))
    self->nodes = -1;
  return self->nodes >= 0;
}

static gboolean
touches_number (const LlkMinesPosition *position, int index)
{
  int neighbors[8];

  for (int k = llk_mines_map_list_neighbors (position, index, neighbors); k-- > 0;)
    if (position->cells[neighbors[k]] != LLK_MINES_COVERED)
      return TRUE;
  return FALSE;
}

static gboolean
describe (Endgame *self, const LlkMinesPosition *position, const double *odds)
{
  const int size = position->width * position->height;
  g_autofree guint64 *bits = g_new0 (guint64, size);
  Constraint total = { 0, (int) position->n_mines };

  /* Cells beside numbers come first, so that wrong layouts fail early. */
  for (int interior = 0; interior < 2; interior++)
    for (int i = 0; i < size; i++)
      if (odds[i] > 0 && odds[i] < 1 && touches_number (position, i) != interior)
        {
          if (self->n_cells == MAX_CELLS)
            return FALSE;
          bits[i] = (guint64) 1 << self->n_cells;
          self->cells[self->n_cells++] = i;
        }
  for (int i = 0; i < size; i++)
    {
      Constraint constraint = { 0, position->cells[i] };
      int neighbors[8];

      for (int k = llk_mines_map_list_neighbors (position, i, neighbors); k-- > 0;)
        {
          constraint.cells |= bits[neighbors[k]];
          constraint.n_mines -= odds[neighbors[k]] == 1;
        }
      if (bits[i] != 0)
        self->around[__builtin_ctzll (bits[i])] = constraint.cells;
      else if (position->cells[i] != LLK_MINES_COVERED && constraint.cells != 0)
        self->constraints[self->n_constraints++] = constraint;
      total.cells |= bits[i];
      total.n_mines -= odds[i] == 1;
    }
  self->constraints[self->n_constraints++] = total;
  return TRUE;
}

/* Lists the layouts that agree with @mines on the cells before @cell. */
static gboolean
list_layouts (Endgame *self, int cell, guint64 mines)
{
  const guint64 later = cell < MAX_CELLS ? G_MAXUINT64 << cell : 0;
  const guint64 newest = cell > 0 ? (guint64) 1 << (cell - 1) : 0;
  LlkRandom random = llk_random_seeded (self->n_layouts);

  for (int i = 0; i < self->n_constraints; i++)
    if (self->constraints[i].cells & newest)
      {
        const int lack =
            self->constraints[i].n_mines - __builtin_popcountll (self->constraints[i].cells & mines);

        if (lack < 0 || lack > __builtin_popcountll (self->constraints[i].cells & later))
          return TRUE;
      }
  if (cell < self->n_cells)
    return spend (self, 1) && list_layouts (self, cell + 1, mines)
           && list_layouts (self, cell + 1, mines | (guint64) 1 << cell);
  if (self->n_layouts == LLK_MINES_ENDGAME_MAX_LAYOUTS)
    return FALSE;
  for (int i = 0; i < self->n_cells; i++)
    self->faces[i][self->n_layouts] =
        mines >> i & 1 ? LLK_MINES_MINE : __builtin_popcountll (mines & self->around[i]);
  self->hashes[self->n_layouts++] = llk_random_next (&random);
  return TRUE;
}

/* Lists, safest first, the cells that can show more than one number. One that is surely safe is listed alone.
 */
static int
list_guesses (const Endgame *self, const guint16 *layouts, int n_layouts, Guess *guesses)
{
  int n_guesses = 0;

  for (int cell = 0; cell < self->n_cells; cell++)
    {
      guint seen = 0;
      int n_safe = 0;
      int at;

      for (int i = 0; i < n_layouts; i++)
        {
          seen |= 1U << self->faces[cell][layouts[i]];
          n_safe += self->faces[cell][layouts[i]] != LLK_MINES_MINE;
        }
      seen &= ~(1U << LLK_MINES_MINE);
      if ((seen & (seen - 1)) == 0)
        continue;
      if (n_safe == n_layouts)
        {
          guesses[0] = (Guess){ cell, n_safe };
          return 1;
        }
      for (at = n_guesses++; at > 0 && guesses[at - 1].n_safe < n_safe; at--)
        guesses[at] = guesses[at - 1];
      guesses[at] = (Guess){ cell, n_safe };
    }
  return n_guesses;
}

static int count_wins (Endgame *self, const guint16 *layouts, int n_layouts, int *best_cell);

/* The wins after @guess; it stops early, with no more than @to_beat, once that is out of reach. */
static int
try_guess (Endgame *self, const guint16 *layouts, int n_layouts, Guess guess, int to_beat)
{
  g_autofree guint16 *part = g_new (guint16, n_layouts);
  int n_wins = guess.n_safe;

  for (int face = 0, n_left = guess.n_safe; n_left > 0 && n_wins > to_beat; face++)
    {
      int size = 0;
      int unused;

      for (int i = 0; i < n_layouts; i++)
        if (self->faces[guess.cell][layouts[i]] == face)
          part[size++] = layouts[i];
      n_left -= size;
      if (size > 1)
        n_wins -= size - count_wins (self, part, size, &unused);
    }
  return n_wins;
}

static int
count_wins (Endgame *self, const guint16 *layouts, int n_layouts, int *best_cell)
{
  Guess guesses[MAX_CELLS];
  guint64 hash = 0;
  int n_guesses;
  int best = 0;

  for (int i = 0; i < n_layouts; i++)
    hash ^= self->hashes[layouts[i]];
  if (self->memo[hash % MEMO_SIZE].hash == hash)
    return self->memo[hash % MEMO_SIZE].n_wins;
  if (!spend (self, n_layouts))
    return n_layouts;

  n_guesses = list_guesses (self, layouts, n_layouts, guesses);
  for (int i = 0; i < n_guesses && guesses[i].n_safe > best; i++)
    {
      const int n_wins = try_guess (self, layouts, n_layouts, guesses[i], best);

      if (n_wins > best)
        {
          best = n_wins;
          *best_cell = self->cells[guesses[i].cell];
        }
    }
  /* When no guess reveals anything, exactly one layout is won. */
  best = MAX (best, 1);
  self->memo[hash % MEMO_SIZE] = (Memo){ hash, best };
  return best;
}

int
llk_mines_search_endgame (const LlkMinesPosition *position, const double *odds, LlkBudget *budget)
{
  g_autofree Endgame *self = g_new0 (Endgame, 1);
  guint16 layouts[LLK_MINES_ENDGAME_MAX_LAYOUTS];
  int best = -1;

  self->budget = budget;
  self->nodes = MAX_NODES;
  if (!describe (self, position, odds) || !list_layouts (self, 0, 0))
    return -1;
  for (int i = 0; i < self->n_layouts; i++)
    layouts[i] = (guint16) i;
  count_wins (self, layouts, self->n_layouts, &best);
  return self->nodes >= 0 ? best : -1;
}
