#pragma once

#include "core/llk-command.h"

#define LLK_LINK_DEAL_SUMMARY N_ ("Print a board that can be won")

extern const LlkCommand llk_link_commands[];

gboolean llk_link_run_deal (char **argv, GError **error);
