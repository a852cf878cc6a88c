#pragma once

#include "core/llk-racing.h"

extern const LlkRacing llk_link_racing;
