#pragma once

#include "core/llk-command.h"

extern const LlkCommand llk_mines_commands[];
