#pragma once

#include "model/store/llk-progress.h"

/* Merges into @progress what earlier releases kept in settings keys and in the stars file. Neither is
 * overwritten, so a kill loses nothing. A damaged stars file is put aside, and the message about it returned.
 */
char *llk_progress_migration_run (LlkProgress *progress);

/* Adds the stars in a file of the format `lianliankan-progress 1` to @file; or, if it is damaged, nothing. */
gboolean llk_progress_migration_parse_stars (GBytes *bytes, GKeyFile *file, GError **error);
