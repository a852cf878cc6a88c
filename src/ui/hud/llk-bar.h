#pragma once

#include "model/play/llk-board.h"
#include "paint/llk-game.h"

#include <gtk/gtk.h>

/* The strip under the board: the game's figures, the clock, and the large buttons.
 *
 * Signals:
 *   "warning-clicked" */
#define LLK_TYPE_BAR (llk_bar_get_type ())
G_DECLARE_FINAL_TYPE (LlkBar, llk_bar, LLK, BAR, GtkWidget)

/* Call once. */
void llk_bar_set_game (LlkBar *self, const LlkGame *game);
void llk_bar_update (LlkBar *self, LlkBoard *board, const LlkView *view, gboolean paused);

/* Shows or hides the sign that the game cannot be won. */
void llk_bar_set_warning (LlkBar *self, gboolean warning);

/* Where, in @parent, a remark that is @wanted wide fits: clear of the buttons first, then of the figures. */
gboolean llk_bar_find_room (LlkBar *self, GtkWidget *parent, int wanted, GdkRectangle *room);

/* "4:07", or "1:04:07". */
char *llk_format_time (gint64 time_ms);

/* The figures in words, each followed by a full stop and a space. */
char *llk_bar_describe (LlkBar *self, gboolean with_clock);
