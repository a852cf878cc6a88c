#include "games/link/solve/llk-link-transposition-table.h"

#define BUCKET 4
#define FIRST_SLOTS 512
/* 32 MB, and 8 MB more during the last growth. */
#define MAX_SLOTS ((gsize) 1 << 21)
#define GROWTH 4

static LlkLinkKey *
find_bucket (const LlkLinkTranspositionTable *memo, LlkLinkKey key)
{
  return memo->slots + (key.low & (memo->n_slots - BUCKET));
}

gboolean
llk_link_transposition_table_contains (const LlkLinkTranspositionTable *memo, LlkLinkKey key)
{
  const LlkLinkKey *bucket;

  if (memo->slots == NULL || (key.low | key.high) == 0)
    return FALSE;
  bucket = find_bucket (memo, key);
  for (int i = 0; i < BUCKET; i++)
    if (bucket[i].low == key.low && bucket[i].high == key.high)
      return TRUE;
  return FALSE;
}

/* The newest comes first, and the oldest falls out. */
static void
insert (LlkLinkTranspositionTable *memo, LlkLinkKey key)
{
  LlkLinkKey *bucket = find_bucket (memo, key);

  for (int i = BUCKET - 1; i > 0; i--)
    bucket[i] = bucket[i - 1];
  bucket[0] = key;
}

static void
grow (LlkLinkTranspositionTable *memo)
{
  const LlkLinkTranspositionTable old = *memo;

  memo->n_slots = MAX (old.n_slots * GROWTH, FIRST_SLOTS);
  memo->slots = g_new0 (LlkLinkKey, memo->n_slots);
  for (gsize i = old.n_slots; i-- > 0;)
    if ((old.slots[i].low | old.slots[i].high) != 0)
      insert (memo, old.slots[i]);
  g_free (old.slots);
}

void
llk_link_transposition_table_add (LlkLinkTranspositionTable *memo, LlkLinkKey key)
{
  if (memo->n_added >= memo->n_slots / 2 && memo->n_slots < MAX_SLOTS)
    grow (memo);
  insert (memo, key);
  memo->n_added++;
}

void
llk_link_transposition_table_clear (LlkLinkTranspositionTable *memo)
{
  g_free (memo->slots);
  *memo = (LlkLinkTranspositionTable){ NULL };
}
