#include "ui/system/llk-day.h"

#include "core/llk-locale.h"

#include <gio/gio.h>
#include <glib-unix.h>
#include <sys/timerfd.h>

#define HOUR_SECONDS 3600

struct _LlkDay
{
  GObject parent_instance;
  GDate date;
  int timer;
  GFileMonitor *zone;
};

G_DEFINE_FINAL_TYPE (LlkDay, llk_day, G_TYPE_OBJECT)

static guint changed_signal;

/* It looks again at each full hour, since summer time can move, skip or repeat midnight. Unlike GLib's
 * timeouts, this timer counts a suspend, and goes off when the clock is set. Setting it also resets it. */
static void
look (LlkDay *self)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  const gint64 seconds = g_date_time_to_unix (now);
  const gint64 hour = seconds - g_date_time_get_minute (now) * 60L - g_date_time_get_second (now);
  const GDate before = self->date;

  timerfd_settime (self->timer, TFD_TIMER_ABSTIME | TFD_TIMER_CANCEL_ON_SET,
                   &(struct itimerspec){ .it_value.tv_sec = hour + HOUR_SECONDS }, NULL);
  self->date = llk_date_at (seconds);
  if (g_date_compare (&before, &self->date) != 0)
    g_signal_emit (self, changed_signal, 0);
}

static gboolean
on_timer (int timer, GIOCondition condition, gpointer self)
{
  look (self);
  return G_SOURCE_CONTINUE;
}

static void
llk_day_class_init (LlkDayClass *klass)
{
  changed_signal =
      g_signal_new ("changed", LLK_TYPE_DAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
llk_day_init (LlkDay *self)
{
  g_autoptr (GFile) zone = g_file_new_for_path ("/etc/localtime");

  self->date = llk_date_today ();
  self->timer = timerfd_create (CLOCK_REALTIME, TFD_CLOEXEC);
  g_unix_fd_add (self->timer, G_IO_IN, on_timer, self);
  self->zone = g_file_monitor_file (zone, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->zone != NULL)
    g_signal_connect_swapped (self->zone, "changed", G_CALLBACK (look), self);
  look (self);
}

LlkDay *
llk_day_get (void)
{
  static LlkDay *day;

  if (day == NULL)
    day = g_object_new (LLK_TYPE_DAY, NULL);
  return day;
}
