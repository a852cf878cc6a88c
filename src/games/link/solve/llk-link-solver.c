#include "games/link/solve/llk-link-solver.h"

#include "games/link/board/llk-link-movement.h"
#include "games/link/solve/llk-link-deduce.h"
#include "games/link/solve/llk-link-move-order.h"
#include <string.h>

/* A position is checked for a deadlock once its failed moves have cost this much work for each tile. So a
 * descent that wins never pays for the check. */
#define WORK_BEFORE_DEADLOCK_CHECK 100
#define WORK_BEFORE_STILL_DEADLOCK_CHECK 4

/* After this much work a search counts as hard. Pairs are then probed, and deadlock checks among sliding
 * tiles, which have not helped, become rarer. */
#define HARD_WORK 400000
#define WORK_BEFORE_HARD_DEADLOCK_CHECK 500

#define WORK_PER_LOOKUP 4
#define WORK_PER_MOVE 16
#define TILES_COPIED_PER_WORK 8

static LlkLinkKey
hash_tiles (const LlkLinkSearch *search)
{
  const LlkLinkPosition *position = search->position;
  LlkLinkKey key = { 0, 0 };

  for (guint i = 0; i < position->n_numbers; i++)
    if (position->places[i].x != 0)
      key = llk_link_key_add (key, (guint64) search->names[i] << 16 | position->places[i].y << 8
                                       | position->places[i].x);
  for (int i = 0; position->flags != 0 && i < position->field.width * position->field.height; i++)
    if (position->field.marks[i] != 0)
      key = llk_link_key_add (key, (guint64) (i + 1) << 32 | position->field.marks[i]);
  return key;
}

static LlkVerdict explore (LlkLinkSearch *search, guint depth, LlkLinkKey key);

/* Unless it wins or gives up, this leaves the position as it was. Where tiles stay in their runs, the key is
 * that of the tiles that are left, and is known before the move is made. */
static LlkVerdict
try_move (LlkLinkSearch *search, guint depth, LlkLinkKey key, LlkLinkCouple move)
{
  LlkVerdict verdict = LLK_VERDICT_LOST;

  search->work += WORK_PER_LOOKUP;
  if (search->runs != NULL)
    {
      key = llk_link_key_add (llk_link_key_add (key, search->names[move.first]), search->names[move.second]);
      if (llk_link_transposition_table_contains (&search->lost, key))
        return LLK_VERDICT_LOST;
    }
  search->frames[depth].move = move;
  search->work += WORK_PER_MOVE + search->position->n_numbers / TILES_COPIED_PER_WORK;
  if (search->position->flags != 0)
    search->work += search->position->field.width * search->position->field.height;
  llk_link_position_remove (search->position, move.first, move.second);
  if (search->runs == NULL)
    key = hash_tiles (search);
  if (search->runs != NULL || !llk_link_transposition_table_contains (&search->lost, key))
    verdict = explore (search, depth + 1, key);
  if (verdict == LLK_VERDICT_LOST)
    llk_link_search_restore (search, depth);
  return verdict;
}

static gboolean
is_worth_checking (const LlkLinkSearch *search, gint64 work)
{
  const gboolean still = search->position->field.rule == LLK_LINK_RULE_STILL;
  const gint64 sliding = search->is_hard ? WORK_BEFORE_HARD_DEADLOCK_CHECK : WORK_BEFORE_DEADLOCK_CHECK;

  return work >= search->position->n_tiles * (still ? WORK_BEFORE_STILL_DEADLOCK_CHECK : sliding);
}

/* Recurses once for each pair, with little on the stack: the moves are in the frames. */
static LlkVerdict
explore (LlkLinkSearch *search, guint depth, LlkLinkKey key)
{
  const guint n_banned = search->banned->len;
  LlkLinkShortlist *shortlist = &search->frames[depth].untried;
  gint64 checked_at = search->work;
  guint n_banned_at_check = G_MAXUINT;
  gboolean tried = FALSE;

  if (search->position->n_tiles == 0)
    return LLK_VERDICT_WINNABLE;
  if (search->patience <= 0)
    return LLK_VERDICT_UNKNOWN;
  llk_link_search_save (search, depth);
  shortlist->n_moves = 0;
  shortlist->next = (LlkLinkCouple){ 0, 1 };
  while (shortlist->n_moves > 0 || shortlist->next.first < search->position->n_numbers)
    {
      LlkVerdict verdict;
      LlkLinkCouple move;

      if (shortlist->n_moves == 0)
        {
          if (!llk_link_search_refill (search, shortlist))
            return LLK_VERDICT_UNKNOWN;
          continue;
        }
      move = llk_link_shortlist_take_best (shortlist);
      if (llk_link_search_is_banned (search, move))
        continue;
      if (tried && n_banned_at_check != search->banned->len
          && is_worth_checking (search, search->work - checked_at))
        {
          if (llk_link_search_is_deadlocked (search))
            break;
          if (!llk_link_search_charge (search))
            return LLK_VERDICT_UNKNOWN;
          n_banned_at_check = search->banned->len;
          checked_at = search->work;
        }
      verdict = try_move (search, depth, key, move);
      if (verdict != LLK_VERDICT_LOST)
        return verdict;
      tried = TRUE;
      llk_link_search_learn (search, move);
    }
  search->patience--;
  if (!tried)
    llk_link_search_note_dead_end (search, depth);
  llk_link_search_lift_bans (search, n_banned);
  llk_link_transposition_table_add (&search->lost, key);
  return LLK_VERDICT_LOST;
}

