#pragma once

#include "core/cli/llk-cli-command.h"

/* The commands that take a saved game or a replay of any game. */
extern const LlkCommand llk_log_commands[];
