#pragma once

#include "ui/hud/llk-overlay.h"

/* The buttons of the bottom bar. Where their labels do not all fit, they show their icons alone. */
#define LLK_TYPE_BAR_BUTTONS (llk_bar_buttons_get_type ())
G_DECLARE_FINAL_TYPE (LlkBarButtons, llk_bar_buttons, LLK, BAR_BUTTONS, LlkHudWidget)

/* They are the offers of @card until the game changes. */
void llk_bar_buttons_show_result (LlkBarButtons *self, const LlkCard *card);
