#pragma once

#include "core/llk-rules.h"
#include "model/store/llk-store-io.h"

/* Writes the player's files in the background, in order. A write task that fails is kept and tried again
 * every few seconds; those after it for the same game and folder wait for it. */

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

/* Queues the removal of what interrupted writes have left in the folders of @game. */
void llk_write_queue_sweep (const LlkRules *game);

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
