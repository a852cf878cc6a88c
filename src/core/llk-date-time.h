#pragma once

#include <glib.h>

/* "4:07", or "1:04:07"; and "4:07.3". */
char *llk_format_time (gint64 time_ms);
char *llk_format_tenths (gint64 time_ms);
char *llk_format_milliseconds (gint64 time_ms);

/* The local date; and a date as YYYY-MM-DD. */
GDate llk_date_at (gint64 unix_time);
char *llk_date_to_id (const GDate *date);

/* @format is as for g_date_time_format(). */
char *llk_format_date (const GDate *date, const char *format);
GDateWeekday llk_get_first_weekday (void);
