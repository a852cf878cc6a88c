#pragma once

#include "ui/hud/llk-hud.h"

/* Shows what there is to say about the position: the advisor's words, a way on when stuck, and the view's
 * explanations. */
void llk_advice_messages_attach (const LlkHud *hud);
