/* The list of formats, and the headers of the simpler ones. */

#include "paint/photos/llk-image-header-formats.h"

static guint64
skip_gif_palette (guint64 at, guint64 flags)
{
  return at + ((flags & 0x80) != 0 ? (guint64) 6 << (flags & 7) : 0);
}

/* Many complete GIFs lack the trailer byte. */
static gboolean
read_gif (LlkImageHeader *self, GByteArray *file)
{
  guint64 at = skip_gif_palette (13, BIG (file, 10, 1));
  gboolean has_frame = FALSE;

  if (!HAS (file, 0, "GIF8"))
    return FALSE;
  llk_image_header_add_size (self, LITTLE (file, 6, 2), LITTLE (file, 8, 2));
  for (; HAS (file, at, ",") || HAS (file, at, "!"); at++)
    {
      if (HAS (file, at, ","))
        {
          has_frame = TRUE;
          llk_image_header_add_size (self, LITTLE (file, at + 5, 2), LITTLE (file, at + 7, 2));
          at = skip_gif_palette (at + 11, BIG (file, at + 9, 1));
        }
      else
        at += 2;
      while (BIG (file, at, 1) != 0)
        at += 1 + BIG (file, at, 1);
    }
  self->is_cut_short = at > file->len || (at == file->len && !has_frame);
  return TRUE;
}

/* The height in the bitmap header at @at, which is stored as negative if the rows go downwards. */
static guint64
get_bitmap_height (const GByteArray *file, guint64 at)
{
  return (guint64) ABS ((gint64) (gint32) LITTLE (file, at + 8, 4));
}

static gboolean
read_bmp (LlkImageHeader *self, GByteArray *file)
{
  const gboolean is_os2 = LITTLE (file, 14, 4) == 12;
  const guint64 compression = is_os2 ? 0 : LITTLE (file, 30, 4);
  const guint64 depth = MIN (LITTLE (file, is_os2 ? 24 : 28, 2), 32);
  guint64 n_bytes = LITTLE (file, 34, 4);

  if (!HAS (file, 0, "BM") || !HAS (file, 16, "\0\0"))
    return FALSE;
  if (is_os2)
    llk_image_header_add_size (self, LITTLE (file, 18, 2), LITTLE (file, 20, 2));
  else
    llk_image_header_add_size (self, LITTLE (file, 18, 4), get_bitmap_height (file, 14));
  if (compression == 0 || compression == 3)
    n_bytes = (self->width * depth + 31) / 32 * 4 * self->height;
  self->is_cut_short = LITTLE (file, 10, 4) + n_bytes > file->len;
  return TRUE;
}

/* Each of its pictures is a PNG, or a bitmap whose height counts its mask too. */
static gboolean
read_ico (LlkImageHeader *self, GByteArray *file)
{
  if (!HAS (file, 0, "\0\0\1\0"))
    return FALSE;
  for (guint64 entry = 6; entry < 6 + 16 * LITTLE (file, 4, 2); entry += 16)
    {
      const guint64 at = LITTLE (file, entry + 12, 4);

      if (entry + 16 > file->len || at + LITTLE (file, entry + 8, 4) > file->len)
        self->is_cut_short = TRUE;
      else if (HAS (file, at, "\x89PNG"))
        llk_image_header_add_size (self, BIG (file, at + 16, 4), BIG (file, at + 20, 4));
      else
        llk_image_header_add_size (self, LITTLE (file, at + 4, 4), get_bitmap_height (file, at) / 2);
    }
  return TRUE;
}

static gboolean
read_qoi (LlkImageHeader *self, GByteArray *file)
{
  if (!HAS (file, 0, "qoif"))
    return FALSE;
  llk_image_header_add_size (self, BIG (file, 4, 4), BIG (file, 8, 4));
  self->is_cut_short = file->len < 22 || BIG (file, file->len - 8, 8) != 1;
  return TRUE;
}

/* The next decimal number, after any spaces and comments. */
static guint64
take_number (const GByteArray *file, guint64 *at)
{
  gboolean in_comment = FALSE;
  guint64 number = 0;

  for (; *at < file->len && (in_comment || g_ascii_isspace (file->data[*at]) || file->data[*at] == '#');
       ++*at)
    in_comment = file->data[*at] == '#' || (in_comment && file->data[*at] != '\n');
  for (; *at < file->len && g_ascii_isdigit (file->data[*at]); ++*at)
    number = MIN (10 * number + file->data[*at] - '0', G_MAXINT);
  return number;
}

/* Returns where the two numbers end. */
static guint64
take_size (LlkImageHeader *self, const GByteArray *file, guint64 at)
{
  const guint64 width = take_number (file, &at);

  llk_image_header_add_size (self, width, take_number (file, &at));
  return at;
}

