/* Dynamic programming over the groups, in order. Partial layouts that leave the same numbers lacking the same
 * mines merge into one state, which counts them by the mines used. A forward pass counts the ways to reach
 * each state, and a backward pass the ways to finish from it. Components are chained in the same way. */

#include "games/mines/solve/llk-mines-count.h"

#include <float.h>

/* Arrays grow by doubling, so this keeps them within 64 MB. */
#define MAX_BYTES (24 << 20)
#define MAX_LAYER (1 << 16)
#define SLOTS_PER_WORD 16

typedef LlkMinesBigCount Count;

/* Four bits for each slot. */
typedef struct
{
  guint64 words[LLK_MINES_N_SLOTS / SLOTS_PER_WORD];
} Key;

/* A state has a count, from @offset on, for each number of mines from @low to @high. */
typedef struct
{
  int offset;
  gint16 low;
  gint16 high;
} State;

typedef struct
{
  int from;
  int to;
  int n_mines;
} Edge;

typedef struct
{
  int first_edge;
  int end_edge;
  int outcome; /* after a component's last group: the state for that component, */
  int before;  /* the one for all earlier components, */
  int after;   /* and the one for both */
  double odds;
} Step;

typedef struct
{
  LlkMinesFrontier frontier;
  LlkBudget *budget;
  Step *steps;
  State *states;
  Edge *edges;
  Count *reach;
  Count *finish;
  Key *keys; /* of the current layer of states, then of the next */
  int *table;
  int n_states, n_edges, n_counts;
  int max_states, max_edges, max_counts, max_keys, max_table;
  int layer; /* the current layer's first state */
  double interior_odds;
} Counter;

static const guint8 choose[9][9] = {
  { 1 },
  { 1, 1 },
  { 1, 2, 1 },
  { 1, 3, 3, 1 },
  { 1, 4, 6, 4, 1 },
  { 1, 5, 10, 10, 5, 1 },
  { 1, 6, 15, 20, 15, 6, 1 },
  { 1, 7, 21, 35, 35, 21, 7, 1 },
  { 1, 8, 28, 56, 70, 56, 28, 8, 1 },
};

static void
counter_clear (Counter *self)
{
  llk_mines_frontier_clear (&self->frontier);
  g_free (self->steps);
  g_free (self->states);
  g_free (self->edges);
  g_free (self->reach);
  g_free (self->finish);
  g_free (self->keys);
  g_free (self->table);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Counter, counter_clear)

/* GArray's calls would cost more than the counting. */
static inline void *
reserve (void *array, int *capacity, int length, gsize element_size)
{
  if (G_LIKELY (length <= *capacity))
    return array;
  *capacity = MAX (MAX (length, 256), 2 * *capacity);
  return g_realloc_n (array, *capacity, element_size);
}

static gboolean
fits (const Counter *self)
{
  return self->n_states * sizeof (State) + self->n_edges * sizeof (Edge)
             + self->n_counts * (2 * sizeof (Count))
         <= MAX_BYTES;
}

static int
add_state (Counter *self, int low, int high)
{
  self->states = reserve (self->states, &self->max_states, self->n_states + 1, sizeof (State));
  self->states[self->n_states] = (State){ 0, (gint16) low, (gint16) high };
  return self->n_states++;
}

/* Gives zero counts to the states from @first on. */
static gboolean
add_counts (Counter *self, int first)
{
  const int start = self->n_counts;

  for (int i = first; i < self->n_states; i++)
    {
      self->states[i].offset = self->n_counts;
      self->n_counts += self->states[i].high - self->states[i].low + 1;
    }
  if (!fits (self))
    return FALSE;
  self->reach = reserve (self->reach, &self->max_counts, self->n_counts, sizeof (Count));
  memset (self->reach + start, 0, (self->n_counts - start) * sizeof (Count));
  return TRUE;
}

static gboolean
start_layer (Counter *self)
{
  self->layer = add_state (self, 0, 0);
  self->keys = reserve (self->keys, &self->max_keys, 1, sizeof (Key));
  self->keys[0] = (Key){ 0 };
  if (!add_counts (self, self->layer))
    return FALSE;
  self->reach[self->n_counts - 1] = LLK_MINES_BIG_COUNT (1);
  return TRUE;
}

/* Adds an edge to the next layer's state for @key, which it makes if need be. */
static void
add_edge (Counter *self, int from, int n_mines, const Key *key, guint mask)
{
  const int low = self->states[from].low + n_mines;
  const int high = self->states[from].high + n_mines;
  guint64 hash = 0;
  guint at;
  State *to;

  for (gsize i = 0; i < G_N_ELEMENTS (key->words); i++)
    hash = (hash ^ hash >> 32 ^ key->words[i]) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  at = (guint) (hash >> 40) & mask;
  while (self->table[at] != 0 && memcmp (&self->keys[self->table[at] - self->layer], key, sizeof *key) != 0)
    at = (at + 1) & mask;
  if (self->table[at] == 0)
    {
      self->table[at] = add_state (self, low, high);
      self->keys = reserve (self->keys, &self->max_keys, self->n_states - self->layer, sizeof (Key));
      self->keys[self->table[at] - self->layer] = *key;
    }
  to = &self->states[self->table[at]];
  to->low = (gint16) MIN (to->low, low);
  to->high = (gint16) MAX (to->high, high);
  self->edges = reserve (self->edges, &self->max_edges, self->n_edges + 1, sizeof (Edge));
  self->edges[self->n_edges++] = (Edge){ from, self->table[at], n_mines };
}

