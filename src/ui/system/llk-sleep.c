#include "ui/system/llk-sleep.h"

#include <glib-unix.h>
#include <sys/timerfd.h>
#include <time.h>

/* Two clocks cannot be read at the same moment, so a small difference means nothing. */
#define SHORTEST_SLEEP (G_TIME_SPAN_SECOND / 2)

typedef struct
{
  void (*on_woken) (void);
  gint64 time_asleep;
} Watch;

/* Since the machine started. The boot clock runs during a sleep, and the monotonic clock does not. */
static gint64
get_time_asleep (void)
{
  struct timespec boot;

  clock_gettime (CLOCK_BOOTTIME, &boot);
  return boot.tv_sec * G_TIME_SPAN_SECOND + boot.tv_nsec / 1000 - g_get_monotonic_time ();
}

/* The kernel cancels the timer when the machine wakes, and also when the date is set. */
static gboolean
on_cancelled (int timer, GIOCondition condition, gpointer data)
{
  Watch *self = data;
  const gint64 before = self->time_asleep;
  guint64 count;
  /* The read fails with ECANCELED, and leaves the timer ready for the next time. */
  G_GNUC_UNUSED const gssize size = read (timer, &count, sizeof count);

  self->time_asleep = get_time_asleep ();
  if (self->time_asleep - before > SHORTEST_SLEEP)
    self->on_woken ();
  return G_SOURCE_CONTINUE;
}

void
llk_sleep_watch (void (*on_woken) (void))
{
  const struct itimerspec never = { .it_value.tv_sec = G_MAXLONG };
  const int timer = timerfd_create (CLOCK_REALTIME, TFD_NONBLOCK | TFD_CLOEXEC);
  Watch *self;

  g_return_if_fail (timer >= 0);

  self = g_new (Watch, 1);
  *self = (Watch){ on_woken, get_time_asleep () };
  timerfd_settime (timer, TFD_TIMER_ABSTIME | TFD_TIMER_CANCEL_ON_SET, &never, NULL);
  g_unix_fd_add_full (G_PRIORITY_HIGH, timer, G_IO_IN, on_cancelled, self, g_free);
}
