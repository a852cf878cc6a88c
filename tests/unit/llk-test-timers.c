#include "llk-test-timers.h"

#define SHORTEST_HELD_MS 100

typedef struct
{
  guint id;
  guint due_ms;
} Timer;

static GArray *timers;
static guint now_ms;

guint __real_g_timeout_add_once (guint interval, GSourceOnceFunc function, gpointer data);

guint
__wrap_g_timeout_add_once (guint interval, GSourceOnceFunc function, gpointer data)
{
  Timer timer;

  if (interval < SHORTEST_HELD_MS)
    return __real_g_timeout_add_once (interval, function, data);
  if (timers == NULL)
    timers = g_array_new (FALSE, FALSE, sizeof (Timer));
  timer = (Timer){ __real_g_timeout_add_once (G_MAXINT, function, data), now_ms + interval };
  g_array_append_val (timers, timer);
  return timer.id;
}

static GSource *
get_source (Timer timer)
{
  return g_main_context_find_source_by_id (NULL, timer.id);
}

/* Its id is 0 if there is none. */
static Timer
find_next (void)
{
  Timer next = { 0 };

  for (guint i = 0; timers != NULL && i < timers->len; i++)
    {
      const Timer timer = g_array_index (timers, Timer, i);

      if (get_source (timer) != NULL && (next.id == 0 || timer.due_ms < next.due_ms))
        next = timer;
    }
  return next;
}

guint
llk_test_timers_get_next (void)
{
  const Timer next = find_next ();

  return next.id != 0 ? next.due_ms - now_ms : G_MAXUINT;
}

void
llk_test_timers_advance (guint ms)
{
  const guint end_ms = now_ms + ms;

  for (Timer next = find_next (); next.id != 0 && next.due_ms <= end_ms; next = find_next ())
    {
      now_ms = next.due_ms;
      g_source_set_ready_time (get_source (next), 0);
      LLK_TEST_WAIT (get_source (next) == NULL);
    }
  now_ms = end_ms;
}

void
llk_test_iterate (gint64 deadline_us)
{
  g_assert_cmpint (g_get_monotonic_time (), <, deadline_us);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (200);
}
