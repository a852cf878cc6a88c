#pragma once

#include "paint/llk-game-description.h"

/* Every game's description, in the order of llk_games, ending with NULL. */
extern const LlkGame *const llk_game_descriptions[];
