#pragma once

#include "paint/llk-display-list.h"

/* Small stars in bright colours, for effects that show many at once. Each size and colour is drawn once and
 * then stamped. */

#define LLK_N_SPARKLE_COLORS 6

typedef struct _LlkSparkles LlkSparkles;

LlkSparkles *llk_sparkles_new (double scale);
void llk_sparkles_free (LlkSparkles *sparkles);

/* Any @color is valid. The first is gold, and the second white. */
void llk_sparkles_add (LlkSparkles *sparkles, LlkDisplayList *display_list, LlkPoint center, double radius,
                       guint color);

/* Sparkles that fly apart from one point. */
typedef struct
{
  LlkPoint center;
  double reach;
  double radius; /* of each, at its largest */
  double fall;   /* how far they have sunk at the end */
  guint count;
  guint color; /* of the first; the others take the next @n_colors in turn */
  guint n_colors;
} LlkBurst;

/* @t runs from 0 to 1. Outside that, nothing is added. */
void llk_sparkles_add_burst (LlkSparkles *sparkles, LlkDisplayList *display_list, const LlkBurst *burst,
                             double t);
