#pragma once

#include <glib.h>

/* Blocks scripts: a queue, a field and keys in a text file, for `blocks play`. */

#define LLK_BLOCKS_SCRIPT_LIMIT ((gsize) 4 * 1024 * 1024)

/* Plays a script, and returns what `blocks play` prints. */
char *llk_blocks_play_script (GBytes *bytes, GError **error);

/* Whether the text has the “queue:” line of a script. The rest need not be valid. */
gboolean llk_blocks_is_script (GBytes *bytes);
