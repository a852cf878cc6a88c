#pragma once

#include "core/llk-own-files.h"

#include <gio/gio.h>

/* Writes the player's files, in one background thread and in the order that it was asked to. */

typedef gboolean (*LlkStoreFunc) (gpointer data, GError **error);

/* Runs @func, and then @free_data, in the writing thread. */
void llk_store_run (LlkStoreFunc func, gpointer data, GDestroyNotify free_data);

/* Makes the folder if need be, and replaces the file atomically. For use within an LlkStoreFunc. */
gboolean llk_store_write_now (const char *path, const char *text, GError **error);

/* Waits until all that was asked for is done. */
void llk_store_flush (void);

/* @report_func is called in the main context for the first failure of a run of the program, and no other. */
void llk_store_set_reporter (void (*report_func) (gpointer data, const GError *error), gpointer data);
