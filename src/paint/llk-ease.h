#pragma once

#include <glib.h>

/* Time spans and easing curves for animations. */

/* An interval of monotonic time, in microseconds. One of length 0 counts as finished. */
typedef struct
{
  gint64 start;
  gint64 length;
} LlkSpan;

/* @pace stretches both times: 1 is normal, and 0 means that animations are off. */
static inline LlkSpan
llk_span_new (gint64 now, double delay_ms, double length_ms, double pace)
{
  return (LlkSpan){ now + (gint64) (delay_ms * pace * 1000), (gint64) (length_ms * pace * 1000) };
}

static inline gint64
llk_span_end (LlkSpan span)
{
  return span.start + span.length;
}

/* From 0 to 1. */
static inline double
llk_span_progress (LlkSpan span, gint64 now)
{
  if (span.length == 0 || now >= llk_span_end (span))
    return 1;
  return now <= span.start ? 0 : (double) (now - span.start) / (double) span.length;
}

static inline double
llk_ease_out (double t)
{
  return 1 - (1 - t) * (1 - t) * (1 - t);
}

static inline double
llk_ease_in_out (double t)
{
  return t * t * (3 - 2 * t);
}

/* Overshoots a little, then settles. */
static inline double
llk_ease_pop (double t)
{
  return 1 + (t - 1) * (t - 1) * (2.4 * (t - 1) + 1.4);
}

static inline double
llk_lerp (double from, double to, double t)
{
  return from + (to - from) * t;
}
