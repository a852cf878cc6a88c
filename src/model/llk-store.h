#pragma once

#include <gio/gio.h>

/* The player's files, under $XDG_DATA_HOME/lianliankan. All writing happens in one background thread, in
 * the order that it was asked for. */

/* The path of a file there. The parts end with NULL. */
char *llk_store_path (const char *first, ...) G_GNUC_NULL_TERMINATED;

typedef gboolean (*LlkStoreFunc) (gpointer data, GError **error);

/* Runs @func, and then @free_data, in the writing thread. */
void llk_store_run (LlkStoreFunc func, gpointer data, GDestroyNotify free_data);

/* Takes both, and writes in the background as llk_store_write_now() does. */
void llk_store_write (char *path, char *text);

/* Makes the folder if need be, and replaces the file atomically. For use within an LlkStoreFunc. */
gboolean llk_store_write_now (const char *path, const char *text, GError **error);

/* Waits until all that was asked for is done. */
void llk_store_flush (void);

/* @report_func is called in the main context for the first failure of a run of the program, and no other. */
void llk_store_set_reporter (void (*report_func) (gpointer data, const GError *error), gpointer data);
