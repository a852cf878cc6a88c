#pragma once

#include "model/play/llk-game-manager.h"

/* An activity for test games. @manager does not know of it, so they are neither saved nor recorded. Its
 * action "new-game" is for the caller to connect to. */
LlkActivity *llk_editor_trial_new (LlkGameManager *manager);
