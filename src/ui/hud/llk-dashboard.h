#pragma once

#include "ui/hud/llk-hud.h"

/* Puts the game's dashboard, if it has one, at the top of the screen. */
void llk_dashboard_attach (const LlkHud *hud);
