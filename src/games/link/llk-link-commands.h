#pragma once

#include "core/llk-command.h"

extern const LlkCommand llk_link_commands[];
