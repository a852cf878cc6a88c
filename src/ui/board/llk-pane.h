#pragma once

#include "model/match/llk-match.h"
#include "ui/board/llk-board-area.h"

#include <adwaita.h>

/* A game's board, whole: its picture, which scrolls and follows the game's settings, and its cells. */
#define LLK_TYPE_PANE (llk_pane_get_type ())
G_DECLARE_FINAL_TYPE (LlkPane, llk_pane, LLK, PANE, AdwBin)

LlkBoardArea *llk_pane_get_area (LlkPane *self);

/* Call once. @settings must outlive the pane. */
void llk_pane_set_game (LlkPane *self, const LlkGame *game, GSettings *settings);

/* The same, for a silent picture of a whole game, with no cells and no input. */
void llk_pane_set_miniature (LlkPane *self, const LlkGame *game, GSettings *settings);

/* Shows where @match stands, at once. */
void llk_pane_show (LlkPane *self, const LlkMatch *match);

/* As the game's show_note(). */
LlkCaption llk_pane_show_note (LlkPane *self, const LlkNote *note);

/* A covered pane shows the bare table, and has no cells. */
void llk_pane_set_covered (LlkPane *self, gboolean covered);

/* NULL until there is a position to show. */
static inline LlkView *
llk_pane_get_view (LlkPane *self)
{
  return llk_board_area_get_view (llk_pane_get_area (self));
}
