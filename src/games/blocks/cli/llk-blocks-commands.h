#pragma once

#include "core/cli/llk-cli-command.h"

extern const LlkCommand llk_blocks_commands[];
