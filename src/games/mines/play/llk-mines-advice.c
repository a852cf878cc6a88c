#include "games/mines/play/llk-mines-advice.h"

#include "games/mines/play/llk-mines-proof.h"
#include "games/mines/solve/llk-mines-odds.h"

/* The budgets for proving one cell, and all of them. They are separate from the budget for counting, so that
 * a position too large to count still gets its proofs. */
#define NODES_PER_PROOF 400000
#define NODES_PER_HINT 12000000

/* Rounds to parts of @whole. Only a certain result gives 0 or @whole. */
static int
scale (double chance, int whole)
{
  if (chance <= 0 || chance >= 1)
    return chance <= 0 ? 0 : whole;
  return CLAMP ((int) (chance * whole + 0.5), 1, whole - 1);
}

static LlkNumbers *
list_odds (const LlkMinesPosition *seen, const double *odds)
{
  LlkNumbers *numbers = llk_numbers_new ();

  for (int i = 0; i < seen->width * seen->height; i++)
    llk_numbers_add (numbers, scale (odds[i], LLK_MINES_CERTAIN));
  return numbers;
}

/* With no @odds, every covered cell might be safe. */
static LlkNumbers *
list_safe (const LlkMinesPosition *seen, const double *odds)
{
  LlkNumbers *cells = llk_numbers_new ();

  for (int i = 0; i < seen->width * seen->height; i++)
    if (seen->cells[i] == LLK_MINES_COVERED && (odds == NULL || odds[i] <= 0))
      llk_numbers_add (cells, i);
  return cells;
}

static LlkNumbers *
list_frontier (const LlkMinesPosition *seen)
{
  LlkNumbers *numbers = llk_numbers_new ();
  int covered[8];

  for (int i = 0; i < seen->width * seen->height; i++)
    if (seen->cells[i] != LLK_MINES_COVERED && llk_mines_list_covered (seen, i, covered) > 0)
      llk_numbers_add (numbers, i);
  return numbers;
}

static int
compare_nearness (gconstpointer a, gconstpointer b, gpointer data)
{
  const LlkMinesState *state = data;

  return llk_mines_measure_distance (state->seen, (int) *(const guint32 *) a, state->last)
         - llk_mines_measure_distance (state->seen, (int) *(const guint32 *) b, state->last);
}

/* The first of the @cells with the shortest proof. */
static LlkMinesHint
prove_any (const LlkMinesPosition *seen, const LlkNumbers *cells, const gint *cancelled)
{
  LlkMinesHint best = { .cell = LLK_MINES_NO_CELL };
  gint64 spent = 0;

  for (guint i = 0; i < cells->len && spent < NODES_PER_HINT; i++)
    {
      const int cell = (int) llk_numbers_get (cells, i);
      LlkBudget budget = { .nodes = NODES_PER_PROOF, .cancelled = cancelled };
      g_autoptr (LlkNumbers) proof = llk_mines_prove_cell (seen, cell, &budget);

      spent += NODES_PER_PROOF - budget.nodes;
      if (proof != NULL && (best.proof == NULL || proof->len < best.proof->len))
        {
          g_clear_pointer (&best.proof, g_array_unref);
          best = (LlkMinesHint){ cell, LLK_MINES_REASON_SEVERAL, 0, g_steal_pointer (&proof) };
        }
    }
  return best;
}

/* Estimates a cell's risk from the worst number beside it, or else from the density of the covered cells. */
static LlkMinesHint
estimate (const LlkMinesPosition *seen, const LlkNumbers *cells)
{
  LlkMinesHint best = { LLK_MINES_NO_CELL, LLK_MINES_REASON_ROUGH, G_MAXINT, NULL };

  for (guint i = 0; i < cells->len; i++)
    {
      const int cell = (int) llk_numbers_get (cells, i);
      int around[8];
      int covered[8];
      double risk = 0;

      for (int k = llk_mines_map_list_neighbors (seen, cell, around); k-- > 0;)
        if (seen->cells[around[k]] != LLK_MINES_COVERED)
          risk =
              MAX (risk, (double) seen->cells[around[k]] / llk_mines_list_covered (seen, around[k], covered));
      if (risk <= 0)
        risk = (double) seen->n_mines / cells->len;
      if (scale (risk, 1000) < best.permille)
        {
          best.cell = cell;
          best.permille = scale (risk, 1000);
        }
    }
  return best;
}

