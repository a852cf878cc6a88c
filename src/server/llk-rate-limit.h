#pragma once

#include <gio/gio.h>

/* Token buckets, alone or one for each client address. Times are monotonic, and passed in. */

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

/* An IPv6 network of 64 bits counts as one address. While @max_addresses have buckets that are not full, all
 * others share one. */
typedef struct _LlkAddressLimit LlkAddressLimit;

LlkAddressLimit *llk_address_limit_new (LlkRate rate, guint max_addresses);
void llk_address_limit_free (LlkAddressLimit *limit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkAddressLimit, llk_address_limit_free)

gboolean llk_address_limit_take (LlkAddressLimit *limit, GInetAddress *address, gint64 now_ms);

/* Whether llk_address_limit_take() would fail. */
gboolean llk_address_limit_is_reached (LlkAddressLimit *limit, GInetAddress *address, gint64 now_ms);
