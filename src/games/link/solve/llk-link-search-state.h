#pragma once

/* The solver's working state, shared by its files. Others use llk-link-solver.h. */

#include "core/llk-budget.h"
#include "core/llk-random.h"
#include "games/link/solve/llk-link-batch-link-test.h"
#include "games/link/solve/llk-link-deadlock.h"
#include "games/link/solve/llk-link-transposition-table.h"

/* Moves are listed this many at a time, which bounds the memory and the time that one position takes. */
#define LLK_LINK_SHORTLIST_SIZE 32
/* A node of the budget is about as much work as this many tests of a pair. */
#define LLK_LINK_WORK_PER_NODE 64

typedef struct
{
  LlkLinkCouple next; /* where the listing goes on */
  guint n_moves;
  LlkLinkCouple moves[LLK_LINK_SHORTLIST_SIZE];
  guint32 scores[LLK_LINK_SHORTLIST_SIZE];
} LlkLinkShortlist;

#define LLK_LINK_PAGE_SIZE 512

/* Couples in order, whether or not their tiles are still there. One page holds all those of most boards. */
typedef struct
{
  LlkLinkCouple first;
  LlkLinkCouple after;
  guint n_couples;
  LlkLinkCouple couples[LLK_LINK_PAGE_SIZE];
} LlkLinkPage;

/* One depth of the search. */
typedef struct
{
  LlkLinkShortlist untried;
  LlkLinkCouple move;      /* the one being tried */
  LlkLinkCouple best_move; /* the one in the longest recent line */
  LlkLinkPosition *snapshot;
} LlkLinkFrame;

typedef struct
{
  LlkLinkPosition *position;
  LlkLinkRuns *runs; /* NULL when tiles move both ways, or among ice */
  LlkLinkBatchFunc test;
  LlkLinkPage page;
  guint16 *names; /* by tile: its identity in hash keys */
  LlkLinkTranspositionTable lost;
  LlkLinkFrame *frames;
  guint snapshot_gap;
  guint64 *bans;     /* by tile: the partners proved to lose, here and in all that follows */
  GArray *banned;    /* the same as LlkLinkCouple, in order, to take them back */
  guint32 *activity; /* by tile: how often it was left over lately */
  guint best_length;
  guint n_followed; /* how many moves of the best line this round starts with */
  LlkRandom random;
  LlkBudget *budget;
  gint64 work;
  gint64 work_charged;
  gboolean is_hard; /* it has lasted long */
  gint64 patience;  /* positions to prove lost before the next restart */
} LlkLinkSearch;

void llk_link_search_init (LlkLinkSearch *search, const LlkLinkField *field, guint64 seed, LlkBudget *budget);
void llk_link_search_clear (LlkLinkSearch *search);

/* Charges the work done so far to the budget. Returns FALSE when that has run out. */
gboolean llk_link_search_charge (LlkLinkSearch *search);

/* Keeps the position that the frames' moves reach at @depth, and returns to it. */
void llk_link_search_save (LlkLinkSearch *search, guint depth);
void llk_link_search_restore (LlkLinkSearch *search, guint depth);
