#include "games/link/solve/llk-link-transposition-table.h"

#define BUCKET 4
#define FIRST_SLOTS 512
/* 32 MB, and 8 MB more during the last growth. */
#define MAX_SLOTS ((gsize) 1 << 21)
#define GROWTH 4

static LlkLinkKey *
find_bucket (const LlkLinkTranspositionTable *table, LlkLinkKey key)
{
  return table->slots + (key.low & (table->n_slots - BUCKET));
}

gboolean
llk_link_transposition_table_contains (const LlkLinkTranspositionTable *table, LlkLinkKey key)
{
  const LlkLinkKey *bucket;

  if (table->slots == NULL || (key.low | key.high) == 0)
    return FALSE;
  bucket = find_bucket (table, key);
  for (int i = 0; i < BUCKET; i++)
    if (bucket[i].low == key.low && bucket[i].high == key.high)
      return TRUE;
  return FALSE;
}

/* The newest comes first, and the oldest falls out. */
static void
insert (LlkLinkTranspositionTable *table, LlkLinkKey key)
{
  LlkLinkKey *bucket = find_bucket (table, key);

  for (int i = BUCKET - 1; i > 0; i--)
    bucket[i] = bucket[i - 1];
  bucket[0] = key;
}

static void
grow (LlkLinkTranspositionTable *table)
{
  const LlkLinkTranspositionTable old = *table;

  table->n_slots = MAX (old.n_slots * GROWTH, FIRST_SLOTS);
  table->slots = g_new0 (LlkLinkKey, table->n_slots);
  for (gsize i = old.n_slots; i-- > 0;)
    if ((old.slots[i].low | old.slots[i].high) != 0)
      insert (table, old.slots[i]);
  g_free (old.slots);
}

void
llk_link_transposition_table_add (LlkLinkTranspositionTable *table, LlkLinkKey key)
{
  if (table->n_added >= table->n_slots / 2 && table->n_slots < MAX_SLOTS)
    grow (table);
  insert (table, key);
  table->n_added++;
}

void
llk_link_transposition_table_clear (LlkLinkTranspositionTable *table)
{
  g_free (table->slots);
  *table = (LlkLinkTranspositionTable){ NULL };
}
