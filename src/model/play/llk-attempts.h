#pragma once

#include "model/play/llk-match.h"

#include <gio/gio.h>

/* A deal of the day comes out the same each time, so only the first sight of it is a first attempt. The
 * program's @preferences remember the latest that were seen. Any other match is never among them. */
gboolean llk_attempts_has (GSettings *preferences, const LlkMatch *match);
void llk_attempts_note (GSettings *preferences, const LlkMatch *match);
