#pragma once

#include <glib.h>

/* Reads a file, or standard input for "-". A folder, or anything past @limit bytes, is refused at once.
 * Messages do not name the file: the caller prefixes its name. */
GBytes *llk_file_read (const char *path, gsize limit, GError **error);

void llk_set_too_large_error (GError **error, gsize limit);

/* Splits text as people save it (any line end, a byte order mark, UTF-16) into lines of valid UTF-8.
 * Blank lines are kept, so line N is at index N - 1. Binary data is refused. */
GStrv llk_text_split_lines (GBytes *bytes, GError **error);

/* The same, but also tries the encodings that older spreadsheets save in. When one is guessed, @guessed is
 * set to its name, which the user should be told; otherwise to NULL. */
GStrv llk_text_split_lines_guessing (GBytes *bytes, const char **guessed, GError **error);

/* The start of @text, short enough to quote in a message. */
char *llk_text_excerpt (const char *text);
