#pragma once

#include <gio/gio.h>

/* Operations on the player's stored files. They block, so most are for use within a write task. */

/* Refuses a pipe or a device, which could block for ever. */
GBytes *llk_store_read (const char *path, gsize limit, GError **error);

/* A write makes the folder if need be, and replaces the file atomically. */
gboolean llk_store_write_bytes (const char *path, GBytes *bytes, GError **error);
gboolean llk_store_write (const char *path, const char *text, GError **error);
gboolean llk_store_move (const char *from, const char *to, GError **error);

/* Moves a file that cannot be read to the first free name STEM-unreadable-N in its folder, with the same
 * extension. Returns the new path. */
char *llk_store_put_aside (const char *stem, const char *path, GError **error);

/* Keeps other instances from the player's files, until what it returns is unlocked. Every write task runs
 * under it. */
int llk_store_lock (void);
void llk_store_unlock (int lock);

/* @text as the name of a file, less its extension: one short line with no slash, and not hidden. It may be
 * empty. */
char *llk_store_clean_name (const char *text);

/* Removes the temporary files that interrupted writes have left in the folder @path. */
void llk_store_sweep (const char *path);

/* Why a stored file cannot be read, and where it is now. */
char *llk_store_describe_unreadable (const char *kept_as, const GError *cause);

/* What to tell the player of a folder of stored files that cannot be opened, or NULL. */
char *llk_store_check_folders (void);
