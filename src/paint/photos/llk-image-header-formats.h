#pragma once

#include "paint/photos/llk-image-header.h"

#include <string.h>

/* What the readers of each image format share. */

/* Reads a number of up to eight bytes. Bytes past the end of the file count as 0. */
static inline guint64
llk_image_header_get (const GByteArray *file, guint64 at, guint n_bytes, gboolean is_big_endian)
{
  guint64 number = 0;

  for (guint i = 0; i < n_bytes; i++)
    {
      const guint64 place = at + (is_big_endian ? i : n_bytes - 1 - i);

      number = number << 8 | (place < file->len ? file->data[place] : 0);
    }
  return number;
}

#define BIG(file, at, n_bytes) llk_image_header_get (file, at, n_bytes, TRUE)
#define LITTLE(file, at, n_bytes) llk_image_header_get (file, at, n_bytes, FALSE)

/* Whether the bytes of a string literal are there. */
#define HAS(file, at, literal)                                                                               \
  ((at) + sizeof (literal) - 1 <= (file)->len                                                                \
   && memcmp ((file)->data + (at), literal, sizeof (literal) - 1) == 0)

/* For a file with several pictures, the header keeps the largest size. */
static inline void
llk_image_header_add_size (LlkImageHeader *self, guint64 width, guint64 height)
{
  width = MIN (width, G_MAXINT);
  height = MIN (height, G_MAXINT);
  if (width * height > (guint64) self->width * self->height)
    {
      self->width = (guint32) width;
      self->height = (guint32) height;
    }
}

/* Each returns FALSE, and changes nothing, for a file of another format. */
gboolean llk_image_header_read_png (LlkImageHeader *self, GByteArray *file);
gboolean llk_image_header_read_jpeg (LlkImageHeader *self, GByteArray *file);
gboolean llk_image_header_read_webp (LlkImageHeader *self, GByteArray *file);
gboolean llk_image_header_read_tiff (LlkImageHeader *self, GByteArray *file);
gboolean llk_image_header_read_avif (LlkImageHeader *self, GByteArray *file);
gboolean llk_image_header_read_heic (LlkImageHeader *self, GByteArray *file);
gboolean llk_image_header_read_jxl (LlkImageHeader *self, GByteArray *file);
