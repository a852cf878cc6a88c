#pragma once

#include "ui/hud/llk-hud.h"

/* Raises, dresses and lifts the curtain. */
void llk_cover_attach (const LlkHud *hud);
