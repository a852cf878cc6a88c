#pragma once

#include <glib.h>

/* Splits, shortens and joins text. */

/* Splits UTF-8, with or without a byte order mark, at any kind of line end. Blank lines are kept, so line N
 * is at index N - 1. Other encodings and binary data are refused. */
GStrv llk_text_split_lines (GBytes *bytes, GError **error);

/* The start of @text, short enough to quote in a message. */
char *llk_text_excerpt (const char *text);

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
