#pragma once

#include "core/llk-move.h"
#include "games/link/board/llk-link-field.h"

/* A board as the log holds it: width, height, rule, outside; then each cell (0 empty, 1 a stone, a kind
 * plus 1); then, if 2 was added to “outside”, the count of marked cells and each one's index and mark; then
 * the winning line, if one is known, as the indexes of each pair's two cells. */
LlkNumbers *llk_link_board_to_numbers (const LlkLinkField *field, const GArray *line);

/* Checks only the format: @line, which may come back empty, is not played. */
LlkLinkField *llk_link_board_from_numbers (const LlkNumbers *numbers, GArray **line, GError **error);

void llk_link_line_to_numbers (const LlkLinkField *field, const GArray *line, LlkNumbers *numbers);
GArray *llk_link_line_from_numbers (const LlkLinkField *field, const LlkNumbers *numbers, guint first,
                                    GError **error);
