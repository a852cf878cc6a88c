#pragma once

#include <glib.h>

/* Reads input files, and splits their text into lines. */

/* Reads a file, or standard input for "-". A folder, or anything past @limit bytes, is refused at once.
 * Messages do not name the file: the caller prefixes its name. */
GBytes *llk_file_read (const char *path, gsize limit, GError **error);

void llk_set_too_large_error (GError **error, gsize limit);

/* Splits UTF-8, with or without a byte order mark, at any kind of line end. Blank lines are kept, so line N
 * is at index N - 1. Other encodings and binary data are refused. */
GStrv llk_text_split_lines (GBytes *bytes, GError **error);

/* The start of @text, short enough to quote in a message. */
char *llk_text_excerpt (const char *text);
