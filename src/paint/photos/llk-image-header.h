#pragma once

#include <glib.h>

/* An image file's header, read without decoding. gdk-pixbuf cannot be relied on for this: some loaders decode
 * a picture before they report its size, accept truncated files, or drop the orientation and the colour
 * profile. */
typedef struct
{
  const char *format; /* "PNG" */
  const char *loader; /* the package that has its loader, or NULL if that comes with gdk-pixbuf */
  guint32 width;      /* 0 if the file does not say */
  guint32 height;
  gboolean is_cut_short;

  /* Set only for formats whose loaders handle these inconsistently; otherwise 0. */
  guint orientation; /* as in EXIF */
  GBytes *profile;   /* ICC */
  guint primaries;   /* as in ITU-T H.273, where they are wider than sRGB's */
} LlkImageHeader;

#define LLK_PRIMARIES_BT2020 9
#define LLK_PRIMARIES_P3 12

/* Returns whether @file is of a known format. Moves any orientation, profile and primaries from @file to
 * @self, so that no loader applies them a second time. */
gboolean llk_image_header_extract (LlkImageHeader *self, GByteArray *file);

void llk_image_header_clear (LlkImageHeader *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LlkImageHeader, llk_image_header_clear)
