#pragma once

#include <glib.h>

/* Sets the locale and finds the translations, installed or in the build folder. */
void llk_locale_init (void);

/* The folder @name at the top of the build tree when the program runs from there, or else NULL. */
char *llk_find_build_folder (const char *name);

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

/* Joins those of the texts after @separator that are neither NULL nor empty. */
#define LLK_JOIN(separator, ...)                                                                             \
  llk_text_join (separator, (const char *[]){ __VA_ARGS__ },                                                 \
                 sizeof ((const char *[]){ __VA_ARGS__ }) / sizeof (char *))

char *llk_text_join (const char *separator, const char *const *parts, gsize n_parts);

/* Frees the text in @slot, and takes @text in its place. */
static inline void
llk_text_replace (char **slot, char *text)
{
  g_free (*slot);
  *slot = text;
}