static void
branch (Counter *self, const LlkMinesGroup *group, int from, guint mask)
{
  Key key = self->keys[from - self->layer];
  Key unit = { 0 };
  int least = 0;
  int most = group->size;

  for (int k = 0; k < group->n_constraints; k++)
    {
      const LlkMinesConstraint *constraint = &group->constraints[k];
      const int word = constraint->slot / SLOTS_PER_WORD;
      const int shift = constraint->slot % SLOTS_PER_WORD * 4;
      int lack;

      key.words[word] += (guint64) constraint->fresh << shift;
      unit.words[word] += (guint64) 1 << shift;
      lack = (int) (key.words[word] >> shift & 15);
      least = MAX (least, lack - constraint->room);
      most = MIN (most, lack);
    }
  for (int n = least; n <= most; n++)
    {
      Key next;

      for (gsize i = 0; i < G_N_ELEMENTS (key.words); i++)
        next.words[i] = key.words[i] - n * unit.words[i];
      add_edge (self, from, n, &next, mask);
    }
}

/* The index of the count of @state for @n_mines. */
static inline int
locate (const State *state, int n_mines)
{
  return state->offset + n_mines - state->low;
}

static LlkMinesCountStatus
advance (Counter *self, const LlkMinesGroup *group, Step *step)
{
  const int next = self->n_states;
  const int size = 2 << g_bit_storage (MIN ((next - self->layer) * (group->size + 1), MAX_LAYER));

  self->table = reserve (self->table, &self->max_table, size, sizeof (int));
  memset (self->table, 0, size * sizeof (int));
  step->first_edge = self->n_edges;
  for (int from = self->layer; from < next; from++)
    {
      if (!llk_budget_spend (self->budget, 1) || self->n_states - next > MAX_LAYER)
        return LLK_MINES_COUNT_TOO_LARGE;
      branch (self, group, from, size - 1);
    }
  step->end_edge = self->n_edges;
  if (self->n_states == next)
    {
      self->frontier.culprit = group->constraints[0].cell;
      return LLK_MINES_COUNT_BAD_NUMBER;
    }
  if (!add_counts (self, next))
    return LLK_MINES_COUNT_TOO_LARGE;

  for (int i = step->first_edge; i < step->end_edge; i++)
    {
      const Edge *edge = &self->edges[i];
      const State *from = &self->states[edge->from];
      const Count ways = LLK_MINES_BIG_COUNT (choose[group->size][edge->n_mines]);

      for (int n = from->low; n <= from->high; n++)
        llk_mines_big_count_add (&self->reach[locate (&self->states[edge->to], n + edge->n_mines)],
                                 llk_mines_big_count_times (self->reach[locate (from, n)], ways));
    }
  memmove (self->keys, self->keys + (next - self->layer), (self->n_states - next) * sizeof (Key));
  self->layer = next;
  return LLK_MINES_COUNT_DONE;
}

/* Joins the component that has just ended to those before it. */
static gboolean
chain (Counter *self, Step *step, int earlier)
{
  const State before = self->states[earlier];
  const State outcome = self->states[self->layer];

  step->before = earlier;
  step->outcome = self->layer;
  step->after = add_state (self, before.low + outcome.low, before.high + outcome.high);
  if (!add_counts (self, step->after))
    return FALSE;
  for (int a = outcome.low; a <= outcome.high; a++)
    {
      if (!llk_budget_spend (self->budget, 1 + (before.high - before.low) / 16))
        return FALSE;
      for (int b = before.low; b <= before.high; b++)
        llk_mines_big_count_add (
            &self->reach[locate (&self->states[step->after], a + b)],
            llk_mines_big_count_times (self->reach[locate (&outcome, a)], self->reach[locate (&before, b)]));
    }
  return start_layer (self);
}

/* Only a certain result gives exactly 0 or 1, whatever the rounding. */
static double
to_odds (Count mined, Count clear)
{
  Count all = mined;

  if (mined.digits == 0 || clear.digits == 0)
    return mined.digits > 0;
  llk_mines_big_count_add (&all, clear);
  return CLAMP (llk_mines_big_count_ratio (mined, all), DBL_MIN, 1 - DBL_EPSILON / 2);
}

static void
share (Count layouts, int n_mines, int size, Count *mined, Count *clear)
{
  llk_mines_big_count_add (mined, llk_mines_big_count_times (layouts, LLK_MINES_BIG_COUNT (n_mines)));
  llk_mines_big_count_add (clear, llk_mines_big_count_times (layouts, LLK_MINES_BIG_COUNT (size - n_mines)));
}

