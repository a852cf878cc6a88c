#pragma once

#include "paint/llk-draw.h"

/* One frame of a game: stamps and drawings, in painting order. Comparing two lists shows which areas changed,
 * so views never have to invalidate anything. */
typedef struct _LlkDisplayList LlkDisplayList;

LlkDisplayList *llk_display_list_new (double scale);
void llk_display_list_free (LlkDisplayList *display_list);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkDisplayList, llk_display_list_free)

/* An unchanged stamp is not repainted, so its image must never be modified. */
void llk_display_list_add_stamp (LlkDisplayList *display_list, LlkStamp stamp);

/* Returns a new context, valid until the next call on @display_list. The drawing's bounding box is rendered
 * in every frame, so things that lie far apart should be separate drawings. */
cairo_t *llk_display_list_add_drawing (LlkDisplayList *display_list);

/* A new display list of what touches @area. */
LlkDisplayList *llk_display_list_crop (LlkDisplayList *display_list, LlkRect area);

/* Paints what touches @area. */
void llk_display_list_paint (LlkDisplayList *display_list, cairo_t *cr, LlkRect area);

/* A hash of what touches @area. If two lists that exist at the same time have equal hashes, they look the
 * same there. */
guint64 llk_display_list_hash (LlkDisplayList *display_list, LlkRect area);
