#pragma once

#include "ui/board/llk-board-area.h"

/* The board as the keyboard and screen readers meet it: one invisible widget over each cell of an area. */
#define LLK_TYPE_CELL_LAYER (llk_cell_layer_get_type ())
G_DECLARE_FINAL_TYPE (LlkCellLayer, llk_cell_layer, LLK, CELL_LAYER, GtkWidget)

/* @settings hold the player's own keys. */
void llk_cell_layer_set_area (LlkCellLayer *self, LlkBoardArea *area, const LlkGame *game,
                              GSettings *settings);
