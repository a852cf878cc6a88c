#pragma once

#include "games/link/deal/llk-link-deal.h"

/* The plan of the daily deal for one date. */
typedef struct
{
  GDate date;
  guint64 seed;
  LlkLinkRule rule;
  const char *layout; /* a built-in one, or NULL for the difficulty's rectangle */
} LlkLinkDaily;

/* @date is YYYY-MM-DD. */
gboolean llk_link_daily_plan (const char *date, const LlkLinkDifficulty *difficulty, LlkLinkDaily *daily,
                              GError **error);
