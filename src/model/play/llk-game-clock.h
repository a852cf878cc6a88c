#pragma once

#include "model/match/llk-match.h"
#include "model/play/llk-clock.h"

/* Turns real time into a match's time. Its owner fills in the last three members. */
typedef struct
{
  gint64 running_since; /* the monotonic time at which it read the match's time_ms, or 0 when stopped */
  guint alarm_id;
  LlkClock *source;
  GSourceOnceFunc on_alarm;
  gpointer data;
} LlkGameClock;

/* Starts the clock, or keeps it going, and sets its alarm for the next moment at which time alone may change
 * @match. */
void llk_game_clock_run (LlkGameClock *clock, const LlkMatch *match);
void llk_game_clock_stop (LlkGameClock *clock);

gint64 llk_game_clock_read (const LlkGameClock *clock, const LlkMatch *match);

/* Brings @match up to the clock. Returns whether its position changed. */
gboolean llk_game_clock_advance (LlkGameClock *clock, LlkMatch *match);

static inline gboolean
llk_game_clock_is_running (const LlkGameClock *clock)
{
  return clock->running_since != 0;
}
