#pragma once

#include "core/cli/llk-cli-command.h"
#include "core/llk-rules.h"

/* The list of games. */

/* Every game's rules, ending with NULL. The first is the one that the window opens with. */
extern const LlkRules *const llk_games[];

const LlkRules *llk_games_find (const char *id);

/* The commands of each, in the same order. */
extern const LlkCommand *const llk_game_commands[];

/* Refuses a file that only a command of lianliankan-cli can read, naming that command. */
gboolean llk_games_check_playable (GBytes *bytes, GError **error);

/* The same, for Mines positions. Call it only after reading as a board has failed, since the two can look
 * alike. */
gboolean llk_games_check_not_position (GBytes *bytes, GError **error);
