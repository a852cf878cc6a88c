#pragma once

#include "paint/llk-draw.h"

/* Reads one of the player's pictures, from which a crop makes a face. */

/* A picture is kept with at most the pixels of a square of this side, which leaves room to zoom in. */
#define LLK_PICTURE_SIDE 640
#define LLK_PICTURE_MAX_BYTES ((gsize) 64 * 1024 * 1024)
#define LLK_PICTURE_MAX_SVG_BYTES ((gsize) 4 * 1024 * 1024)
#define LLK_PICTURE_MAX_MEGAPIXELS 70

typedef enum
{
  LLK_PICTURE_PHOTO = 1 << 0, /* it is opaque; any other is a square with a transparent background */
  LLK_PICTURE_BLANK = 1 << 1,
  LLK_PICTURE_PLAIN = 1 << 2, /* a small PNG or a simple SVG: these come first in a theme */
} LlkPictureTraits;

typedef struct
{
  cairo_surface_t *image;
  LlkPictureTraits traits;
} LlkPicture;

/* Turns a photo upright, or trims a drawing's margins. The format is detected from
 * @bytes; @name affects only LLK_PICTURE_PLAIN. A complex SVG can take unbounded time. */
LlkPicture *llk_picture_decode (GBytes *bytes, const char *name, GError **error);

/* The same for an image in memory. */
LlkPicture *llk_picture_new (cairo_surface_t *image);

void llk_picture_free (LlkPicture *picture);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkPicture, llk_picture_free)

/* The file extensions of pictures, without the dot, ending with NULL. */
extern const char *const llk_picture_endings[];

gboolean llk_picture_has_ending (const char *name);
gboolean llk_picture_is_svg (const char *name);
