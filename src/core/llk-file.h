#pragma once

#include <glib.h>

/* Reads and replaces files, and lists folders. */

/* Reads a file, or standard input for "-". A folder, or anything past @limit bytes, is refused at once.
 * Messages do not name the file: the caller prefixes its name. */
GBytes *llk_file_read (const char *path, gsize limit, GError **error);

void llk_set_too_large_error (GError **error, gsize limit);

/* The names of the first @limit entries of @folder that pass @test, in natural order: 2 comes before 10.
 * Hidden files and backups are ignored, and a missing folder is empty. A sentence is added to @problems,
 * which may be NULL, for whatever else is left out. */
GStrv llk_folder_list (const char *folder, GFileTest test, guint limit, GPtrArray *problems);

/* @name without its extension. */
char *llk_file_get_stem (const char *name);

/* Replaces the file at @path atomically. The error message has the file's name and the system's reason. */
gboolean llk_file_replace (const char *path, const void *data, gsize size, int mode, GError **error);
