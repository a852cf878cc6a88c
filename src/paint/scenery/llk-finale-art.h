#pragma once

#include "core/llk-level-pack.h"
#include "paint/llk-sparkles.h"

/* The finale's picture at one size: the road through every chapter, which lights up level by level, each
 * with its stars, and fireworks at its end. */
typedef struct _LlkFinaleArt LlkFinaleArt;

#define LLK_FINALE_ART_MS 5200

/* @stars has a count for each level. It and @pack must outlive the art. */
LlkFinaleArt *llk_finale_art_new (const LlkLevelPack *pack, const guint *stars, LlkRect area, double scale,
                                  gboolean contrast);
void llk_finale_art_free (LlkFinaleArt *art);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkFinaleArt, llk_finale_art_free)

/* What never changes: the sceneries, their titles and the dark road. */
void llk_finale_art_paint_backdrop (const LlkFinaleArt *art, cairo_t *cr);

/* Adds the rest, as it is at @progress, from 0 to 1. */
void llk_finale_art_draw (LlkFinaleArt *art, LlkDisplayList *display_list, double progress);
