#pragma once

#include "ui/board/llk-board-area.h"

/* The board for the keyboard and for screen readers: one invisible widget over each cell of an area. */
#define LLK_TYPE_ACCESSIBLE_CELLS (llk_accessible_cells_get_type ())
G_DECLARE_FINAL_TYPE (LlkAccessibleCells, llk_accessible_cells, LLK, ACCESSIBLE_CELLS, GtkWidget)

/* @settings hold the player's own keys. */
void llk_accessible_cells_set_area (LlkAccessibleCells *self, LlkBoardArea *area, const LlkGame *game,
                                    GSettings *settings);
