#pragma once

#include "model/play/llk-game-manager.h"

/* Gives @manager an action for each string or boolean setting among its game's options and @style_keys. The
 * action of an option makes a play request; that of a style only stores the value. */
void llk_option_actions_add (LlkGameManager *manager, const char *const *style_keys);
