#pragma once

#include "model/play/llk-game-manager.h"

/* Writes down every game that a game manager retires, under the name in @preferences, and gives a session its
 * standing. */
void llk_recorder_attach (LlkGameManager *manager, GSettings *preferences);
