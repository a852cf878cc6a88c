#pragma once

#include "ui/hud/llk-hud.h"

/* Raises, dresses and lifts the overlay. */
void llk_overlay_controller_attach (const LlkHud *hud);
