#pragma once

#include "ui/board/llk-board-area.h"

/* The board as the keyboard and screen readers meet it: one invisible widget over each cell of an area. */
#define LLK_TYPE_CELL_GRID (llk_cell_grid_get_type ())
G_DECLARE_FINAL_TYPE (LlkCellGrid, llk_cell_grid, LLK, CELL_GRID, GtkWidget)

/* @settings, which may be NULL, hold the player's own keys. */
void llk_cell_grid_set_area (LlkCellGrid *self, LlkBoardArea *area, GSettings *settings);
