#pragma once

#include "paint/llk-draw.h"

typedef struct
{
  const char *name;
  gboolean is_computer;
  LlkColor color;
  int place;           /* from 1; several may share one */
  const char *caption; /* a few words under the name, such as a time; or NULL */
  const char *score;   /* a second such line; or NULL */
} LlkPodiumStep;

/* Draws up to six @steps, which are sorted by place, to fill @area: the winner in the middle, on the highest
 * step. The steps rise as @progress goes from 0 to 1. With @is_team they are equally high, and have no
 * numbers. */
void llk_podium_draw (cairo_t *cr, LlkRect area, const LlkPodiumStep *steps, guint n_steps, gboolean is_team,
                      double progress);

/* The middle of the avatar on the step at @index of up to six, once it has risen. */
LlkPoint llk_podium_find_avatar (LlkRect area, const LlkPodiumStep *steps, guint n_steps, gboolean is_team,
                                 guint index);
