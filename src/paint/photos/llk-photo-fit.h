#pragma once

#include "paint/llk-draw.h"

/* Fills @box, to which the caller clips, with an opaque picture. A square one covers it. A tall or wide one
 * is shown whole: on the colour of its border if that is plain, or else on a pale blur of itself. */
void llk_photo_fit_draw (cairo_t *cr, cairo_surface_t *photo, LlkRect box);
