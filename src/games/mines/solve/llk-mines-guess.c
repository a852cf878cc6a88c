#include "games/mines/solve/llk-mines-count.h"
#include "games/mines/solve/llk-mines-odds.h"

/* Chooses the best guess: by exhaustive search in an endgame, and otherwise by looking one move ahead. */

#define MAX_CANDIDATES 24
#define MAX_INTERIOR 6
#define MAX_EXTRA_RISK 0.1
#define PROGRESS_BONUS 0.05
#define RUNNER_UP_WEIGHT 0.2
#define NEGLIGIBLE 1e-9

typedef struct
{
  int index;
  double safety;
  double zero_chance; /* roughly, the chance that it has no unknown mine beside it */
  int n_mines;        /* proved, beside it */
  int n_undecided;
  gboolean interior;
} Candidate;

typedef struct
{
  LlkMinesPosition *position;
  LlkBudget *budget;
  LlkMinesBigCount layouts;
  double *odds; /* of the hypothetical position */
} Lookahead;

static int
compare_candidates (gconstpointer first, gconstpointer second)
{
  const Candidate *a = first;
  const Candidate *b = second;
  const double lead = a->safety - b->safety + (a->zero_chance - b->zero_chance) * NEGLIGIBLE;

  return (lead < 0) - (lead > 0);
}

static GArray *
list_candidates (const LlkMinesPosition *position, const double *odds, double worst)
{
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));

  for (int i = 0; i < position->width * position->height; i++)
    {
      Candidate candidate = { .index = i, .safety = 1 - odds[i], .zero_chance = 1, .interior = TRUE };
      int neighbors[8];

      if (position->cells[i] != LLK_MINES_COVERED || odds[i] == 1 || odds[i] > worst)
        continue;
      for (int k = llk_mines_map_list_neighbors (position, i, neighbors); k-- > 0;)
        if (position->cells[neighbors[k]] != LLK_MINES_COVERED)
          candidate.interior = FALSE;
        else if (odds[neighbors[k]] == 1)
          candidate.n_mines++;
        else
          {
            candidate.n_undecided++;
            candidate.zero_chance *= 1 - odds[neighbors[k]];
          }
      g_array_append_val (candidates, candidate);
    }
  g_array_sort (candidates, compare_candidates);
  return candidates;
}

/* The chance of surviving the next move in the hypothetical position, with a bonus if it needs no guess. */
static double
rate_outcome (const Lookahead *self)
{
  double least = 1;
  double second = 1;

  for (int i = 0; i < self->position->width * self->position->height; i++)
    if (self->position->cells[i] == LLK_MINES_COVERED && self->odds[i] < second)
      {
        second = MAX (least, self->odds[i]);
        least = MIN (least, self->odds[i]);
      }
  if (least == 0 || least == 1)
    return 1 + PROGRESS_BONUS;
  return 1 - least - RUNNER_UP_WEIGHT * (second - least);
}

/* Averages over the numbers that the cell may show. Gives 0 if it cannot beat @to_beat, or if it is dead:
 * it can show only one number, so it teaches nothing. */
static double
rate_candidate (Lookahead *self, const Candidate *candidate, double to_beat)
{
  double left = candidate->safety;
  double score = 0;
  int n_outcomes = 0;

  for (int n = 0; n <= candidate->n_undecided && left > NEGLIGIBLE; n++)
    {
      LlkMinesCount count;
      double chance;

      if (score + left * (1 + PROGRESS_BONUS) <= to_beat)
        return 0;
      self->position->cells[candidate->index] = (guint8) (candidate->n_mines + n);
      count = llk_mines_count (self->position, self->budget, self->odds);
      if (count.status == LLK_MINES_COUNT_DONE)
        {
          chance = llk_mines_big_count_ratio (count.layouts, self->layouts);
          score += chance * rate_outcome (self);
          left -= chance;
          n_outcomes++;
        }
      self->position->cells[candidate->index] = LLK_MINES_COVERED;
    }
  return n_outcomes > 1 ? score : 0;
}

static int
look_ahead (Lookahead *self, const double *odds, int safest)
{
  g_autoptr (GArray) candidates = list_candidates (self->position, odds, odds[safest] + MAX_EXTRA_RISK);
  double best_score = 0;
  int best = safest;
  int n_interior = 0;
  int n_rated = 0;

  for (guint i = 0; i < candidates->len && n_rated < MAX_CANDIDATES && llk_budget_check (self->budget); i++)
    {
      const Candidate *candidate = &g_array_index (candidates, Candidate, i);
      double score;

      if (candidate->interior && n_interior++ >= MAX_INTERIOR)
        continue;
      n_rated++;
      score = rate_candidate (self, candidate, best_score);
      if (score > best_score + NEGLIGIBLE)
        {
          best_score = score;
          best = candidate->index;
        }
    }
  return best;
}

int
llk_mines_choose_guess (const LlkMinesPosition *position, const double *odds, LlkBudget *budget)
{
  const int n_cells = position->width * position->height;
  g_autoptr (LlkMinesPosition) trial = llk_mines_map_copy (position);
  g_autofree double *trial_odds = g_new (double, n_cells);
  LlkMinesCount count;
  int safest = -1;
  int choice = -1;

  for (int i = 0; i < n_cells; i++)
    if (position->cells[i] == LLK_MINES_COVERED && (safest < 0 || odds[i] < odds[safest]))
      safest = i;
  if (safest < 0 || odds[safest] == 0 || odds[safest] == 1)
    return safest;

  count = llk_mines_count (position, budget, trial_odds);
  if (count.status != LLK_MINES_COUNT_DONE)
    return safest;
  if (llk_mines_big_count_ratio (count.layouts, LLK_MINES_BIG_COUNT (LLK_MINES_ENDGAME_MAX_LAYOUTS)) <= 1)
    choice = llk_mines_search_endgame (position, odds, budget);
  if (choice < 0)
    choice = llk_mines_find_fifty_fifty (position, odds);
  if (choice < 0)
    choice = look_ahead (&(Lookahead){ trial, budget, count.layouts, trial_odds }, odds, safest);
  return choice;
}
