#pragma once

#include "core/llk-log.h"

/* Reads and writes the .llk format of saved games and replays. */

#define LLK_LOG_FILE_LIMIT ((gsize) 16 * 1024 * 1024)

/* Adds a final clock line when @time_ms is later than the last event. */
char *llk_log_to_text (const LlkLog *log, gint64 time_ms);

/* Whether @bytes begin like a .llk file, of any version. */
gboolean llk_log_is_text (GBytes *bytes);

/* Checks only the syntax: the moves are not played. @games ends with NULL. */
LlkLog *llk_log_parse (GBytes *bytes, const LlkRules *const *games, GError **error);
