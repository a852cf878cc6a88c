#pragma once

#include <glib.h>

/* The player's data folder, and helpers to list folders and replace files. */

/* A path under $XDG_DATA_HOME/lianliankan, which may not exist. The parts end with NULL. */
char *llk_data_folder_path (const char *first, ...) G_GNUC_NULL_TERMINATED;

/* The names of the first @limit entries of @folder that pass @test, in natural order: 2 comes before 10.
 * Hidden files and backups are ignored, and a missing folder is empty. A sentence is added to @problems,
 * which may be NULL, for whatever else is left out. */
GStrv llk_folder_list (const char *folder, GFileTest test, guint limit, GPtrArray *problems);

/* @name without its extension. */
char *llk_file_get_stem (const char *name);

/* Replaces the file at @path atomically. The error message has the file's name and the system's reason. */
gboolean llk_file_replace (const char *path, const void *data, gsize size, int mode, GError **error);
