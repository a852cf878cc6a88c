#pragma once

#include "paint/llk-draw.h"

/* Turns one of the player's pictures into a tile face. */

#define LLK_PICTURE_SIDE 320
#define LLK_PICTURE_MAX_BYTES ((gsize) 64 * 1024 * 1024)
#define LLK_PICTURE_MAX_SVG_BYTES ((gsize) 4 * 1024 * 1024)
#define LLK_PICTURE_MAX_MEGAPIXELS 70
#define LLK_PICTURE_FINGERPRINT_SIDE 32

typedef enum
{
  LLK_PICTURE_PHOTO = 1 << 0, /* it fills its square; any other has a transparent background */
  LLK_PICTURE_BLANK = 1 << 1,
  LLK_PICTURE_PLAIN = 1 << 2, /* a small PNG or a simple SVG: these come first in a theme */
} LlkPictureTraits;

typedef struct
{
  cairo_surface_t *image; /* LLK_PICTURE_SIDE square */
  LlkPictureTraits traits;
  guint32 fingerprint[LLK_PICTURE_FINGERPRINT_SIDE * LLK_PICTURE_FINGERPRINT_SIDE];
} LlkPicture;

/* Turns a photo upright and crops it square, or trims a drawing's margins. The format is detected from
 * @bytes; @name affects only LLK_PICTURE_PLAIN. A complex SVG can take unbounded time. */
LlkPicture *llk_picture_decode (GBytes *bytes, const char *name, GError **error);

void llk_picture_free (LlkPicture *picture);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkPicture, llk_picture_free)

/* The file extensions of pictures, without the dot, ending with NULL. */
extern const char *const llk_picture_endings[];

gboolean llk_picture_has_ending (const char *name);
gboolean llk_picture_is_svg (const char *name);

/* Whether two fingerprints, which are small copies of the faces, are too alike to tell apart on a tile. */
gboolean llk_picture_fingerprints_match (const guint32 *one, const guint32 *other);
