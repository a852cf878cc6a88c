#include "games/link/solve/llk-link-move-order.h"

#include "games/link/solve/llk-link-deduce.h"
#include <string.h>

/* The parts of a move's score. */
#define NOISE 1024
#define FOR_CLEARING_A_KIND 1000
#define FOR_QUIET 500
#define FOR_ICE 300 /* for each cell that melts */
#define FOR_A_KEY 1500
#define FOR_A_FUSE 4000
#define FOR_BEST_LINE 1000000

/* Each dead end adds this to the activity of the tiles left over, and all activity decays by 1 part in 64. */
#define ACTIVITY_STEP 64
#define ACTIVITY_DECAY_SHIFT 6

#define ROUND_PATIENCE 16
#define HARD_PATIENCE 96
#define ROUNDS_PER_BEST_LINE 32
/* A line this much shorter still replaces the best one, which lets the search leave a local optimum. */
#define BEST_LINE_SLACK 1

static guint32
score_marks (const LlkLinkPosition *position, guint tile)
{
  const LlkLinkMark mark = llk_link_position_get_mark (position, tile);
  const LlkCell cell = LLK_CELL (position->places[tile].x - 1, position->places[tile].y - 1);
  guint32 score =
      ((mark & LLK_LINK_KEY) != 0 ? FOR_A_KEY : 0) + ((mark & LLK_LINK_FUSE) != 0 ? FOR_A_FUSE : 0);

  for (int side = -1; side <= 1; side += 2)
    score += FOR_ICE
             * ((llk_link_field_get_mark (&position->field, LLK_CELL (cell.column + side, cell.row))
                 & LLK_LINK_ICE)
                + (llk_link_field_get_mark (&position->field, LLK_CELL (cell.column, cell.row + side))
                   & LLK_LINK_ICE));
  return score;
}

/* Adds a legal move. Returns FALSE if it is safe, and so the only one worth trying: its whole kind can go
 * quietly now. */
static gboolean
offer (LlkLinkSearch *search, LlkLinkShortlist *shortlist, LlkLinkCouple move)
{
  const LlkLinkPosition *position = search->position;
  const guint depth = (position->n_numbers - position->n_tiles) / 2;
  const LlkLinkCouple best_move = search->frames[depth].best_move;
  LlkLinkCouple rest;
  const guint n_rest = llk_link_search_count_rest (search, move, &rest);
  const gboolean clears =
      n_rest == 0 || (n_rest == 2 && llk_link_position_can_link (position, rest.first, rest.second));
  const gboolean quiet = llk_link_search_is_quiet (search, move);
  const gboolean safe = clears && quiet && (n_rest == 0 || llk_link_search_is_quiet (search, rest));
  guint32 score = llk_random_below (&search->random, NOISE) + search->activity[move.first]
                  + search->activity[move.second];

  score += (clears ? FOR_CLEARING_A_KIND : 0) + (quiet ? FOR_QUIET : 0);
  if (position->flags != 0)
    score += score_marks (position, move.first) + score_marks (position, move.second);
  if (depth < search->n_followed && best_move.first == move.first && best_move.second == move.second)
    score += FOR_BEST_LINE;
  if (safe)
    shortlist->n_moves = 0;
  shortlist->moves[shortlist->n_moves] = move;
  shortlist->scores[shortlist->n_moves++] = score;
  return !safe;
}

static void
fill_page (LlkLinkPage *page, const LlkLinkPosition *position, LlkLinkCouple first)
{
  LlkLinkCouple at = first;

  page->n_couples = 0;
  while (at.first < position->n_numbers && page->n_couples < LLK_LINK_PAGE_SIZE)
    if (at.second < position->kind_ends[at.first])
      {
        page->couples[page->n_couples++] = at;
        at.second++;
      }
    else
      at = (LlkLinkCouple){ at.first + 1, at.first + 2 };
  page->first = first;
  page->after = at;
}

/* Skips removed tiles: in a large kind, one of them would fill whole pages with useless couples. */
static LlkLinkCouple
skip_gone (const LlkLinkPosition *position, LlkLinkCouple at)
{
  while (at.first < position->n_numbers && position->places[at.first].x == 0)
    at = (LlkLinkCouple){ at.first + 1, at.first + 2 };
  return at;
}

/* Keeps the page's couples whose tiles are both there. Mispredicted branches would be most of a search's
 * time, so none here depends on the tiles. */
