#include "games/mines/play/llk-mines-proof.h"

/* A proof of more numbers than this is not looked for. */
#define MAX_NUMBERS 256

static int
list_around (const LlkMinesPosition *position, int index, gboolean covered, int cells[8])
{
  const int n_neighbors = llk_mines_map_list_neighbors (position, index, cells);
  int n = 0;

  for (int k = 0; k < n_neighbors; k++)
    if ((position->cells[cells[k]] == LLK_MINES_COVERED) == covered)
      cells[n++] = cells[k];
  return n;
}

int
llk_mines_list_covered (const LlkMinesPosition *position, int index, int covered[8])
{
  return list_around (position, index, TRUE, covered);
}

int
llk_mines_measure_distance (const LlkMinesPosition *position, int cell, int near)
{
  const LlkCell a = llk_mines_map_cell (position, cell);
  const LlkCell b = near != LLK_MINES_NO_CELL ? llk_mines_map_cell (position, near) : a;

  return (a.column - b.column) * (a.column - b.column) + (a.row - b.row) * (a.row - b.row);
}

static gboolean
touches (const LlkMinesPosition *position, int a, int b)
{
  return llk_mines_measure_distance (position, a, b) <= 2;
}

static void
add_once (LlkNumbers *numbers, int index)
{
  for (guint i = 0; i < numbers->len; i++)
    if (llk_numbers_get (numbers, i) == (guint) index)
      return;
  llk_numbers_add (numbers, index);
}

typedef struct
{
  const LlkMinesPosition *position;
  int *forced_by; /* for each cell, a number whose covered cells are all mines; or LLK_MINES_NO_CELL */
  int near;
  LlkMinesHint best;
} SimpleSearch;

static void
offer (SimpleSearch *self, int cell, LlkMinesReason reason, LlkNumbers *proof)
{
  const LlkMinesHint *best = &self->best;

  if (best->proof != NULL
      && (proof->len > best->proof->len
          || (proof->len == best->proof->len
              && llk_mines_measure_distance (self->position, cell, self->near)
                     >= llk_mines_measure_distance (self->position, best->cell, self->near))))
    return;
  g_clear_pointer (&self->best.proof, g_array_unref);
  self->best = (LlkMinesHint){ cell, reason, 0, g_array_ref (proof) };
}

/* If the mines that @number must have, forced or shared with @helper, use it up, its other cells are safe.
 * @helper may be LLK_MINES_NO_CELL. */
static void
try_number (SimpleSearch *self, int number, int helper)
{
  const LlkMinesPosition *position = self->position;
  const gboolean is_pair = helper != LLK_MINES_NO_CELL;
  g_autoptr (LlkNumbers) proof = llk_numbers_new ();
  int cells[8];
  int n_safe = 0;
  int n_mines = is_pair ? position->cells[helper] : 0;

  llk_numbers_add (proof, number);
  if (is_pair)
    {
      llk_numbers_add (proof, helper);
      for (int k = llk_mines_list_covered (position, helper, cells); k-- > 0;)
        n_mines -= !touches (position, cells[k], number);
    }
  for (int k = 0, n = llk_mines_list_covered (position, number, cells); k < n; k++)
    {
      if (is_pair && touches (position, cells[k], helper))
        continue;
      if (self->forced_by[cells[k]] == LLK_MINES_NO_CELL)
        cells[n_safe++] = cells[k];
      else
        {
          add_once (proof, self->forced_by[cells[k]]);
          n_mines++;
        }
    }
  for (int k = 0; k < n_safe && n_mines == position->cells[number]; k++)
    offer (self, cells[k], is_pair ? LLK_MINES_REASON_PAIR : LLK_MINES_REASON_SINGLE, proof);
}

static void
try_pairs (SimpleSearch *self, int number)
{
  int cells[8];
  int helpers[8];

  for (int k = llk_mines_list_covered (self->position, number, cells); k-- > 0;)
    for (int h = list_around (self->position, cells[k], FALSE, helpers); h-- > 0;)
      if (helpers[h] != number)
        try_number (self, number, helpers[h]);
}

LlkMinesHint
llk_mines_find_simple_proof (const LlkMinesPosition *position, int near)
{
  const int n_cells = position->width * position->height;
  g_autofree int *forced_by = g_new (int, n_cells);
  SimpleSearch self = { position, forced_by, near, { .cell = LLK_MINES_NO_CELL } };
  int cells[8];

  for (int i = 0; i < n_cells; i++)
    forced_by[i] = LLK_MINES_NO_CELL;
  for (int i = 0; i < n_cells; i++)
    if (llk_mines_list_covered (position, i, cells) == position->cells[i])
      for (int k = 0; k < position->cells[i]; k++)
        forced_by[cells[k]] = i;

  for (int i = 0; i < n_cells; i++)
    if (position->cells[i] != LLK_MINES_COVERED)
      try_number (&self, i, LLK_MINES_NO_CELL);
  if (self.best.cell != LLK_MINES_NO_CELL)
    return self.best;
  for (int i = 0; i < n_cells; i++)
    if (position->cells[i] != LLK_MINES_COVERED)
      try_pairs (&self, i);
  return self.best;
}