static GArray *
collect_line (LlkLinkSearch *search)
{
  LlkLinkPosition *position = search->position;
  GArray *line = g_array_sized_new (FALSE, FALSE, sizeof (LlkLinkPair), position->n_numbers / 2);

  llk_link_search_restore (search, 0);
  for (const LlkLinkFrame *frame = search->frames; position->n_tiles > 0; frame++)
    {
      const LlkLinkPair pair = llk_link_position_get_pair (position, position->places[frame->move.first],
                                                           position->places[frame->move.second]);

      g_array_append_val (line, pair);
      llk_link_position_remove (position, frame->move.first, frame->move.second);
    }
  return line;
}

/* @key is that of @field. */
static LlkVerdict
run (LlkLinkSearch *search, const LlkLinkField *field, LlkLinkKey key)
{
  LlkVerdict verdict =
      llk_link_find_odd_kind (field) != LLK_LINK_EMPTY ? LLK_VERDICT_LOST : LLK_VERDICT_UNKNOWN;
  guint n_probed = 0; /* the bans that hold from the start */

  for (gint64 round = 1; verdict == LLK_VERDICT_UNKNOWN && llk_budget_check (search->budget); round++)
    {
      llk_link_search_plan_round (search, round);
      llk_link_search_restore (search, 0);
      llk_link_search_lift_bans (search, n_probed);
      if (!search->is_hard && search->work > HARD_WORK)
        {
          search->is_hard = TRUE;
          if (llk_link_field_is_at_rest (field) && llk_link_search_probe (search))
            return LLK_VERDICT_LOST;
          n_probed = search->banned->len;
        }
      verdict = explore (search, 0, key);
    }
  return verdict;
}

LlkVerdict
llk_link_solve (const LlkLinkField *field, guint64 seed, LlkBudget *budget, GArray **line)
{
  LlkLinkSearch search;
  LlkVerdict verdict;

  llk_link_search_init (&search, field, seed, budget);
  for (guint i = 0; i < search.position->n_numbers; i++)
    search.names[i] = search.runs != NULL ? i : search.position->kind_ends[i];
  verdict = run (&search, field, (LlkLinkKey){ 0, 0 });
  if (verdict == LLK_VERDICT_WINNABLE && line != NULL)
    *line = collect_line (&search);
  llk_link_search_clear (&search);
  return verdict;
}

/* Tile numbers differ from one position to the next, so the keys here use ids and kinds. */
LlkVerdict
llk_link_solve_with (const LlkLinkField *field, guint64 seed, LlkBudget *budget,
                     LlkLinkTranspositionTable *lost)
{
  LlkLinkKey key = { 0, 0 };
  LlkLinkSearch search;
  LlkVerdict verdict;

  llk_link_search_init (&search, field, seed, budget);
  for (guint i = 0; i < search.position->n_numbers; i++)
    {
      const guint index = llk_link_position_index (search.position, search.position->places[i]);

      search.names[i] = search.runs != NULL ? field->ids[index] : field->kinds[index];
      key = llk_link_key_add (key, search.names[i]);
    }
  search.lost = *lost;
  verdict = run (&search, field, search.runs != NULL ? key : hash_tiles (&search));
  *lost = search.lost;
  search.lost = (LlkLinkTranspositionTable){ NULL };
  llk_link_search_clear (&search);
  return verdict;
}

LlkLinkKind
llk_link_find_odd_kind (const LlkLinkField *field)
{
  const int n_cells = field->width * field->height;
  guint8 odd[LLK_LINK_MAX_CELLS + 1] = { 0 };

  for (int i = 0; i < n_cells; i++)
    if (llk_link_is_tile (field->kinds[i]))
      odd[field->kinds[i]] ^= 1;
  for (int i = 0; i < n_cells; i++)
    if (llk_link_is_tile (field->kinds[i]) && odd[field->kinds[i]])
      return field->kinds[i];
  return LLK_LINK_EMPTY;
}
