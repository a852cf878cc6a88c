#include "games/mines/deal/llk-mines-deal.h"

#include "core/llk-error.h"
#include "games/mines/deal/llk-mines-deal-solver.h"

#include <glib/gi18n.h>

/* About half a second of work. */
#define MAX_STEPS 16000000

/* A repair looks this far for a cell to swap with, and takes a known one only after so many draws. */
#define SWAP_REACH 3
#define UNKNOWN_DRAWS 24
#define MAX_DRAWS 32

/* Chosen so that mines touch each other about as often as on a uniform board. */
#define CLUMP_REFUSAL_PERCENT 50

/* After this many passes, a board is dropped for a fresh one. */
#define MAX_PASSES 200

const LlkMinesDifficulty llk_mines_difficulties[LLK_MINES_N_DIFFICULTIES] = {
  { "beginner", 9, 9, 10 },
  { "intermediate", 16, 16, 40 },
  { "expert", 30, 16, 99 },
};

typedef struct
{
  LlkMinesBoard *board;
  LlkCell start;
  int clearance; /* how far around the start no mine may lie */
  LlkRandom *random;
} Deal;

const LlkMinesDifficulty *
llk_mines_difficulty_find (const char *id)
{
  for (int i = 0; i < LLK_MINES_N_DIFFICULTIES; i++)
    if (g_strcmp0 (id, llk_mines_difficulties[i].id) == 0)
      return &llk_mines_difficulties[i];
  return NULL;
}

static gboolean
may_hold_mine (const Deal *deal, LlkCell cell)
{
  return llk_mines_map_contains (deal->board, cell)
         && (ABS (cell.column - deal->start.column) > deal->clearance
             || ABS (cell.row - deal->start.row) > deal->clearance);
}

static guint
count_room (const Deal *deal)
{
  int neighbors[8];
  const int n_neighbors =
      llk_mines_map_list_neighbors (deal->board, llk_mines_map_index (deal->board, deal->start), neighbors);

  return deal->board->width * deal->board->height - 1 - (deal->clearance > 0 ? n_neighbors : 0);
}

/* Selection sampling: every set of cells is equally likely. */
static void
scatter (const Deal *deal)
{
  guint8 *cell = deal->board->cells;
  guint room = count_room (deal);
  guint left = deal->board->n_mines;

  for (int row = 0; row < deal->board->height; row++)
    for (int column = 0; column < deal->board->width; column++)
      {
        const gboolean mine =
            may_hold_mine (deal, LLK_CELL (column, row)) && llk_random_below (deal->random, room--) < left;

        *cell++ = mine ? LLK_MINES_MINE : 0;
        left -= mine;
      }
}

static int
draw_near (LlkRandom *random, int middle, int reach, int size)
{
  const int least = MAX (0, middle - reach);

  return least + (int) llk_random_below (random, MIN (size - 1, middle + reach) - least + 1);
}

static int
count_mines_around (const LlkMinesBoard *board, const guint8 *cell)
{
  int neighbors[8];
  int n_mines = 0;

  for (int k = llk_mines_map_list_neighbors (board, (int) (cell - board->cells), neighbors); k-- > 0;)
    n_mines += board->cells[neighbors[k]] == LLK_MINES_MINE;
  return n_mines;
}

/* Clumps are easy to deduce, so unchecked repairs would make too many. A swap is refused at random for each
 * neighbouring mine that the moved mine would gain. */
static gboolean
refuses_clump (const Deal *deal, const guint8 *here, const guint8 *there)
{
  const int more_there = count_mines_around (deal->board, there) - count_mines_around (deal->board, here);

  for (int gain = *here == LLK_MINES_MINE ? more_there : -more_there; gain > 0; gain--)
    if (llk_random_below (deal->random, 100) < CLUMP_REFUSAL_PERCENT)
      return TRUE;
  return FALSE;
}

/* Swaps a cell where deduction stopped with a nearby one, a mine for a safe cell. Short moves keep the
 * density even. */
