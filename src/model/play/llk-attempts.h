#pragma once

#include "model/match/llk-match.h"

#include <gio/gio.h>

/* Settings remember the latest deals that the player has met, by their checksums. */

/* A deal of the day comes out the same each time, so only the first sight of it is a first attempt. These
 * take the program's @preferences, and are FALSE for any other deal and for a match that ranks apart already.
 */

/* Whether the deal was seen at all. */
gboolean llk_attempts_has (GSettings *preferences, const LlkMatch *match);

/* Whether it was seen in another game: one with help, one from elsewhere, or a finished one's replay. */
gboolean llk_attempts_has_other (GSettings *preferences, const LlkMatch *match);

void llk_attempts_note (GSettings *preferences, const LlkMatch *match);

/* A race or a puzzle may end twice: after a kill, or in two instances. The game's @settings remember those
 * that have counted. */
gboolean llk_attempts_is_counted (GSettings *settings, const LlkLog *log);

/* Returns NULL if @log has counted already. Otherwise the caller changes its counts in the new settings that
 * are returned, and g_settings_apply() stores those together with the checksum. */
GSettings *llk_attempts_count (GSettings *settings, const LlkLog *log);

/* The same for all logs of one board and rival, whatever their look and winning line. */
char *llk_attempts_identify (const LlkLog *log);
