#pragma once

#include "paint/llk-draw.h"

/* Finds twins: faces that a player could not tell apart on tiles. */

/* Small copies of a face. */
typedef struct _LlkLikeness LlkLikeness;

LlkLikeness *llk_likeness_new (cairo_surface_t *face);
void llk_likeness_free (LlkLikeness *likeness);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkLikeness, llk_likeness_free)

/* The order of the two does not matter. */
gboolean llk_likeness_is_twin (const LlkLikeness *one, const LlkLikeness *other);
