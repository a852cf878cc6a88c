#pragma once

#include <glib.h>

/* Reads a file, or standard input for "-". A folder, or anything past @limit bytes, is refused at once.
 * Messages do not name the file: the caller prefixes its name. */
GBytes *llk_file_read (const char *path, gsize limit, GError **error);

/* Splits text as people save it (any line end, a byte order mark, UTF-16) into lines of valid UTF-8.
 * Blank lines are kept, so line N is at index N - 1. Binary data is refused. */
GStrv llk_text_split_lines (GBytes *bytes, GError **error);
