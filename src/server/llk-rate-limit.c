#include "server/llk-rate-limit.h"

#define IPV6_NETWORK_SIZE 8
#define PRUNE_INTERVAL_MS 1000

struct _LlkAddressLimit
{
  LlkRate rate;
  guint max_addresses;
  GHashTable *buckets; /* GBytes of an address to LlkBucket */
  LlkBucket shared;
  gint64 next_prune_ms;
};

struct _LlkAddressCount
{
  LlkQuota quota;
  GHashTable *numbers; /* GBytes of an address to an int above 0 */
};

static GBytes *
new_key (GInetAddress *address)
{
  return g_bytes_new (g_inet_address_to_bytes (address),
                      MIN (g_inet_address_get_native_size (address), IPV6_NETWORK_SIZE));
}

gboolean
llk_bucket_take (LlkBucket *bucket, LlkRate rate, gint64 now_ms)
{
  const gint64 interval_ms = 1000 / rate.per_second;
  const gint64 full_at_ms = MAX (bucket->full_at_ms, now_ms) + interval_ms;

  if (full_at_ms - now_ms > rate.burst * interval_ms)
    return FALSE;
  bucket->full_at_ms = full_at_ms;
  return TRUE;
}

LlkAddressLimit *
llk_address_limit_new (LlkRate rate, guint max_addresses)
{
  LlkAddressLimit *limit = g_new0 (LlkAddressLimit, 1);

  limit->rate = rate;
  limit->max_addresses = max_addresses;
  limit->buckets =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, g_free);
  return limit;
}

void
llk_address_limit_free (LlkAddressLimit *limit)
{
  g_hash_table_unref (limit->buckets);
  g_free (limit);
}

static gboolean
is_full (gpointer key, gpointer bucket, gpointer now_ms)
{
  return ((LlkBucket *) bucket)->full_at_ms <= *(gint64 *) now_ms;
}

guint
llk_address_limit_prune (LlkAddressLimit *limit, gint64 now_ms)
{
  limit->next_prune_ms = now_ms + PRUNE_INTERVAL_MS;
  return g_hash_table_foreach_remove (limit->buckets, is_full, &now_ms);
}

static gboolean
make_space (LlkAddressLimit *limit, gint64 now_ms)
{
  if (g_hash_table_size (limit->buckets) >= limit->max_addresses && now_ms >= limit->next_prune_ms)
    llk_address_limit_prune (limit, now_ms);
  return g_hash_table_size (limit->buckets) < limit->max_addresses;
}

static LlkBucket *
ensure_bucket (LlkAddressLimit *limit, GInetAddress *address, gint64 now_ms)
{
  g_autoptr (GBytes) key = new_key (address);
  LlkBucket *bucket = g_hash_table_lookup (limit->buckets, key);

  if (bucket != NULL)
    return bucket;
  if (!make_space (limit, now_ms))
    return &limit->shared;
  bucket = g_new0 (LlkBucket, 1);
  g_hash_table_insert (limit->buckets, g_steal_pointer (&key), bucket);
  return bucket;
}

gboolean
llk_address_limit_take (LlkAddressLimit *limit, GInetAddress *address, gint64 now_ms)
{
  return llk_bucket_take (ensure_bucket (limit, address, now_ms), limit->rate, now_ms);
}

gboolean
llk_address_limit_is_reached (LlkAddressLimit *limit, GInetAddress *address, gint64 now_ms)
{
  LlkBucket copy = *ensure_bucket (limit, address, now_ms);

  return !llk_bucket_take (&copy, limit->rate, now_ms);
}

LlkAddressCount *
llk_address_count_new (LlkQuota quota)
{
  LlkAddressCount *count = g_new (LlkAddressCount, 1);

  count->quota = quota;
  count->numbers = g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  return count;
}

void
llk_address_count_free (LlkAddressCount *count)
{
  g_hash_table_unref (count->numbers);
  g_free (count);
}

gboolean
llk_address_count_is_full (const LlkAddressCount *count, GInetAddress *address, GInetAddress *own_address)
{
  g_autoptr (GBytes) key = new_key (address);

  if (count->quota.spares_own_address && g_inet_address_equal (address, own_address))
    return FALSE;
  return GPOINTER_TO_INT (g_hash_table_lookup (count->numbers, key)) >= count->quota.most;
}

static void
change_count (LlkAddressCount *count, GInetAddress *address, int change)
{
  g_autoptr (GBytes) key = new_key (address);
  const int number = GPOINTER_TO_INT (g_hash_table_lookup (count->numbers, key)) + change;

  if (number > 0)
    g_hash_table_insert (count->numbers, g_steal_pointer (&key), GINT_TO_POINTER (number));
  else
    g_hash_table_remove (count->numbers, key);
}

void
llk_address_count_add (LlkAddressCount *count, GInetAddress *address)
{
  change_count (count, address, 1);
}

void
llk_address_count_remove (LlkAddressCount *count, GInetAddress *address)
{
  change_count (count, address, -1);
}
