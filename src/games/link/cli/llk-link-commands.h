#pragma once

#include "core/llk-command.h"
#include "games/link/formats/llk-link-file.h"

#define LLK_LINK_DEAL_SUMMARY N_ ("Print a board that can be won")
#define LLK_LINK_SOLVE_SUMMARY N_ ("Say whether a board can be won, and how")

extern const LlkCommand llk_link_commands[];

/* Reads a board file, and tells the user what the reader skipped. */
LlkLinkFile *llk_link_load_board (const char *path, GError **error);

gboolean llk_link_run_deal (char **argv, GError **error);
gboolean llk_link_run_solve (char **argv, GError **error);
