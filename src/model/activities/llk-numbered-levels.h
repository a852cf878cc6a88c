#pragma once

#include "model/activities/llk-level-play.h"

/* What the Journey and the Trail share: members for their LlkActivityType, and the start of their state. */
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
