#pragma once

#include "model/play/llk-game-manager.h"

/* Keeps a game manager's games on disk, for as long as the game manager lasts, and gives them back to it when
 * it is first opened: the one in hand as GAME.llk, those of the other modes as GAME-MODE.llk, and
 * GAME-previous.llk. */
void llk_autosaver_attach (LlkGameManager *manager);
