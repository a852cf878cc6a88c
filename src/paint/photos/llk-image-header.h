#pragma once

#include <glib.h>

/* What a picture's file says of itself, read without decoding a pixel. Some of gdk-pixbuf's loaders decode a
 * picture before they tell its size, fill in what is missing from a file, or drop how it is to be shown. */
typedef struct
{
  const char *format; /* "PNG" */
  const char *loader; /* the package that has its loader, or NULL if that comes with gdk-pixbuf */
  guint32 width;      /* 0 if the file does not say */
  guint32 height;
  gboolean is_cut_short;

  /* Of formats whose loaders differ in what they do with these; otherwise 0. */
  guint orientation; /* as in EXIF */
  GBytes *profile;   /* ICC */
  guint primaries;   /* as in ITU-T H.273, where they are wider than sRGB's */
} LlkHeader;

#define LLK_PRIMARIES_BT2020 9
#define LLK_PRIMARIES_P3 12

/* Returns whether @file is of a known format. Any orientation, profile and primaries that it gives are taken
 * out of @file, so that no loader applies them as well. */
gboolean llk_header_take (LlkHeader *self, GByteArray *file);

void llk_header_clear (LlkHeader *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LlkHeader, llk_header_clear)
