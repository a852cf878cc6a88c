#pragma once

#include "paint/llk-view.h"

/* Every game's view, in the order of llk_games, ending with NULL. */
extern const LlkViewClass *const llk_views[];
