#include "games/link/llk-link-solver.h"

#include "core/llk-random.h"
#include "games/link/llk-link-movement.h"
#include "games/link/llk-link-path.h"
#include "games/link/llk-link-table.h"

typedef struct
{
  LlkLinkTable lost;
  LlkRandom random;
  LlkBudget *budget;
  gint64 patience;
  GArray *line;
} Search;

static LlkVerdict
explore (Search *search, const LlkLinkField *field, guint n_tiles)
{
  g_autoptr (GArray) moves = NULL;
  LlkLinkKey key = { 0, 0 };

  if (n_tiles == 0)
    return LLK_VERDICT_WINNABLE;
  for (int i = 0; i < field->width * field->height; i++)
    if (llk_link_is_tile (field->kinds[i]))
      {
        LlkRandom random = llk_random_seeded (((guint64) i << 16) | field->kinds[i]);

        key.low ^= llk_random_next (&random);
        key.high ^= llk_random_next (&random);
      }
  if (llk_link_table_contains (&search->lost, key))
    return LLK_VERDICT_LOST;
  if (search->patience-- < 0 || !llk_budget_spend (search->budget, 1 + n_tiles / 8))
    return LLK_VERDICT_UNKNOWN;
  moves = llk_link_list_moves (field);
  llk_random_shuffle (&search->random, moves->data, moves->len, sizeof (LlkLinkPair));
  for (guint i = 0; i < moves->len; i++)
    {
      g_autoptr (LlkLinkField) next = llk_link_field_copy (field);
      const LlkLinkPair pair = g_array_index (moves, LlkLinkPair, i);
      LlkVerdict verdict;

      llk_link_field_remove (next, pair);
      verdict = explore (search, next, n_tiles - 2);
      if (verdict == LLK_VERDICT_WINNABLE)
        g_array_prepend_val (search->line, pair);
      if (verdict != LLK_VERDICT_LOST)
        return verdict;
    }
  llk_link_table_add (&search->lost, key);
  return LLK_VERDICT_LOST;
}

LlkVerdict
llk_link_solve (const LlkLinkField *field, guint64 seed, LlkBudget *budget, GArray **line)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (LlkLinkPair));
  Search search = { .random = llk_random_seeded (seed), .budget = budget, .line = found };
  const guint n_tiles = llk_link_field_count_tiles (field);
  LlkVerdict verdict = LLK_VERDICT_UNKNOWN;

  if (llk_link_find_odd_kind (field) != LLK_LINK_EMPTY)
    return LLK_VERDICT_LOST;
  for (gint64 round = 1; verdict == LLK_VERDICT_UNKNOWN && llk_budget_check (budget); round++)
    {
      search.patience = n_tiles * (round & -round);
      verdict = explore (&search, field, n_tiles);
    }
  llk_link_table_clear (&search.lost);
  if (verdict == LLK_VERDICT_WINNABLE && line != NULL)
    *line = g_steal_pointer (&found);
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
