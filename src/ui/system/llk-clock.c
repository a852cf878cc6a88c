#include "ui/system/llk-clock.h"

#include "core/llk-locale.h"

#include <gio/gio.h>
#include <glib-unix.h>
#include <sys/timerfd.h>

#define HOUR_SECONDS 3600
/* Two clocks cannot be read at the same moment, so a small difference means nothing. */
#define SHORTEST_SLEEP (G_TIME_SPAN_SECOND / 2)

struct _LlkClock
{
  GObject parent_instance;
  GDate date;
  gint64 time_asleep;
  int timer;
  GFileMonitor *zone;
};

G_DEFINE_FINAL_TYPE (LlkClock, llk_clock, G_TYPE_OBJECT)

static guint day_changed_signal;
static guint woken_signal;

/* Since the machine started. The boot clock runs during a sleep, and the monotonic clock does not. */
static gint64
get_time_asleep (void)
{
  struct timespec boot;

  clock_gettime (CLOCK_BOOTTIME, &boot);
  return boot.tv_sec * G_TIME_SPAN_SECOND + boot.tv_nsec / 1000 - g_get_monotonic_time ();
}

/* It looks again at each full hour, since summer time can move, skip or repeat midnight. Unlike GLib's
 * timeouts, this timer also goes off after a suspend and when the clock is set. Setting it also resets it. */
static void
look (LlkClock *self)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  const gint64 seconds = g_date_time_to_unix (now);
  const gint64 hour = seconds - g_date_time_get_minute (now) * 60L - g_date_time_get_second (now);
  const GDate before = self->date;
  const gint64 time_asleep = self->time_asleep;

  timerfd_settime (self->timer, TFD_TIMER_ABSTIME | TFD_TIMER_CANCEL_ON_SET,
                   &(struct itimerspec){ .it_value.tv_sec = hour + HOUR_SECONDS }, NULL);
  self->date = llk_date_at (seconds);
  self->time_asleep = get_time_asleep ();
  if (self->time_asleep - time_asleep > SHORTEST_SLEEP)
    g_signal_emit (self, woken_signal, 0);
  if (g_date_compare (&before, &self->date) != 0)
    g_signal_emit (self, day_changed_signal, 0);
}

static gboolean
on_timer (int timer, GIOCondition condition, gpointer self)
{
  look (self);
  return G_SOURCE_CONTINUE;
}

static void
llk_clock_class_init (LlkClockClass *klass)
{
  day_changed_signal =
      g_signal_new ("day-changed", LLK_TYPE_CLOCK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  woken_signal =
      g_signal_new ("woken", LLK_TYPE_CLOCK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
llk_clock_init (LlkClock *self)
{
  g_autoptr (GFile) zone = g_file_new_for_path ("/etc/localtime");

  self->date = llk_date_today ();
  self->time_asleep = get_time_asleep ();
  self->timer = timerfd_create (CLOCK_REALTIME, TFD_CLOEXEC);
  g_unix_fd_add_full (G_PRIORITY_HIGH, self->timer, G_IO_IN, on_timer, self, NULL);
  self->zone = g_file_monitor_file (zone, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->zone != NULL)
    g_signal_connect_swapped (self->zone, "changed", G_CALLBACK (look), self);
  look (self);
}

LlkClock *
llk_clock_get (void)
{
  static LlkClock *instance;

  if (instance == NULL)
    instance = g_object_new (LLK_TYPE_CLOCK, NULL);
  return instance;
}
