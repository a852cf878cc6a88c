#pragma once

#include "paint/llk-draw.h"

/* One frame of a game: stamps and drawings, each lying over those added before it. From these alone it is
 * known where two frames differ, so nobody says what has changed, and nothing can be left stale. */
typedef struct _LlkCollage LlkCollage;

LlkCollage *llk_collage_new (double scale);
void llk_collage_free (LlkCollage *collage);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkCollage, llk_collage_free)

/* A stamp costs nothing for as long as it stays as it is. Its image must never be drawn on again. */
void llk_collage_add_stamp (LlkCollage *collage, LlkStamp stamp);

/* Returns a fresh context, which holds until the next call on @collage. The box around its ink is made an
 * image in every frame, so things that lie far apart should be separate drawings. */
cairo_t *llk_collage_add_drawing (LlkCollage *collage);

/* A new collage of what touches @area. */
LlkCollage *llk_collage_crop (LlkCollage *collage, LlkRect area);

/* Paints what touches @area. */
void llk_collage_paint (LlkCollage *collage, cairo_t *cr, LlkRect area);

/* A fingerprint of what touches @area. Two collages that exist at once and agree in it look the same there.
 */
guint64 llk_collage_get_print (LlkCollage *collage, LlkRect area);
