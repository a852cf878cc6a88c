#include "model/play/llk-game-clock.h"

/* How late a real-time game may be before its clock stops to wait for the program. */
#define MAX_LAG_MS 100

static gint64
read_at (const LlkGameClock *self, const LlkMatch *match, gint64 now)
{
  const gint64 time_ms = match->time_ms + (now - self->running_since) / 1000;

  return match->summary.wake_ms > 0 ? MIN (time_ms, MAX (match->summary.wake_ms, match->time_ms) + MAX_LAG_MS)
                                    : time_ms;
}

gint64
llk_game_clock_read (const LlkGameClock *clock, const LlkMatch *match)
{
  return llk_game_clock_is_running (clock)
             ? read_at (clock, match, llk_clock_get_monotonic_time (clock->source))
             : match->time_ms;
}

gboolean
llk_game_clock_advance (LlkGameClock *clock, LlkMatch *match)
{
  const gint64 now = llk_clock_get_monotonic_time (clock->source);
  gint64 time_ms;

  if (!llk_game_clock_is_running (clock))
    return FALSE;
  time_ms = read_at (clock, match, now);

  /* The part of a millisecond is carried over, and the length of a stall is not. */
  clock->running_since = now - (now - clock->running_since) % 1000;
  return llk_match_advance (match, time_ms);
}

/* The next time at which time alone may change something, or 0. */
static gint64
get_alarm_ms (const LlkSummary *summary)
{
  if (summary->wake_ms > 0 && summary->deadline_ms > 0)
    return MIN (summary->wake_ms, summary->deadline_ms);
  return MAX (summary->wake_ms, summary->deadline_ms);
}

static void
on_timeout (gpointer data)
{
  LlkGameClock *self = data;

  self->alarm_id = 0;
  self->on_alarm (self->data);
}

void
llk_game_clock_run (LlkGameClock *clock, const LlkMatch *match)
{
  const gint64 alarm_ms = get_alarm_ms (&match->summary);

  if (!llk_game_clock_is_running (clock))
    clock->running_since = llk_clock_get_monotonic_time (clock->source);
  g_clear_handle_id (&clock->alarm_id, g_source_remove);
  if (alarm_ms > 0)
    clock->alarm_id = llk_clock_add_timeout (clock->source, alarm_ms - llk_game_clock_read (clock, match),
                                             on_timeout, clock);
}

void
llk_game_clock_stop (LlkGameClock *clock)
{
  clock->running_since = 0;
  g_clear_handle_id (&clock->alarm_id, g_source_remove);
}
