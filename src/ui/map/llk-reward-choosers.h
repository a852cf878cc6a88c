#pragma once

#include "paint/llk-thumbnail-choices.h"

/* One for each setting that rewards are chosen by. The first choice of each is the free one. */
extern const LlkChooser llk_reward_choosers[];
