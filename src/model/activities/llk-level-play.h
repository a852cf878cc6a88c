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

/* The rest are for the numbered levels of the Journey and the Trail, whose state starts with this. */
typedef struct
{
  gboolean is_first_win; /* the latest win was the first at its level */
  guint stars_before;    /* the total that rewards go by, before that win */
} LlkNumberedLevels;

/* 0 unless @match counts. */
int llk_numbered_levels_get_level (const LlkMatch *match);

void llk_numbered_levels_init (LlkActivity *self);
LlkChoiceAnswer llk_numbered_levels_judge_choice (LlkActivity *self, const char *key, const char *value);
void llk_numbered_levels_complete_options (LlkActivity *self, LlkOptions *options, const LlkOptions *choices);
LlkActivity *llk_numbered_levels_pass_on (LlkActivity *self);
void llk_numbered_levels_describe_result (LlkActivity *self, LlkResultText *text);
