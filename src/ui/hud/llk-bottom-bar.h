#pragma once

#include "ui/hud/llk-overlay.h"

/* The row under the board: the game's figures and the clock, the message bar, and the large buttons.
 * Under a first screen or a result it has only the message bar, and is hidden while that is empty. */
#define LLK_TYPE_BOTTOM_BAR (llk_bottom_bar_get_type ())
G_DECLARE_FINAL_TYPE (LlkBottomBar, llk_bottom_bar, LLK, BOTTOM_BAR, LlkHudWidget)

/* For a game whose board stays in view at its end. */
void llk_bottom_bar_show_result (LlkBottomBar *self, const LlkCard *card);

/* All the figures in words, each followed by a full stop and a space. */
char *llk_bottom_bar_describe (LlkBottomBar *self, gboolean with_clock);
