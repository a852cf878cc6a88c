#pragma once

#include "model/match/llk-match.h"

/* A deal, or the data of one move, in the making. The functions are the steps of an LlkTask. */
typedef struct
{
  const LlkRules *rules;
  guint64 seed;
  LlkOptions *options;
  LlkMatch *match;
  LlkState *state;
  LlkMove move;
  GError *error;
} LlkErrand;

/* From the options to a match, which is a race if they name a skill. */
void llk_errand_deal (gpointer data, LlkBudget *budget);

/* From the state to the move's data. */
void llk_errand_prepare (gpointer data, LlkBudget *budget);

void llk_errand_free (gpointer data);