static LlkMinesHint
find_deep_hint (const LlkMinesState *state, LlkBudget *budget)
{
  const LlkMinesPosition *seen = state->seen;
  g_autofree double *odds = llk_mines_count_odds (seen, budget, NULL);
  g_autoptr (LlkNumbers) cells = list_safe (seen, odds);
  LlkMinesHint hint;
  int guess;

  g_array_sort_with_data (cells, compare_nearness, (gpointer) state);
  hint = prove_any (seen, cells, budget->cancelled);
  if (hint.cell != LLK_MINES_NO_CELL)
    return hint;
  if (odds == NULL)
    return estimate (seen, cells);
  if (cells->len > 0)
    return (LlkMinesHint){ (int) llk_numbers_get (cells, 0), LLK_MINES_REASON_TOTAL, 0,
                           list_frontier (seen) };
  guess = llk_mines_choose_guess (seen, odds, budget);
  return (LlkMinesHint){ guess, LLK_MINES_REASON_GUESS, scale (odds[guess], 1000), NULL };
}

static LlkMinesHint
find_hint (const LlkMinesState *state, LlkBudget *budget)
{
  const LlkMinesPosition *seen = state->seen;
  LlkMinesHint hint = { .cell = state->first, .reason = LLK_MINES_REASON_FIRST };

  /* A no-guess board opens widest in the middle; in a classic one a corner is likeliest to be a zero. */
  if (state->board == NULL)
    hint.cell =
        state->no_guess ? llk_mines_map_index (seen, LLK_CELL (seen->width / 2, seen->height / 2)) : 0;
  if (state->status == LLK_STATUS_READY && hint.cell != LLK_MINES_NO_CELL)
    return hint;
  hint = llk_mines_find_simple_proof (seen, state->last);
  return hint.cell != LLK_MINES_NO_CELL ? hint : find_deep_hint (state, budget);
}

static LlkAnswer
answer_hint (const LlkMinesState *state, LlkBudget *budget)
{
  const LlkMinesHint hint = find_hint (state, budget);
  const LlkCell cell = llk_mines_map_cell (state->seen, hint.cell);
  LlkAnswer answer = {
    .has_hint = TRUE,
    .hint = llk_mines_move_new (LLK_MINES_VERB_HINT, cell, hint.reason),
    .move = state->marks[hint.cell] == LLK_MINES_MARK_FLAG
                ? llk_mines_move_new (LLK_MINES_VERB_MARK, cell, LLK_MINES_MARK_NONE)
                : llk_mines_move_new (LLK_MINES_VERB_OPEN, cell, 0),
  };

  answer.hint.args[3] = hint.permille;
  answer.hint.data = hint.proof;
  return answer;
}

LlkAnswer
llk_mines_think (const LlkState *state, LlkQuestion question, LlkBudget *budget)
{
  const LlkMinesState *self = (const LlkMinesState *) state;
  LlkAnswer answer = { .verdict = LLK_VERDICT_UNKNOWN };
  g_autofree double *odds = NULL;

  if (question == LLK_QUESTION_HINT && !llk_status_is_over (self->status))
    return answer_hint (self, budget);
  if (question == LLK_QUESTION_ODDS || question == LLK_QUESTION_REVIEW)
    odds = llk_mines_count_odds (self->seen, budget, NULL);
  if (odds != NULL)
    answer.numbers =
        question == LLK_QUESTION_ODDS ? list_odds (self->seen, odds) : list_safe (self->seen, odds);
  return answer;
}

static gboolean
is_guess (const LlkMinesState *state, const LlkMove *move, const double *odds)
{
  int cells[8] = { llk_mines_map_index (state->seen, llk_move_get_cell (move, 0)) };
  const int n_cells =
      move->verb == LLK_MINES_VERB_CHORD ? llk_mines_map_list_neighbors (state->seen, cells[0], cells) : 1;

  for (int i = 0; i < n_cells; i++)
    if (llk_mines_can_open (state, cells[i]) && odds[cells[i]] > 0)
      return TRUE;
  return FALSE;
}

static LlkNumbers *
blame (const LlkState *before, const LlkMove *move, LlkMove *hint, LlkBudget *budget)
{
  const LlkMinesState *self = (const LlkMinesState *) before;
  const gboolean opens = move->verb == LLK_MINES_VERB_OPEN || move->verb == LLK_MINES_VERB_CHORD;
  g_autofree double *odds =
      opens && self->status == LLK_STATUS_PLAYING ? llk_mines_count_odds (self->seen, budget, NULL) : NULL;
  g_autoptr (LlkNumbers) safe =
      odds != NULL && is_guess (self, move, odds) ? list_safe (self->seen, odds) : NULL;

  return safe != NULL && safe->len > 0 ? g_steal_pointer (&safe) : NULL;
}

const LlkCoach llk_mines_coach = { .blame = blame };
