#pragma once

#include "ui/hud/llk-hud.h"

/* Shows a level's stars one by one, as the picture of its result. */
void llk_star_animation_attach (const LlkHud *hud);
