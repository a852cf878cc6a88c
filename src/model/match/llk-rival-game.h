#pragma once

#include "core/llk-racing.h"
#include "model/match/llk-match.h"

/* A rival is a won match of nothing but moves, on a deal that anyone can start from. */

/* Whether @match is a win that ranks by time, and neither a puzzle nor too long for a challenge. */
gboolean llk_rival_game_can_be (const LlkMatch *match);

/* Such a win, without its hints and what was undone. */
LlkMatch *llk_rival_game_new (const LlkMatch *win, GError **error);

/* A computer's game on the deal of @log. @skill is one of its rules'. */
LlkMatch *llk_rival_game_make (const LlkLog *log, const LlkSkill *skill, guint64 seed, LlkBudget *budget,
                               GError **error);

/* A new match on @rival's deal, with the rival in its options. @kind is the value for LLK_OPTION_RACE. */
LlkMatch *llk_rival_game_race (const LlkMatch *rival, const char *kind, const char *name, LlkOrigin origin,
                               GError **error);
