#pragma once

#include "ui/hud/llk-hud.h"

/* Shows, sounds and speaks the end of a game or a stage: on the overlay, or in the message bar where the
 * board stays in view. */
void llk_result_view_attach (const LlkHud *hud);

/* For a session that has a result. */
LlkScene llk_result_view_get_scene (const LlkHud *hud);
