#pragma once

#include "ui/hud/llk-hud.h"

/* Sounds and speaks the end of a game or a stage. */
void llk_result_attach (const LlkHud *hud);

/* These are for a session that has a result. The prompt is NULL where no curtain stands. */
LlkScene llk_result_get_scene (const LlkHud *hud);
LlkCaption llk_result_describe (const LlkHud *hud);
const char *llk_result_get_prompt (const LlkHud *hud);
