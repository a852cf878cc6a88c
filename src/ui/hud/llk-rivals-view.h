#pragma once

#include "ui/hud/llk-hud-base-widget.h"

/* Shows the session's rivals in its one given child, an LlkContestView. */
#define LLK_TYPE_RIVALS_VIEW (llk_rivals_view_get_type ())
G_DECLARE_FINAL_TYPE (LlkRivalsView, llk_rivals_view, LLK, RIVALS_VIEW, LlkHudWidget)

/* How far the player and the rival have come. Empty where there is no rival. */
char *llk_rivals_view_describe (LlkSession *session);
