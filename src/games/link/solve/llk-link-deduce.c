#include "games/link/solve/llk-link-deduce.h"
#include <string.h>

#define MAX_PROBED_KIND 8
#define WORK_PER_DEADLOCK_TEST 3

/* A board may not be at rest before its first move. */
static gboolean
has_runs (const LlkLinkSearch *search)
{
  const LlkLinkPosition *position = search->position;

  return search->runs != NULL
         && (position->n_tiles < position->n_numbers || position->field.rule == LLK_LINK_RULE_STILL);
}

gboolean
llk_link_search_is_quiet (const LlkLinkSearch *search, LlkLinkCouple move)
{
  return has_runs (search) && (search->position->flags & LLK_LINK_FUSE) == 0
         && llk_link_runs_is_last (search->runs, search->position, move.first)
         && llk_link_runs_is_last (search->runs, search->position, move.second);
}

guint
llk_link_search_count_rest (const LlkLinkSearch *search, LlkLinkCouple move, LlkLinkCouple *rest)
{
  const LlkLinkPosition *position = search->position;
  const guint end = position->kind_ends[move.first];
  guint count = 0;

  *rest = move;
  for (guint i = end; i-- > 0 && position->kind_ends[i] == end && count < 3;)
    if (position->places[i].x != 0 && i != move.first && i != move.second)
      {
        *rest = (LlkLinkCouple){ (guint16) i, rest->first };
        count++;
      }
  return count;
}

gboolean
llk_link_search_is_banned (const LlkLinkSearch *search, LlkLinkCouple move)
{
  return (search->bans[move.first] & llk_link_ban_bit (search->position, move.second)) != 0;
}

static void
ban (LlkLinkSearch *search, LlkLinkCouple move)
{
  if (llk_link_search_is_banned (search, move) || llk_link_ban_bit (search->position, move.first) == 0)
    return;
  search->bans[move.first] |= llk_link_ban_bit (search->position, move.second);
  search->bans[move.second] |= llk_link_ban_bit (search->position, move.first);
  g_array_append_val (search->banned, move);
}

void
llk_link_search_lift_bans (LlkLinkSearch *search, guint n_kept)
{
  if (search->banned->len == n_kept)
    return;
  for (guint i = n_kept; i < search->banned->len; i++)
    {
      const LlkLinkCouple move = g_array_index (search->banned, LlkLinkCouple, i);

      search->bans[move.first] &= ~llk_link_ban_bit (search->position, move.second);
      search->bans[move.second] &= ~llk_link_ban_bit (search->position, move.first);
    }
  g_array_set_size (search->banned, n_kept);
}

void
llk_link_search_learn (LlkLinkSearch *search, LlkLinkCouple move)
{
  LlkLinkCouple rest;

  if (!llk_link_search_is_quiet (search, move))
    return;
  ban (search, move);
  if (llk_link_search_count_rest (search, move, &rest) == 2)
    ban (search, rest);
}

/* A sliding board gets runs once its ice is gone. */
gboolean
llk_link_search_is_deadlocked (LlkLinkSearch *search)
{
  const LlkLinkPosition *position = search->position;
  const gboolean is_late =
      search->runs == NULL && position->held != NULL && position->n_tiles < position->n_numbers;
  LlkLinkRuns *runs = is_late ? llk_link_runs_new (position) : search->runs;
  gint64 n_tests = 0;
  const gboolean found = runs != NULL && (is_late || has_runs (search))
                         && llk_link_runs_find_deadlock (runs, position, search->bans, &n_tests);

  if (is_late)
    llk_link_runs_free (runs);
  search->work += n_tests * WORK_PER_DEADLOCK_TEST;
  return found;
}

/* @start is the first tile of the couple's kind. */
static gboolean
is_deadlocked_by (LlkLinkSearch *search, guint start, LlkLinkCouple couple)
{
  const LlkLinkPosition *position = search->position;
  const guint n_tiles = position->kind_ends[start] - start;
  const guint64 both = llk_link_ban_bit (position, couple.first) | llk_link_ban_bit (position, couple.second);
  guint64 kept[MAX_PROBED_KIND];
  gint64 n_tests = 0;
  gboolean found;

  memcpy (kept, search->bans + start, n_tiles * sizeof *kept);
  for (guint i = start; i < start + n_tiles; i++)
    search->bans[i] |= i == couple.first || i == couple.second ? ~both : both;
  found = llk_link_runs_find_deadlock (search->runs, position, search->bans, &n_tests);
  memcpy (search->bans + start, kept, n_tiles * sizeof *kept);
  search->work += n_tests * WORK_PER_DEADLOCK_TEST;
  return found;
}

/* Of four tiles, the pairs with the first decide the others. */
static void
probe_kind (LlkLinkSearch *search, guint start)
{
  const LlkLinkPosition *position = search->position;
  guint16 tiles[MAX_PROBED_KIND];
  guint n_tiles = 0;

  for (guint i = start; i < position->kind_ends[start]; i++)
    if (position->places[i].x != 0)
      tiles[n_tiles++] = (guint16) i;
  for (guint i = 0; n_tiles > 2 && i < (n_tiles == 4 ? 1 : n_tiles); i++)
    for (guint j = i + 1; j < n_tiles; j++)
      {
        const LlkLinkCouple couple = { tiles[i], tiles[j] };
        LlkLinkCouple rest;

        if (llk_link_search_is_banned (search, couple) || !is_deadlocked_by (search, start, couple))
          continue;
        ban (search, couple);
        if (llk_link_search_count_rest (search, couple, &rest) == 2)
          ban (search, rest);
      }
}

gboolean
llk_link_search_probe (LlkLinkSearch *search)
{
  const LlkLinkPosition *position = search->position;
  gint64 n_tests = 0;

  for (guint n_banned = G_MAXUINT; search->runs != NULL && n_banned != search->banned->len;)
    {
      n_banned = search->banned->len;
      for (guint start = 0; start < position->n_numbers && llk_link_search_charge (search);
           start = position->kind_ends[start])
        {
          const guint n_before = search->banned->len;

          if (position->kind_ends[start] - start <= MAX_PROBED_KIND)
            probe_kind (search, start);
          if (search->banned->len > n_before
              && llk_link_runs_find_deadlock (search->runs, position, search->bans, &n_tests))
            return TRUE;
        }
    }
  return FALSE;
}
