#pragma once

#include "core/llk-rules.h"

/* LlkRules' think(). */
LlkAnswer llk_link_think (const LlkState *state, LlkQuestion question, LlkBudget *budget);

extern const LlkCoach llk_link_coach;
