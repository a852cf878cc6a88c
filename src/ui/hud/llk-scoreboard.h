#pragma once

#include "ui/hud/llk-hud-base-widget.h"

/* The time bar above a game with a time limit, and the hearts, score, combo and clock of one that has a
 * score state. It ticks through the last seconds, and is hidden in any other game. */
#define LLK_TYPE_SCOREBOARD (llk_scoreboard_get_type ())
G_DECLARE_FINAL_TYPE (LlkScoreboard, llk_scoreboard, LLK, SCOREBOARD, LlkHudWidget)