static void
repair (const Deal *deal, LlkMinesDealSolver *solver)
{
  const LlkMinesBoard *board = deal->board;
  const LlkCell stuck = llk_mines_deal_solver_pick_frontier (solver, deal->random);
  guint8 *here = &board->cells[llk_mines_map_index (board, stuck)];

  for (int draw = 0; draw < MAX_DRAWS; draw++)
    {
      const int column = draw_near (deal->random, stuck.column, SWAP_REACH, board->width);
      const LlkCell other = LLK_CELL (column, draw_near (deal->random, stuck.row, SWAP_REACH, board->height));
      guint8 *there = &board->cells[llk_mines_map_index (board, other)];

      if (*here == *there || !may_hold_mine (deal, other)
          || (draw < UNKNOWN_DRAWS && llk_mines_deal_solver_knows (solver, other)))
        continue;
      if (refuses_clump (deal, here, there))
        return;
      *here ^= LLK_MINES_MINE;
      *there ^= LLK_MINES_MINE;
      llk_mines_deal_solver_flip (solver, stuck);
      llk_mines_deal_solver_flip (solver, other);
      return;
    }
}

/* A repair may spoil an earlier deduction, so only a pass from the start that needs none proves the board. */
static gboolean
remove_guesses (const Deal *deal, LlkBudget *budget)
{
  g_autoptr (LlkMinesDealSolver) solver = llk_mines_deal_solver_new (deal->board->width, deal->board->height);
  const int max_repairs = 4 * deal->board->width * deal->board->height;
  gint64 steps_left = MAX_STEPS;

  for (int pass = 1;; pass++)
    {
      int n_repairs = 0;

      llk_mines_deal_solver_begin (solver, deal->board, deal->start);
      for (; !llk_mines_deal_solver_run (solver) && n_repairs < max_repairs; n_repairs++)
        {
          const gint64 steps = llk_mines_deal_solver_take_steps (solver) + 4;

          steps_left -= steps;
          if (steps_left < 0 || (budget != NULL && !llk_budget_spend (budget, steps)))
            return FALSE;
          repair (deal, solver);
        }
      if (n_repairs == 0)
        return TRUE;
      if (pass % MAX_PASSES == 0)
        scatter (deal);
    }
}

static gboolean
check_room (const Deal *deal, GError **error)
{
  const LlkMinesBoard *board = deal->board;
  guint room;

  if (!llk_mines_map_contains (board, deal->start))
    return llk_impossible (error, _ ("Column %d, row %d is not on a board of %d×%d"), deal->start.column + 1,
                           deal->start.row + 1, board->width, board->height);
  room = count_room (deal);
  if (board->n_mines <= room)
    return TRUE;
  return llk_impossible (
      error,
      deal->clearance > 0 ? ngettext (
          "Without guessing, the first cell and those around it stay free, which leaves room for only %u mine",
          "Without guessing, the first cell and those around it stay free, which leaves room for only %u mines",
          room)
                          : ngettext ("The first cell stays free, which leaves room for only %u mine",
                                      "The first cell stays free, which leaves room for only %u mines", room),
      room);
}

LlkMinesBoard *
llk_mines_deal (const LlkMinesDifficulty *difficulty, LlkCell start, gboolean no_guess, LlkRandom *random,
                LlkBudget *budget, GError **error)
{
  g_autoptr (LlkMinesBoard) board =
      llk_mines_map_new (difficulty->width, difficulty->height, difficulty->n_mines, 0);
  const Deal deal = { board, start, no_guess ? 1 : 0, random };

  if (!check_room (&deal, error))
    return NULL;
  scatter (&deal);
  if (no_guess && !remove_guesses (&deal, budget))
    {
      g_set_error_literal (
          error, LLK_GAME_ERROR, LLK_GAME_ERROR_BUDGET,
          _ ("No board with this many mines was found that can be cleared without guessing; try fewer mines, or allow guessing"));
      return NULL;
    }
  llk_mines_board_count (board);
  return g_steal_pointer (&board);
}