typedef enum
{
  UNDECIDED,
  SAFE,
  MINE
} Guess;

typedef struct
{
  int value;
  int n_cells;
  int cells[8];
  gboolean is_ignored;
} Clue;

/* Looks for a way to satisfy some numbers with a mine in one cell. If there is none, they prove it safe. */
typedef struct
{
  Clue clues[MAX_NUMBERS];
  guint n_clues;
  guint8 *guesses;
  LlkBudget *budget;
} Search;

/* Returns FALSE if a number is violated. Otherwise sets @next to the most constrained cell, or to none when
 * the guesses touch no unfinished number: the real board satisfies all the others. */
static gboolean
choose_cell (const Search *self, int *next)
{
  int fewest = G_MAXINT;

  *next = LLK_MINES_NO_CELL;
  for (const Clue *clue = self->clues; clue < self->clues + self->n_clues; clue++)
    {
      int missing = clue->value;
      int n_free = 0;
      int cell = LLK_MINES_NO_CELL;
      int choices;

      if (clue->is_ignored)
        continue;
      for (int k = 0; k < clue->n_cells; k++)
        if (self->guesses[clue->cells[k]] == UNDECIDED)
          {
            cell = clue->cells[k];
            n_free++;
          }
        else
          missing -= self->guesses[clue->cells[k]] == MINE;
      if (missing < 0 || missing > n_free)
        return FALSE;
      choices = missing == 0 || missing == n_free ? 0 : n_free;
      if (n_free > 0 && n_free < clue->n_cells && choices < fewest)
        {
          fewest = choices;
          *next = cell;
        }
    }
  return TRUE;
}

/* When the budget runs out, nothing is proved. */
static gboolean
is_proved_safe (Search *self, int cell)
{
  int trail[MAX_NUMBERS * 8];
  int depth = 0;
  int next;
  gboolean proved = FALSE;

  self->guesses[cell] = MINE;
  while (!proved && llk_budget_spend (self->budget, self->n_clues))
    if (choose_cell (self, &next))
      {
        if (next == LLK_MINES_NO_CELL)
          break;
        trail[depth++] = next;
        self->guesses[next] = SAFE;
      }
    else
      {
        while (depth > 0 && self->guesses[trail[depth - 1]] == MINE)
          self->guesses[trail[--depth]] = UNDECIDED;
        proved = depth == 0;
        if (!proved)
          self->guesses[trail[depth - 1]] = MINE;
      }
  while (depth > 0)
    self->guesses[trail[--depth]] = UNDECIDED;
  return proved;
}

static void
add_numbers_around (const LlkMinesPosition *position, int cell, LlkNumbers *numbers)
{
  int around[8];

  for (int k = list_around (position, cell, FALSE, around); k-- > 0 && numbers->len < MAX_NUMBERS;)
    add_once (numbers, around[k]);
}

LlkNumbers *
llk_mines_prove_cell (const LlkMinesPosition *position, int cell, LlkBudget *budget)
{
  g_autofree guint8 *guesses = g_new0 (guint8, (gsize) position->width * position->height);
  g_autoptr (LlkNumbers) numbers = llk_numbers_new ();
  Search self = { .guesses = guesses, .budget = budget };

  /* Numbers are added in rings around the cell, until they prove it. */
  add_numbers_around (position, cell, numbers);
  do
    {
      const guint ring_end = numbers->len;

      if (self.n_clues == ring_end)
        return NULL;
      for (; self.n_clues < ring_end; self.n_clues++)
        {
          const int index = (int) llk_numbers_get (numbers, self.n_clues);
          Clue *clue = &self.clues[self.n_clues];

          clue->value = position->cells[index];
          clue->n_cells = llk_mines_list_covered (position, index, clue->cells);
          for (int k = 0; k < clue->n_cells; k++)
            add_numbers_around (position, clue->cells[k], numbers);
        }
    }
  while (!is_proved_safe (&self, cell));

  g_array_set_size (numbers, self.n_clues);
  for (guint i = self.n_clues; i-- > 0;)
    {
      self.clues[i].is_ignored = TRUE;
      self.clues[i].is_ignored = is_proved_safe (&self, cell);
      if (self.clues[i].is_ignored)
        g_array_remove_index (numbers, i);
    }
  return g_steal_pointer (&numbers);
}
