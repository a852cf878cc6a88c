#pragma once

#include "games/link/board/llk-link-field.h"

/* A level's target time in seconds. It depends on @field and its winning @line alone, and its work is bounded
 * on any board. */
int llk_link_measure_par (const LlkLinkField *field, const GArray *line);
