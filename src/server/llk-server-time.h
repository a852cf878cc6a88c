#pragma once

#include <glib.h>

/* The monotonic time, which every @now_ms of the server is. */
static inline gint64
llk_server_get_time_ms (void)
{
  return g_get_monotonic_time () / G_TIME_SPAN_MILLISECOND;
}
