#include "core/llk-date-time.h"

#include <langinfo.h>

char *
llk_format_time (gint64 time_ms)
{
  const int seconds = (int) (time_ms / 1000);

  if (seconds >= 3600)
    return g_strdup_printf ("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
  return g_strdup_printf ("%d:%02d", seconds / 60, seconds % 60);
}

char *
llk_format_tenths (gint64 time_ms)
{
  g_autofree char *time = llk_format_time (time_ms);

  return g_strdup_printf ("%s.%d", time, (int) (time_ms / 100 % 10));
}

char *
llk_format_milliseconds (gint64 time_ms)
{
  g_autofree char *time = llk_format_time (time_ms);

  return g_strdup_printf ("%s.%03d", time, (int) (time_ms % 1000));
}

GDate
llk_date_at (gint64 unix_time)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (unix_time);
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_dmy (&date, (GDateDay) g_date_time_get_day_of_month (time), g_date_time_get_month (time),
                  (GDateYear) g_date_time_get_year (time));
  return date;
}

char *
llk_date_to_id (const GDate *date)
{
  return g_strdup_printf ("%04d-%02d-%02d", g_date_get_year (date), (int) g_date_get_month (date),
                          g_date_get_day (date));
}

char *
llk_format_date (const GDate *date, const char *format)
{
  g_autoptr (GDateTime) time = g_date_time_new_utc (g_date_get_year (date), (int) g_date_get_month (date),
                                                    g_date_get_day (date), 0, 0, 0);

  return g_date_time_format (time, format);
}

GDateWeekday
llk_get_first_weekday (void)
{
#ifdef __GLIBC__
  /* The locale counts from 1, and from a date that is a Sunday or a Monday. */
  const int origin =
      (guint32) (gsize) nl_langinfo (_NL_TIME_WEEK_1STDAY) == 19971201 ? G_DATE_MONDAY : G_DATE_SUNDAY;

  return (origin + *nl_langinfo (_NL_TIME_FIRST_WEEKDAY) + 5) % 7 + 1;
#else
  return G_DATE_MONDAY;
#endif
}
