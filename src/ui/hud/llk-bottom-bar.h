#pragma once

#include "model/play/llk-session.h"
#include "ui/hud/llk-message-bar.h"

/* What stands under the board: the game's figures and the clock, the message bar for messages, and the large
 * buttons. */
#define LLK_TYPE_BOTTOM_BAR (llk_bottom_bar_get_type ())
G_DECLARE_FINAL_TYPE (LlkBottomBar, llk_bottom_bar, LLK, BOTTOM_BAR, GtkWidget)

/* Call once. */
void llk_bottom_bar_set_game (LlkBottomBar *self, const LlkGame *game, LlkSession *session);

LlkMessageBar *llk_bottom_bar_get_messages (LlkBottomBar *self);

/* A bar that @is_bare has its message bar alone, and is hidden while that is empty. @view may be NULL. */
void llk_bottom_bar_update (LlkBottomBar *self, const LlkView *view, gboolean is_bare);

/* All the figures in words, each followed by a full stop and a space. */
char *llk_bottom_bar_describe (LlkBottomBar *self, const LlkView *view, gboolean with_clock);
