#pragma once

#include "ui/hud/llk-hud.h"

/* Holds the player's board, its one given child. In a race it adds the lanes above that, and where there is
 * room the rival's board beside it, unless the game hides that; and it tells the news. */
#define LLK_TYPE_RIVALS_VIEW (llk_rivals_view_get_type ())
G_DECLARE_FINAL_TYPE (LlkRivalsView, llk_rivals_view, LLK, RIVALS_VIEW, GtkWidget)

void llk_rivals_view_attach (LlkRivalsView *self, const LlkHud *hud);