static guint
gather (const LlkLinkPage *page, const LlkLinkPlace *places, LlkLinkCouple *couples)
{
  guint n_couples = 0;

  for (guint i = 0; i < page->n_couples; i++)
    {
      const LlkLinkCouple couple = page->couples[i];

      couples[n_couples] = couple;
      n_couples += places[couple.first].x * places[couple.second].x != 0;
    }
  return n_couples;
}

/* Returns the couple that the listing stops at, or NULL. */
static const LlkLinkCouple *
offer_those_that_link (LlkLinkSearch *search, LlkLinkShortlist *shortlist, LlkLinkCouple *couples,
                       guint n_couples)
{
  memset (couples + n_couples, 0, LLK_LINK_BATCH_SIZE * sizeof *couples);
  for (guint start = 0; start < n_couples; start += LLK_LINK_BATCH_SIZE)
    for (guint found = search->test (search->position, couples + start)
                       & ((1U << MIN (n_couples - start, LLK_LINK_BATCH_SIZE)) - 1);
         found != 0; found &= found - 1)
      {
        const LlkLinkCouple *move = &couples[start + __builtin_ctz (found)];

        if (shortlist->n_moves == LLK_LINK_SHORTLIST_SIZE)
          shortlist->next = *move;
        else if (offer (search, shortlist, *move))
          continue;
        else
          shortlist->next.first = (guint16) search->position->n_numbers;
        return move;
      }
  return NULL;
}

/* The work charged for listing the moves of some tiles. Deals depend on it, so it never changes. */
static guint
count_work (const LlkLinkPosition *position, guint first, guint end)
{
  guint work = 0;

  for (guint i = first; i < end; i++)
    {
      const guint n_later = position->kind_ends[i] - i;

      work +=
          n_later
          * ((n_later > 1) & (position->places[i].x != 0) & (position->held == NULL || !position->held[i]));
    }
  return work;
}

gboolean
llk_link_search_refill (LlkLinkSearch *search, LlkLinkShortlist *shortlist)
{
  const LlkLinkPosition *position = search->position;
  LlkLinkPage *page = &search->page;
  LlkLinkCouple couples[LLK_LINK_PAGE_SIZE + LLK_LINK_BATCH_SIZE];
  const LlkLinkCouple *stop = NULL;

  for (guint uncharged = shortlist->next.first; stop == NULL && shortlist->next.first < position->n_numbers;)
    {
      guint end;

      if (page->first.first != shortlist->next.first || page->first.second != shortlist->next.second)
        fill_page (page, position, shortlist->next);
      shortlist->next = skip_gone (position, page->after);
      stop = offer_those_that_link (search, shortlist, couples, gather (page, position->places, couples));
      end = stop != NULL ? stop->first + 1U : page->after.first;
      search->work += count_work (position, uncharged, end);
      uncharged = end;
      if (!llk_link_search_charge (search))
        return FALSE;
    }
  return TRUE;
}

LlkLinkCouple
llk_link_shortlist_take_best (LlkLinkShortlist *shortlist)
{
  guint best = 0;
  LlkLinkCouple move;

  for (guint i = 1; i < shortlist->n_moves; i++)
    if (shortlist->scores[i] > shortlist->scores[best])
      best = i;
  move = shortlist->moves[best];
  shortlist->n_moves--;
  shortlist->moves[best] = shortlist->moves[shortlist->n_moves];
  shortlist->scores[best] = shortlist->scores[shortlist->n_moves];
  return move;
}

void
llk_link_search_note_dead_end (LlkLinkSearch *search, guint depth)
{
  for (guint i = 0; i < search->position->n_numbers; i++)
    search->activity[i] += (search->position->places[i].x != 0 ? ACTIVITY_STEP : 0)
                           - (search->activity[i] >> ACTIVITY_DECAY_SHIFT);
  if (depth + BEST_LINE_SLACK < search->best_length)
    return;
  search->best_length = depth;
  for (guint i = 0; i < depth; i++)
    search->frames[i].best_move = search->frames[i].move;
}

/* Most rounds are short, since an early mistake is cheaper to abandon than to refute. But their length is
 * unbounded, so the search ends even if the transposition table drops entries. */
void
llk_link_search_plan_round (LlkLinkSearch *search, gint64 round)
{
  if (round % ROUNDS_PER_BEST_LINE == 1)
    search->best_length = 0;
  search->n_followed = llk_random_below (&search->random, search->best_length);
  search->patience = (search->is_hard ? HARD_PATIENCE : ROUND_PATIENCE) * (round & -round);
}
