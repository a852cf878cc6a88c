#pragma once

#include "core/llk-random.h"
#include <glib.h>

/* A position's fingerprint. With 128 bits, and a few slots compared for each lookup, the chance that a search
 * of 2^40 positions confuses any two is below 2^-60. All zeros marks a free slot. */
typedef struct
{
  guint64 low;
  guint64 high;
} LlkLinkKey;

/* XORs a value's hash into a fingerprint, so adding it again removes it. */
static inline LlkLinkKey
llk_link_key_add (LlkLinkKey key, guint64 fact)
{
  LlkRandom random = llk_random_seeded (fact);

  key.low ^= llk_random_next (&random);
  key.high ^= llk_random_next (&random);
  return key;
}

/* A set of positions, empty when all zeros. It grows to 32 MB, and then drops old entries. */
typedef struct
{
  LlkLinkKey *slots;
  gsize n_slots;
  gsize n_added;
} LlkLinkTranspositionTable;

gboolean llk_link_transposition_table_contains (const LlkLinkTranspositionTable *table, LlkLinkKey key);
void llk_link_transposition_table_add (LlkLinkTranspositionTable *table, LlkLinkKey key);
void llk_link_transposition_table_clear (LlkLinkTranspositionTable *table);
