#pragma once

#include "core/llk-command.h"

#define LLK_MINES_DEAL_SUMMARY N_ ("Print a board whose first cell is free")

extern const LlkCommand llk_mines_commands[];

gboolean llk_mines_run_deal (char **argv, GError **error);
