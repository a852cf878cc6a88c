#pragma once

#include "model/store/llk-records.h"

#include <gio/gio.h>

/* Records on disk. All the work is done in the store's thread, in order. */

/* Adds @match's result, and keeps its replay if it is over. */
void llk_records_file_append (const LlkMatch *match, const char *player, gint64 ended_at);

/* Removes the results of @game and their replays. A file that cannot be understood stays. */
void llk_records_file_clear (const LlkRules *game);

void llk_records_file_load (const LlkRules *game, GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer data);

/* NULL only if the load was cancelled: what cannot be read is told in the records' problem. */
LlkRecords *llk_records_file_load_finish (GAsyncResult *result);

/* The text of the newest result's replay, read at once; or NULL. */
char *llk_records_file_read_last_replay (const LlkRules *game);

/* @game is a game's id. */
char *llk_records_file_get_replay_path (const char *game, const LlkRecord *record);
