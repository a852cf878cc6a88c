#include "llk-test-clock.h"

#define LLK_TYPE_MANUAL_CLOCK (llk_manual_clock_get_type ())
G_DECLARE_FINAL_TYPE (LlkManualClock, llk_manual_clock, LLK, MANUAL_CLOCK, LlkClock)

struct _LlkManualClock
{
  LlkClock parent_instance;
};

G_DEFINE_FINAL_TYPE (LlkManualClock, llk_manual_clock, LLK_TYPE_CLOCK)

typedef struct
{
  GSource source;
  gint64 due_ms;
  GSourceOnceFunc func;
  gpointer data;
} Timeout;

static gint64 now_ms = 1;
static int n_days;
static GList *timeouts;

static gint64
get_real_time (void)
{
  g_autoptr (GDateTime) start = g_date_time_new_local (2024, 3, 4, 12, 0, 0);

  return g_date_time_to_unix (start) * G_USEC_PER_SEC + n_days * G_TIME_SPAN_DAY + now_ms * 1000;
}

static gint64
get_monotonic_time (void)
{
  return now_ms * 1000;
}

static void
timeout_finalize (GSource *source)
{
  timeouts = g_list_remove (timeouts, source);
}

/* The source is never ready. It only gives the timeout an id that can be removed. */
static guint
add_timeout (guint delay_ms, GSourceOnceFunc func, gpointer data)
{
  static GSourceFuncs funcs = { .finalize = timeout_finalize };
  g_autoptr (GSource) source = g_source_new (&funcs, sizeof (Timeout));
  Timeout *timeout = (Timeout *) source;

  timeout->due_ms = now_ms + delay_ms;
  timeout->func = func;
  timeout->data = data;
  timeouts = g_list_append (timeouts, timeout);
  return g_source_attach (source, NULL);
}

static Timeout *
find_first_due (gint64 until_ms)
{
  Timeout *first = NULL;

  for (GList *link = timeouts; link != NULL; link = link->next)
    {
      Timeout *timeout = link->data;

      if (timeout->due_ms <= until_ms && (first == NULL || timeout->due_ms < first->due_ms))
        first = timeout;
    }
  return first;
}

void
manual_clock_advance (gint64 ms)
{
  const gint64 until_ms = now_ms + ms;

  for (Timeout *due = find_first_due (until_ms); due != NULL; due = find_first_due (until_ms))
    {
      g_autoptr (GSource) source = g_source_ref (&due->source);

      now_ms = due->due_ms;
      timeouts = g_list_remove (timeouts, due);
      due->func (due->data);
      g_source_destroy (source);
    }
  now_ms = until_ms;
}

void
manual_clock_stall (gint64 ms)
{
  now_ms += ms;
}

void
manual_clock_next_day (void)
{
  n_days++;
  g_signal_emit_by_name (manual_clock (), "day-changed");
}

LlkClock *
manual_clock (void)
{
  static LlkClock *clock;

  if (clock == NULL)
    clock = g_object_new (LLK_TYPE_MANUAL_CLOCK, NULL);
  return clock;
}

static void
llk_manual_clock_class_init (LlkManualClockClass *klass)
{
  LLK_CLOCK_CLASS (klass)->get_real_time = get_real_time;
  LLK_CLOCK_CLASS (klass)->get_monotonic_time = get_monotonic_time;
  LLK_CLOCK_CLASS (klass)->add_timeout = add_timeout;
}

static void
llk_manual_clock_init (LlkManualClock *self)
{
}
