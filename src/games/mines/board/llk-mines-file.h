#pragma once

#include "games/mines/board/llk-mines-board.h"

/* Reads and writes Mines boards and positions. */

/* A .rawvf replay lists every movement of the mouse, so it is far larger than its board. */
#define LLK_MINES_FILE_LIMIT ((gsize) 16 * 1024 * 1024)

/* Reads rows of `*` and `.`, an .mbf board, or the board of a .rawvf replay. @note may be NULL; it is set
 * to what the user should be told about skipped lines, if there is anything. */
LlkMinesBoard *llk_mines_board_parse (GBytes *bytes, char **note, GError **error);

/* Checks only the format. llk_mines_count_odds() finds out whether the numbers can be satisfied. */
LlkMinesPosition *llk_mines_position_parse (GBytes *bytes, char **note, GError **error);

char *llk_mines_board_to_text (const LlkMinesBoard *board);
