#pragma once

#include "games/link/formats/llk-link-file.h"

/* The files that commands read. These tell the user what the reader skipped. */

LlkLinkFile *llk_link_load_board (const char *path, GError **error);

/* The board as its file gives it, and a @line of moves that are legal there, as LlkLinkPair. */
LlkLinkFile *llk_link_load_game (const char *board_path, const char *moves_path, GArray **line,
                                 GError **error);
