#pragma once

#include "model/play/llk-game-manager.h"

/* Adds every game that @manager retires to the records, and gives its sessions their standings. */
void llk_recorder_start (LlkGameManager *manager);