/* P1 to P3 are black and white, grey and colour as text, and P4 to P6 are the same as bytes. */
static gboolean
read_pnm (LlkImageHeader *self, GByteArray *file)
{
  const guint64 kind = BIG (file, 1, 1) - '0';
  guint64 sample_size = 1;
  guint64 n_samples;
  guint64 at;

  if (!HAS (file, 0, "P") || kind < 1 || kind > 6)
    return FALSE;
  at = take_size (self, file, 2);
  n_samples =
      (guint64) (kind == 4 ? (self->width + 7) / 8 : self->width) * self->height * (kind % 3 == 0 ? 3 : 1);
  if (kind % 3 != 1 && take_number (file, &at) > 255)
    sample_size = 2;
  if (kind >= 4)
    n_samples -= MIN (n_samples, (file->len - MIN (at + 1, file->len)) / sample_size);
  for (; kind < 4 && n_samples > 0 && at < file->len; at++)
    n_samples -= g_ascii_isdigit (file->data[at]) && (kind == 1 || !g_ascii_isdigit (file->data[at - 1]));
  self->is_cut_short = n_samples > 0;
  return TRUE;
}

/* An XPM is a C array of strings, the first of which has the size. */
static gboolean
read_xpm (LlkImageHeader *self, GByteArray *file)
{
  gboolean in_string = FALSE;
  gboolean in_comment = FALSE;
  guint64 at = 0;

  if (!HAS (file, 0, "/* XPM */"))
    return FALSE;
  for (; at < file->len && (in_string || in_comment || file->data[at] != '}'); at++)
    if (in_comment)
      in_comment = !HAS (file, at, "*/");
    else if (file->data[at] == '"')
      {
        in_string = !in_string;
        if (in_string && self->width == 0)
          take_size (self, file, at + 1);
      }
    else
      in_comment = !in_string && HAS (file, at, "/*");
  self->is_cut_short = at == file->len;
  return TRUE;
}

/* TGA has no signature, so it is tried last. */
static gboolean
read_tga (LlkImageHeader *self, GByteArray *file)
{
  const guint64 has_palette = BIG (file, 1, 1);
  const guint64 type = BIG (file, 2, 1);
  const gboolean is_packed = (type & 8) != 0;
  const guint64 pixel_size = (BIG (file, 16, 1) + 7) / 8;
  guint64 at = 18 + BIG (file, 0, 1) + has_palette * LITTLE (file, 5, 2) * ((BIG (file, 7, 1) + 7) / 8);
  guint64 n_missing = LITTLE (file, 12, 2) * LITTLE (file, 14, 2);

  if (has_palette > 1 || (type & ~11U) != 0 || (type & 3) == 0 || pixel_size == 0 || pixel_size > 4)
    return FALSE;
  llk_image_header_add_size (self, LITTLE (file, 12, 2), LITTLE (file, 14, 2));
  while (is_packed && n_missing > 0 && at < file->len)
    {
      const guint64 n_pixels = (file->data[at] & 0x7fU) + 1;

      n_missing -= MIN (n_missing, n_pixels);
      at += 1 + pixel_size * (file->data[at] >= 0x80 ? 1 : n_pixels);
    }
  self->is_cut_short = at + n_missing * pixel_size > file->len;
  return TRUE;
}

static const struct
{
  const char *name;
  gboolean (*read) (LlkImageHeader *self, GByteArray *file);
  const char *loader;
} formats[] = {
  { "PNG", llk_image_header_read_png },
  { "JPEG", llk_image_header_read_jpeg },
  { "WebP", llk_image_header_read_webp, "webp-pixbuf-loader" },
  { "AVIF", llk_image_header_read_avif, "libavif-gdk-pixbuf" },
  { "HEIC", llk_image_header_read_heic, "heif-gdk-pixbuf" },
  { "JPEG XL", llk_image_header_read_jxl, "libjxl-gdk-pixbuf" },
  { "TIFF", llk_image_header_read_tiff },
  { "GIF", read_gif },
  { "BMP", read_bmp },
  { "ICO", read_ico },
  { "QOI", read_qoi, "glycin-loaders" },
  { "PNM", read_pnm },
  { "XPM", read_xpm },
  { "TGA", read_tga },
};

gboolean
llk_image_header_extract (LlkImageHeader *self, GByteArray *file)
{
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      *self = (LlkImageHeader){ formats[i].name, formats[i].loader };
      if (formats[i].read (self, file))
        return TRUE;
    }
  return FALSE;
}

void
llk_image_header_clear (LlkImageHeader *self)
{
  g_clear_pointer (&self->profile, g_bytes_unref);
}
