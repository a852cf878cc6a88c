#pragma once

#include "model/play/llk-game-manager.h"

/* Saves the games of @manager for as long as it lasts, and restores them when it is opened: the current one
 * as GAME.llk, those of the other activities as GAME-ACTIVITY.llk, and GAME-previous.llk. */
void llk_autosaver_start (LlkGameManager *manager);
