#pragma once

#include <glib.h>

/* The folder where players keep their own things of one @kind, such as "themes". It may not exist. */
char *llk_own_files_get_folder (const char *kind);

/* The names of the first @limit entries of @folder that pass @test, in natural order: 2 comes before 10.
 * Hidden files and backups are ignored, and a missing folder is empty. A sentence is added to @problems,
 * which may be NULL, for whatever else is left out. */
GStrv llk_own_files_list (const char *folder, GFileTest test, guint limit, GPtrArray *problems);

/* @name without its extension. */
char *llk_own_files_get_stem (const char *name);
