#pragma once

#include "core/llk-data-folder.h"
#include "core/llk-rules.h"

#include <gio/gio.h>

/* Writes the player's files in one background thread. A write task that fails is kept and tried again every
 * few seconds; those after it for the same game and folder wait for it. */

typedef struct
{
  const char *folder;
  const char *what; /* is lost if it never succeeds, marked for translation; NULL for one that cannot fail */
  gboolean gives_way; /* to the next write task, if that is of the same kind */
  gboolean (*run) (gpointer data, GError **error);
  GDestroyNotify free;
  void (*list_games) (gconstpointer data, GPtrArray *texts); /* adds those it has yet to write; may be NULL */
} LlkWriteTaskKind;

void llk_write_queue_run (const LlkWriteTaskKind *kind, const LlkRules *game, gpointer data);

/* For use within a write task. A write makes the folder if need be, and replaces the file atomically. */
gboolean llk_store_write_bytes_now (const char *path, GBytes *bytes, GError **error);
gboolean llk_store_write_now (const char *path, const char *text, GError **error);
gboolean llk_store_move_now (const char *from, const char *to, GError **error);

/* Moves a file that cannot be read to the first free name GAME-unreadable-N in its folder, with the same
 * extension. Returns the new path. */
char *llk_store_put_aside_now (const LlkRules *game, const char *path, GError **error);

/* Keeps other instances from the player's files, until the descriptor that it returns is closed. Every write
 * task runs under it. */
int llk_store_lock (void);

/* Removes what writes that were cut short have left behind. */
void llk_store_sweep (const LlkRules *game);

/* Waits until every write task has been tried once more. Returns what is still unsaved, a line each, or NULL.
 */
char *llk_write_queue_flush (void);

/* The same last try, and then the text of each state of @game that is still unsaved, oldest first. */
GPtrArray *llk_write_queue_list_unsaved_games (const LlkRules *game);

/* The same last try, after which what is left of @game's write tasks is given up. */
void llk_write_queue_abandon (const LlkRules *game);

gboolean llk_write_queue_is_failing (void);

/* @report_func is told, in the main context, why something is unsaved; and with NULL, that nothing is any
 * more. */
void llk_write_queue_set_reporter (void (*report_func) (gpointer data, const char *cause), gpointer data);

/* Why a stored file cannot be read, and where it is now. */
char *llk_store_describe_unreadable (const char *kept_as, const GError *cause);

/* What to tell the player of a folder of stored files that cannot be opened, or NULL. */
char *llk_store_check_folders (void);
