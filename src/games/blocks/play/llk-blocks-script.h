#pragma once

#include "core/cli/llk-cli-command.h"

/* Blocks scripts: a queue, a field and keys in a text file, for `blocks play`. */

extern const LlkCommand llk_blocks_commands[];

/* Plays a script, and returns what `blocks play` prints. */
char *llk_blocks_play_script (GBytes *bytes, GError **error);

/* Whether the text has the “queue:” line of a script. The rest need not be valid. */
gboolean llk_blocks_is_script (GBytes *bytes);
