#pragma once

#include "paint/themes/llk-theme.h"

/* Measures how far apart two faces look on small tiles. */

typedef enum
{
  LLK_VISION_FULL,
  LLK_VISION_DEUTERANOPIA,
  LLK_VISION_PROTANOPIA,
  LLK_VISION_TRITANOPIA,
  LLK_N_VISIONS,
} LlkVision;

/* A theme's own faces without their detail, as each vision sees them. */
typedef struct _LlkGlances LlkGlances;

/* Renders every face. Any thread may do so for a theme of bitmaps that no other uses. */
LlkGlances *llk_glances_new (const LlkTheme *theme);
void llk_glances_free (LlkGlances *glances);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkGlances, llk_glances_free)

/* How far two faces differ, in percent of how far they stand out from a bare tile. Two that have no ink in
 * common come to 100. */
double llk_glances_compare (const LlkGlances *glances, LlkVision vision, guint one, guint other);

/* The least of that with full colour, deuteranopia and protanopia, rounded. */
guint8 llk_glances_get_distance (const LlkGlances *glances, guint one, guint other);