/* Spreads the remaining mines over the interior cells, and returns the number of layouts. */
static Count
fill_interior (Counter *self, const State *all)
{
  const int size = self->frontier.n_interior;
  Count ways = LLK_MINES_BIG_COUNT (1);
  Count layouts = { 0 };
  Count mined = { 0 };
  Count clear = { 0 };

  for (int n = 0; n <= MIN (size, self->frontier.n_mines - all->low); n++)
    {
      if (self->frontier.n_mines - n <= all->high)
        {
          const int at = locate (all, self->frontier.n_mines - n);
          const Count here = llk_mines_big_count_times (self->reach[at], ways);

          self->finish[at] = ways;
          llk_mines_big_count_add (&layouts, here);
          share (here, n, size, &mined, &clear);
        }
      ways = llk_mines_big_count_times (ways, LLK_MINES_BIG_COUNT ((size - n) / (n + 1.0)));
      if (ways.digits < 1 && ways.scale > 0)
        ways = (Count){ ways.digits * LLK_MINES_BIG_COUNT_BASE, ways.scale - 1 };
    }
  self->interior_odds = to_odds (mined, clear);
  return layouts;
}

static gboolean
unchain (Counter *self, const Step *step)
{
  const State *before = &self->states[step->before];
  const State *outcome = &self->states[step->outcome];

  for (int a = outcome->low; a <= outcome->high; a++)
    {
      if (!llk_budget_spend (self->budget, 1 + (before->high - before->low) / 16))
        return FALSE;
      for (int b = before->low; b <= before->high; b++)
        {
          const Count rest = self->finish[locate (&self->states[step->after], a + b)];

          llk_mines_big_count_add (&self->finish[locate (outcome, a)],
                                   llk_mines_big_count_times (rest, self->reach[locate (before, b)]));
          llk_mines_big_count_add (&self->finish[locate (before, b)],
                                   llk_mines_big_count_times (rest, self->reach[locate (outcome, a)]));
        }
    }
  return TRUE;
}

static gboolean
step_back (Counter *self, const LlkMinesGroup *group, Step *step)
{
  Count mined = { 0 };
  Count clear = { 0 };

  for (int i = step->first_edge; i < step->end_edge; i++)
    {
      const Edge *edge = &self->edges[i];
      const State *from = &self->states[edge->from];
      const Count ways = LLK_MINES_BIG_COUNT (choose[group->size][edge->n_mines]);
      Count layouts = { 0 };

      for (int n = from->low; n <= from->high; n++)
        {
          const Count rest = llk_mines_big_count_times (
              self->finish[locate (&self->states[edge->to], n + edge->n_mines)], ways);

          llk_mines_big_count_add (&self->finish[locate (from, n)], rest);
          llk_mines_big_count_add (&layouts, llk_mines_big_count_times (self->reach[locate (from, n)], rest));
        }
      share (layouts, edge->n_mines, group->size, &mined, &clear);
    }
  step->odds = to_odds (mined, clear);
  return llk_budget_spend (self->budget, step->end_edge - step->first_edge);
}

static LlkMinesCountStatus
run (Counter *self, Count *layouts)
{
  const LlkMinesGroup *groups = self->frontier.groups;
  int all = 0;

  self->steps = g_new0 (Step, self->frontier.n_groups + 1);
  start_layer (self); /* for no components at all */
  start_layer (self);
  for (int i = 0; i < self->frontier.n_groups; i++)
    {
      const LlkMinesCountStatus status = advance (self, &groups[i], &self->steps[i]);

      if (status != LLK_MINES_COUNT_DONE)
        return status;
      if (!groups[i].last)
        continue;
      if (!chain (self, &self->steps[i], all))
        return LLK_MINES_COUNT_TOO_LARGE;
      all = self->steps[i].after;
    }

  self->finish = g_new0 (Count, self->n_counts);
  *layouts = fill_interior (self, &self->states[all]);
  if (layouts->digits == 0)
    return LLK_MINES_COUNT_BAD_TOTAL;
  for (int i = self->frontier.n_groups; i-- > 0;)
    if ((groups[i].last && !unchain (self, &self->steps[i]))
        || !step_back (self, &groups[i], &self->steps[i]))
      return LLK_MINES_COUNT_TOO_LARGE;
  return LLK_MINES_COUNT_DONE;
}

LlkMinesCount
llk_mines_count (const LlkMinesPosition *position, LlkBudget *budget, double *odds)
{
  g_auto (Counter) self = { .budget = budget };
  LlkMinesCount count = { 0 };

  if (llk_mines_frontier_init (&self.frontier, position, budget))
    count.status = run (&self, &count.layouts);
  else
    count.status = self.frontier.culprit >= 0 ? LLK_MINES_COUNT_BAD_NUMBER : LLK_MINES_COUNT_TOO_LARGE;
  count.culprit = self.frontier.culprit;
  if (count.status != LLK_MINES_COUNT_DONE)
    return count;

  for (int i = 0; i < position->width * position->height; i++)
    {
      const int role = self.frontier.roles[i];

      if (role >= 0)
        odds[i] = self.steps[role].odds;
      else
        odds[i] = role == LLK_MINES_ROLE_INTERIOR ? self.interior_odds : role == LLK_MINES_ROLE_MINE;
    }
  return count;
}
