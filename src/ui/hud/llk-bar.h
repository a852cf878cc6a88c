#pragma once

#include "model/play/llk-session.h"
#include "ui/hud/llk-strip.h"

/* What stands under the board: the game's figures and the clock, the strip for messages, and the large
 * buttons. */
#define LLK_TYPE_BAR (llk_bar_get_type ())
G_DECLARE_FINAL_TYPE (LlkBar, llk_bar, LLK, BAR, GtkWidget)

/* Call once. */
void llk_bar_set_game (LlkBar *self, const LlkGame *game, LlkSession *session);

LlkStrip *llk_bar_get_strip (LlkBar *self);

/* A bar that @is_bare has its strip alone, and is hidden while that is empty. @view may be NULL. */
void llk_bar_update (LlkBar *self, const LlkView *view, gboolean is_bare);

/* All the figures in words, each followed by a full stop and a space. */
char *llk_bar_describe (LlkBar *self, const LlkView *view, gboolean with_clock);
