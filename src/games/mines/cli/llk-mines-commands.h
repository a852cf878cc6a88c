#pragma once

#include "core/llk-cli-command.h"

extern const LlkCommand llk_mines_commands[];
