#pragma once

#include <gio/gio.h>

/* What one client may use: token buckets, alone or one for each address, and counts of what each address
 * holds. An IPv6 network of 64 bits counts as one address. Times are monotonic, and passed in. */

typedef struct
{
  int burst;
  int per_second;
} LlkRate;

/* A bucket that is all zeros is full. */
typedef struct
{
  gint64 full_at_ms;
} LlkBucket;

/* Returns FALSE, and takes nothing, if the bucket is empty. */
gboolean llk_bucket_take (LlkBucket *bucket, LlkRate rate, gint64 now_ms);

/* While @max_addresses have buckets that are not full, all others share one. */
typedef struct _LlkAddressLimit LlkAddressLimit;

LlkAddressLimit *llk_address_limit_new (LlkRate rate, guint max_addresses);
void llk_address_limit_free (LlkAddressLimit *limit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkAddressLimit, llk_address_limit_free)

gboolean llk_address_limit_take (LlkAddressLimit *limit, GInetAddress *address, gint64 now_ms);

/* Whether llk_address_limit_take() would fail. */
gboolean llk_address_limit_is_reached (LlkAddressLimit *limit, GInetAddress *address, gint64 now_ms);

/* Forgets the addresses whose buckets are full again, which changes no answer. Returns how many. */
guint llk_address_limit_prune (LlkAddressLimit *limit, gint64 now_ms);

typedef struct
{
  int most;
  gboolean spares_own_address; /* the server's own address may hold any number */
} LlkQuota;

typedef struct _LlkAddressCount LlkAddressCount;

LlkAddressCount *llk_address_count_new (LlkQuota quota);
void llk_address_count_free (LlkAddressCount *count);

/* Whether @address may hold no more of a server that it reaches at @own_address. */
gboolean llk_address_count_is_full (const LlkAddressCount *count, GInetAddress *address,
                                    GInetAddress *own_address);
void llk_address_count_add (LlkAddressCount *count, GInetAddress *address);
void llk_address_count_remove (LlkAddressCount *count, GInetAddress *address);
