#pragma once

#include "ui/hud/llk-hud.h"

/* Shows the advisor's lessons, on a board of their own that lies over the player's. */
void llk_lesson_view_attach (const LlkHud *hud);
