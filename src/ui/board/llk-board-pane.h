#pragma once

#include "model/match/llk-match.h"
#include "ui/board/llk-board-area.h"

#include <adwaita.h>

/* A game's board: its picture, which scrolls and follows the game's settings, and its cells. */
#define LLK_TYPE_BOARD_PANE (llk_board_pane_get_type ())
G_DECLARE_FINAL_TYPE (LlkBoardPane, llk_board_pane, LLK, BOARD_PANE, AdwBin)

LlkBoardArea *llk_board_pane_get_area (LlkBoardPane *self);

/* Call once. @settings must outlive the pane. */
void llk_board_pane_set_game (LlkBoardPane *self, const LlkGame *game, GSettings *settings);

/* The same, for a silent picture of a whole game, with no cells and no input. */
void llk_board_pane_set_miniature (LlkBoardPane *self, const LlkGame *game, GSettings *settings);

/* Shows the position of @match, without animation. */
void llk_board_pane_show (LlkBoardPane *self, const LlkMatch *match);

/* As the game's show_note(). */
LlkCaption llk_board_pane_show_note (LlkBoardPane *self, const LlkNote *note);

/* A covered pane shows the bare table, and has no cells. */
void llk_board_pane_set_covered (LlkBoardPane *self, gboolean covered);

/* NULL until there is a position to show. */
static inline LlkView *
llk_board_pane_get_view (LlkBoardPane *self)
{
  return llk_board_area_get_view (llk_board_pane_get_area (self));
}
