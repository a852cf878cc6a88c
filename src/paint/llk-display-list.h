#pragma once

#include "paint/llk-draw.h"

/* One frame of a game: stamps and drawings, each lying over those added before it. From these alone it is
 * known where two frames differ, so nobody says what has changed, and nothing can be left stale. */
typedef struct _LlkDisplayList LlkDisplayList;

LlkDisplayList *llk_display_list_new (double scale);
void llk_display_list_free (LlkDisplayList *display_list);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkDisplayList, llk_display_list_free)

/* A stamp costs nothing for as long as it stays as it is. Its image must never be drawn on again. */
void llk_display_list_add_stamp (LlkDisplayList *display_list, LlkStamp stamp);

/* Returns a fresh context, which holds until the next call on @display_list. The box around its ink is made
 * an image in every frame, so things that lie far apart should be separate drawings. */
cairo_t *llk_display_list_add_drawing (LlkDisplayList *display_list);

/* A new display list of what touches @area. */
LlkDisplayList *llk_display_list_crop (LlkDisplayList *display_list, LlkRect area);

/* Paints what touches @area. */
void llk_display_list_paint (LlkDisplayList *display_list, cairo_t *cr, LlkRect area);

/* A fingerprint of what touches @area. Two display lists that exist at once and agree in it look the same
 * there.
 */
guint64 llk_display_list_get_print (LlkDisplayList *display_list, LlkRect area);
