#pragma once

#include "ui/hud/llk-hud-base-widget.h"

/* Holds the player's board, its one given child. In a race it adds the lanes above that, and the rival's
 * board beside it if there is room and the game allows it. */
#define LLK_TYPE_RIVALS_VIEW (llk_rivals_view_get_type ())
G_DECLARE_FINAL_TYPE (LlkRivalsView, llk_rivals_view, LLK, RIVALS_VIEW, LlkHudWidget)
