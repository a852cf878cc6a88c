#include "games/link/solve/llk-link-order.h"

#include "games/link/solve/llk-link-deduce.h"

/* The parts of a move's score. */
#define NOISE 1024
#define FOR_CLEARING_A_KIND 1000
#define FOR_QUIET 500
#define FOR_ICE 300 /* for each cell that melts */
#define FOR_A_KEY 1500
#define FOR_A_FUSE 4000
#define FOR_RECORD 1000000

/* Each dead end adds this to the blame of the tiles left over, and all blame fades by 1 part in 64. */
#define BLAME 64
#define BLAME_FADE_SHIFT 6

#define ROUND_PATIENCE 16
#define ROUNDS_PER_RECORD 32
/* A line this much shorter still replaces the record, which lets the search drift out of a trap. */
#define RECORD_SLACK 1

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
  const LlkLinkCouple record = search->frames[depth].record;
  LlkLinkCouple rest;
  const guint n_rest = llk_link_search_count_rest (search, move, &rest);
  const gboolean clears =
      n_rest == 0
      || (n_rest == 2 && llk_link_position_can_pick (position, rest.first)
          && llk_link_position_can_pick (position, rest.second)
          && llk_link_position_links (position, position->places[rest.first], position->places[rest.second]));
  const gboolean quiet = llk_link_search_is_quiet (search, move);
  const gboolean safe = clears && quiet && (n_rest == 0 || llk_link_search_is_quiet (search, rest));
  guint32 score =
      llk_random_below (&search->random, NOISE) + search->blame[move.first] + search->blame[move.second];

  score += (clears ? FOR_CLEARING_A_KIND : 0) + (quiet ? FOR_QUIET : 0);
  if (position->flags != 0)
    score += score_marks (position, move.first) + score_marks (position, move.second);
  if (depth < search->n_followed && record.first == move.first && record.second == move.second)
    score += FOR_RECORD;
  if (safe)
    shortlist->n_moves = 0;
  shortlist->moves[shortlist->n_moves] = move;
  shortlist->scores[shortlist->n_moves++] = score;
  return !safe;
}

gboolean
llk_link_search_refill (LlkLinkSearch *search, LlkLinkShortlist *shortlist)
{
  const LlkLinkPosition *position = search->position;

  for (guint i = shortlist->next.first; i < position->n_numbers; i++)
    {
      const LlkLinkPlace a = position->places[i];
      const guint end = position->kind_ends[i];
      guint64 rows;
      guint64 columns;

      if (!llk_link_position_can_pick (position, i) || i + 1 == end)
        continue;
      rows = llk_link_span (position->columns[a.x], a.y);
      columns = llk_link_span (position->rows[a.y], a.x);
      search->work += end - i;
      for (guint j = i == shortlist->next.first ? shortlist->next.second : i + 1; j < end; j++)
        {
          const LlkLinkPlace b = position->places[j];
          const LlkLinkCouple move = { (guint16) i, (guint16) j };

          if (!llk_link_position_can_pick (position, j)
              || !(llk_link_lines_cross (position->rows, rows & llk_link_span (position->columns[b.x], b.y),
                                         a.x, b.x)
                   || llk_link_lines_cross (position->columns,
                                            columns & llk_link_span (position->rows[b.y], b.x), a.y, b.y)))
            continue;
          if (shortlist->n_moves == LLK_LINK_SHORTLIST_SIZE)
            {
              shortlist->next = move;
              return llk_link_search_pay (search);
            }
          if (!offer (search, shortlist, move))
            {
              shortlist->next.first = (guint16) position->n_numbers;
              return llk_link_search_pay (search);
            }
        }
      if (end - i > LLK_LINK_WORK_PER_NODE && !llk_link_search_pay (search))
        return FALSE;
    }
  shortlist->next.first = (guint16) position->n_numbers;
  return llk_link_search_pay (search);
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
    search->blame[i] +=
        (search->position->places[i].x != 0 ? BLAME : 0) - (search->blame[i] >> BLAME_FADE_SHIFT);
  if (depth + RECORD_SLACK < search->record_length)
    return;
  search->record_length = depth;
  for (guint i = 0; i < depth; i++)
    search->frames[i].record = search->frames[i].move;
}

/* Most rounds are short, since an early mistake is cheaper to leave than to refute. But they grow without
 * bound, so the search ends even if the table forgets. */
void
llk_link_search_plan_round (LlkLinkSearch *search, gint64 round)
{
  if (round % ROUNDS_PER_RECORD == 1)
    search->record_length = 0;
  search->n_followed = llk_random_below (&search->random, search->record_length);
  search->patience = ROUND_PATIENCE * (round & -round);
}
