#include "model/play/llk-clock.h"

#include "core/llk-date-time.h"
#include "core/llk-signal.h"

#include <gio/gio.h>
#include <glib-unix.h>
#include <sys/timerfd.h>

#define HOUR_SECONDS 3600
/* Two clocks cannot be read at the same moment, so a small difference means nothing. */
#define SHORTEST_SLEEP (G_TIME_SPAN_SECOND / 2)

typedef struct
{
  GDate date;
  gint64 time_asleep;
  int timer;
  guint timer_id;
  GFileMonitor *zone;
} LlkClockPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (LlkClock, llk_clock, G_TYPE_OBJECT)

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

/* This runs again at each full hour, since summer time can move, skip or repeat midnight. Unlike GLib's
 * timeouts, this timer also goes off after a suspend and when the clock is set. Setting it also resets it. */
static void
check_date (LlkClock *self)
{
  LlkClockPrivate *priv = llk_clock_get_instance_private (self);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  const gint64 seconds = g_date_time_to_unix (now);
  const gint64 hour = seconds - g_date_time_get_minute (now) * 60L - g_date_time_get_second (now);
  const GDate before = priv->date;
  const gint64 time_asleep = priv->time_asleep;

  timerfd_settime (priv->timer, TFD_TIMER_ABSTIME | TFD_TIMER_CANCEL_ON_SET,
                   &(struct itimerspec){ .it_value.tv_sec = hour + HOUR_SECONDS }, NULL);
  priv->date = llk_date_at (seconds);
  priv->time_asleep = get_time_asleep ();
  if (priv->time_asleep - time_asleep > SHORTEST_SLEEP)
    g_signal_emit (self, woken_signal, 0);
  if (g_date_compare (&before, &priv->date) != 0)
    g_signal_emit (self, day_changed_signal, 0);
}

static gboolean
on_timer (int timer, GIOCondition condition, gpointer self)
{
  check_date (self);
  return G_SOURCE_CONTINUE;
}

gint64
llk_clock_get_unix_time (LlkClock *self)
{
  return LLK_CLOCK_GET_CLASS (self)->get_real_time () / G_USEC_PER_SEC;
}

GDate
llk_clock_get_today (LlkClock *self)
{
  return llk_date_at (llk_clock_get_unix_time (self));
}

gint64
llk_clock_get_monotonic_time (LlkClock *self)
{
  return LLK_CLOCK_GET_CLASS (self)->get_monotonic_time ();
}

guint
llk_clock_add_timeout (LlkClock *self, gint64 delay_ms, GSourceOnceFunc func, gpointer data)
{
  return LLK_CLOCK_GET_CLASS (self)->add_timeout ((guint) CLAMP (delay_ms, 1, G_MAXINT), func, data);
}

static void
llk_clock_finalize (GObject *object)
{
  LlkClockPrivate *priv = llk_clock_get_instance_private (LLK_CLOCK (object));

  if (priv->timer_id != 0)
    {
      g_source_remove (priv->timer_id);
      close (priv->timer);
    }
  g_clear_object (&priv->zone);
  G_OBJECT_CLASS (llk_clock_parent_class)->finalize (object);
}

static void
llk_clock_class_init (LlkClockClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = llk_clock_finalize;
  klass->get_real_time = g_get_real_time;
  klass->get_monotonic_time = g_get_monotonic_time;
  klass->add_timeout = g_timeout_add_once;
  day_changed_signal = llk_signal_new (klass, "day-changed", G_TYPE_NONE);
  woken_signal = llk_signal_new (klass, "woken", G_TYPE_NONE);
}

static void
llk_clock_init (LlkClock *self)
{
}

LlkClock *
llk_clock_new (void)
{
  LlkClock *self = g_object_new (LLK_TYPE_CLOCK, NULL);
  LlkClockPrivate *priv = llk_clock_get_instance_private (self);
  g_autoptr (GFile) zone = g_file_new_for_path ("/etc/localtime");

  priv->date = llk_clock_get_today (self);
  priv->time_asleep = get_time_asleep ();
  priv->timer = timerfd_create (CLOCK_REALTIME, TFD_CLOEXEC);
  priv->timer_id = g_unix_fd_add_full (G_PRIORITY_HIGH, priv->timer, G_IO_IN, on_timer, self, NULL);
  priv->zone = g_file_monitor_file (zone, G_FILE_MONITOR_NONE, NULL, NULL);
  if (priv->zone != NULL)
    g_signal_connect_object (priv->zone, "changed", G_CALLBACK (check_date), self, G_CONNECT_SWAPPED);
  check_date (self);
  return self;
}
