#pragma once

#include "model/activities/llk-level-progress.h"

/* What the activities with levels share: how a game earns stars, and what its result says. The functions that
 * take an activity are for its LlkActivityType. */

/* Whether @match, which may be NULL, is a level that can earn stars. One from a file or a code cannot. */
gboolean llk_level_play_counts (const LlkMatch *match);

/* One star for a win, two for a win without help, and three for that within par. */
LlkAward llk_level_play_get_award (const LlkMatch *match);

void llk_level_play_describe_result (LlkActivity *self, LlkResultText *text);
const char *llk_level_play_name_new_game (LlkActivity *self);
gboolean llk_level_play_help_costs_stars (LlkActivity *self);
