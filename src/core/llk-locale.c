#include "core/llk-locale.h"

#include "config.h"

#include <glib/gi18n.h>
#include <langinfo.h>
#include <locale.h>

char *
llk_find_build_folder (const char *name)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = program != NULL ? g_path_get_dirname (program) : NULL;
  g_autofree char *marker = folder != NULL ? g_build_filename (folder, "meson-info", NULL) : NULL;

  if (marker == NULL || !g_file_test (marker, G_FILE_TEST_IS_DIR))
    return NULL;
  return g_build_filename (folder, name, NULL);
}

void
llk_locale_init (void)
{
  g_autofree char *built = llk_find_build_folder ("po");

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, built != NULL ? built : LLK_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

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

char *
llk_text_join (const char *separator, const char *const *parts, gsize n_parts)
{
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < n_parts; i++)
    if (parts[i] != NULL && *parts[i] != '\0')
      g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "", parts[i]);
  return g_string_free (text, FALSE);
}
