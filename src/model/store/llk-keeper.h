#pragma once

#include "model/play/llk-shelf.h"

/* Keeps a shelf's games on disk, for as long as the shelf lasts, and gives them back to it when it is first
 * opened: the one in hand as GAME.llk, those of the other modes as GAME-MODE.llk, and GAME-previous.llk. */
void llk_keeper_attach (LlkShelf *shelf);
