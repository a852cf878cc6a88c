/* The headers of the formats that cameras and phones write. */

#include "paint/photos/llk-image-header-formats.h"

#define TAG_WIDTH 256
#define TAG_HEIGHT 257
#define TAG_ORIENTATION 274
#define TAG_PROFILE 34675
#define MAX_BOX_DEPTH 3

/* The value of a tag in the first directory of the TIFF at @start, or 0. EXIF is such a TIFF. */
static guint64
find_tag (const GByteArray *file, guint64 start, guint tag, guint64 *place)
{
  const gboolean is_big = HAS (file, start, "MM");
  const guint wide = llk_image_header_get (file, start + 2, 2, is_big) == 43 ? 8 : 4; /* 43 is BigTIFF */
  const guint count_size = wide == 8 ? 8 : 2;
  const guint64 directory = start + MIN (llk_image_header_get (file, start + wide, wide, is_big), file->len);
  const guint64 count = llk_image_header_get (file, directory, count_size, is_big);
  guint64 at = directory + count_size;
  guint64 largest = 0;

  for (guint64 i = 0; i < count && at + 4 + 2 * (guint64) wide <= file->len; i++, at += 4 + 2 * wide)
    if (llk_image_header_get (file, at, 2, is_big) == tag)
      {
        static const guint8 sizes[] = { [1] = 1, [3] = 2, [4] = 4, [6] = 1, [8] = 2, [9] = 4, [16] = 8 };
        const guint64 type = llk_image_header_get (file, at + 2, 2, is_big);
        const guint size = type < sizeof sizes ? MIN (sizes[type], wide) : 0;

        largest = MAX (largest, llk_image_header_get (file, at + 4 + wide, size, is_big));
        *place = at + 4 + wide + (is_big && size > 0 ? size - 1 : 0);
      }
  return largest;
}

/* Returns where the orientation's byte is, or 0. */
static guint64
read_exif (LlkImageHeader *self, const GByteArray *file, guint64 start, guint64 end)
{
  guint64 place = 0;
  const guint64 orientation =
      find_tag (file, start + (HAS (file, start, "Exif\0\0") ? 6 : 0), TAG_ORIENTATION, &place);

  if (orientation < 2 || orientation > 8 || place >= end)
    return 0;
  self->orientation = (guint) orientation;
  return place;
}

/* Only a profile for RGB can be applied to what a loader returns. */
static gboolean
copy_profile (LlkImageHeader *self, const GByteArray *file, guint64 start, guint64 end)
{
  if (start >= end || end > file->len || !HAS (file, start + 16, "RGB "))
    return FALSE;
  if (self->profile == NULL)
    self->profile = g_bytes_new (file->data + start, end - start);
  return TRUE;
}

gboolean
llk_image_header_read_png (LlkImageHeader *self, GByteArray *file)
{
  guint64 at = 8;

  if (!HAS (file, 0, "\x89PNG\r\n\x1a\n"))
    return FALSE;
  while (at + 12 + BIG (file, at, 4) <= file->len && !HAS (file, at + 4, "IEND"))
    {
      const guint64 end = at + 12 + BIG (file, at, 4);

      if (HAS (file, at + 4, "IHDR"))
        llk_image_header_add_size (self, BIG (file, at + 8, 4), BIG (file, at + 12, 4));
      if (HAS (file, at + 4, "eXIf") && self->orientation == 0 && read_exif (self, file, at + 8, end) != 0)
        g_byte_array_remove_range (file, (guint) at, (guint) (end - at));
      else
        at = end;
    }
  self->is_cut_short = !HAS (file, at + 4, "IEND");
  return TRUE;
}

/* Segments are skipped whole, so the end marker of an embedded thumbnail is not mistaken for the picture's.
 */
gboolean
llk_image_header_read_jpeg (LlkImageHeader *self, GByteArray *file)
{
  guint64 at = 2;

  if (!HAS (file, 0, "\xff\xd8\xff"))
    return FALSE;
  while (at + 1 < file->len && !HAS (file, at, "\xff\xd9"))
    {
      const guint marker = file->data[at] == 0xff ? file->data[at + 1] : 0;
      const gboolean has_length = marker >= 0xc0 && marker != 0xff && (marker < 0xd0 || marker > 0xd8);

      if (marker >> 4 == 0xc && marker != 0xc4 && marker != 0xc8 && marker != 0xcc)
        llk_image_header_add_size (self, BIG (file, at + 7, 2), BIG (file, at + 5, 2));
      at += has_length ? 2 + BIG (file, at + 2, 2) : 1;
    }
  self->is_cut_short = at + 1 >= file->len;
  return TRUE;
}

gboolean
llk_image_header_read_webp (LlkImageHeader *self, GByteArray *file)
{
  const guint64 size = 8 + LITTLE (file, 4, 4);
  const guint8 has_profile = 0x20;

  if (!HAS (file, 0, "RIFF") || !HAS (file, 8, "WEBP"))
    return FALSE;
  self->is_cut_short = size > file->len;
  for (guint64 at = 12, end; at + 8 <= MIN (size, file->len); at = end + end % 2)
    {
      const guint64 body = at + 8;
      guint64 place;

      end = MIN (body + LITTLE (file, at + 4, 4), file->len);
      if (HAS (file, at, "VP8X"))
        llk_image_header_add_size (self, LITTLE (file, body + 4, 3) + 1, LITTLE (file, body + 7, 3) + 1);
      else if (HAS (file, at, "VP8 "))
        llk_image_header_add_size (self, LITTLE (file, body + 6, 2) & 0x3fff,
                                   LITTLE (file, body + 8, 2) & 0x3fff);
      else if (HAS (file, at, "VP8L"))
        llk_image_header_add_size (self, (LITTLE (file, body + 1, 4) & 0x3fff) + 1,
                                   (LITTLE (file, body + 1, 4) >> 14 & 0x3fff) + 1);
      else if (HAS (file, at, "EXIF") && (place = read_exif (self, file, body, end)) != 0)
        file->data[place] = 1;
      else if (HAS (file, at, "ICCP") && HAS (file, 12, "VP8X") && at > 20
               && copy_profile (self, file, body, end))
        {
          memcpy (file->data + at, "JUNK", 4);
          file->data[20] &= (guint8) ~has_profile;
        }
    }
  return TRUE;
}

/* Hides the profile from the loader by lowering its tag number by one, to a number that has no meaning. */
static void
take_tiff_profile (LlkImageHeader *self, GByteArray *file)
{
  const gboolean is_big = HAS (file, 0, "MM");
  guint64 place = 0;
  guint64 start;

  find_tag (file, 0, TAG_PROFILE, &place);
  start = llk_image_header_get (file, place, 4, is_big);
  if (place != 0
      && copy_profile (self, file, start, start + llk_image_header_get (file, place - 4, 4, is_big)))
    file->data[place - (is_big ? 7 : 8)]--;
}

/* The loaders already refuse a file with a missing strip, so only the directory, often at the end, is
 * checked. */
gboolean
llk_image_header_read_tiff (LlkImageHeader *self, GByteArray *file)
{
  const gboolean is_classic = HAS (file, 0, "II*\0") || HAS (file, 0, "MM\0*");
  guint64 place;

  if (!is_classic && !HAS (file, 0, "II+\0") && !HAS (file, 0, "MM\0+"))
    return FALSE;
  llk_image_header_add_size (self, find_tag (file, 0, TAG_WIDTH, &place),
                             find_tag (file, 0, TAG_HEIGHT, &place));
  self->is_cut_short = is_classic && llk_image_header_get (file, 4, 4, HAS (file, 0, "MM")) >= file->len;
  if (is_classic)
    take_tiff_profile (self, file);
  return TRUE;
}

/* Finds the body and the end of the ISO box at @at. The end may lie past the file's. */
static gboolean
find_box (const GByteArray *file, guint64 at, guint64 limit, guint64 *body, guint64 *end)
{
  const guint64 size = BIG (file, at, 4);

  *body = at + (size == 1 ? 16 : 8);
  if (size == 0)
    *end = limit;
  else
    *end = at + (size == 1 ? MIN (BIG (file, at + 8, 8), G_MAXUINT32) : size);
  return *body <= limit && *body <= *end;
}

/* Returns whether the box has been blanked. */
static gboolean
take_colors (LlkImageHeader *self, GByteArray *file, guint64 body, guint64 end)
{
  const guint64 primaries = BIG (file, body + 4, 2);
  const guint64 transfer = BIG (file, body + 6, 2);
  const gboolean is_hdr = transfer == 16 || transfer == 18;

  if ((HAS (file, body, "prof") || HAS (file, body, "rICC")) && copy_profile (self, file, body + 4, end))
    {
      memcpy (file->data + body - 4, "free", 4);
      return TRUE;
    }
  if (HAS (file, body, "nclx") && !is_hdr
      && (primaries == LLK_PRIMARIES_P3 || primaries == LLK_PRIMARIES_BT2020))
    {
      self->primaries = (guint) primaries;
      file->data[body + 5] = 1;
    }
  return FALSE;
}

/* This box gives each picture the numbers of its properties. One that has been blanked must not be marked
 * essential, or a loader would refuse the picture. */
static void
unmark_blanked (GByteArray *file, guint64 body, guint64 end, GHashTable *blanked)
{
  const guint id_size = BIG (file, body, 1) == 0 ? 2 : 4;
  const guint size = (BIG (file, body + 3, 1) & 1) != 0 ? 2 : 1;
  const guint64 essential = size == 2 ? 0x8000 : 0x80;

  for (guint64 at = body + 8; at < end;)
    {
      guint64 count = BIG (file, at + id_size, 1);

      for (at += id_size + 1; count > 0 && at < end; count--, at += size)
        if (g_hash_table_contains (blanked, GUINT_TO_POINTER (BIG (file, at, size) & ~essential)))
          file->data[at] &= 0x7f;
    }
}

/* Returns whether it found the box of pixel data. @blanked collects the numbers, from 1, of hidden
 * properties. */
static gboolean
read_boxes (LlkImageHeader *self, GByteArray *file, guint64 at, guint64 limit, guint depth,
            GHashTable *blanked)
{
  gboolean has_pixels = FALSE;

  for (guint64 number = 1, body, end; depth <= MAX_BOX_DEPTH && find_box (file, at, limit, &body, &end);
       at = end, number++)
    if (end > limit)
      self->is_cut_short |= HAS (file, at + 4, "mdat");
    else if (HAS (file, at + 4, "mdat") || HAS (file, at + 4, "idat"))
      has_pixels = TRUE;
    else if (HAS (file, at + 4, "meta"))
      has_pixels |= read_boxes (self, file, body + 4, end, depth + 1, blanked);
    else if (HAS (file, at + 4, "iprp") || HAS (file, at + 4, "ipco"))
      read_boxes (self, file, body, end, depth + 1, blanked);
    else if (HAS (file, at + 4, "ispe"))
      llk_image_header_add_size (self, BIG (file, body + 4, 4), BIG (file, body + 8, 4));
    else if (HAS (file, at + 4, "colr") && take_colors (self, file, body, end))
      g_hash_table_add (blanked, GUINT_TO_POINTER (number));
    else if (HAS (file, at + 4, "ipma"))
      unmark_blanked (file, body, end, blanked);
  return has_pixels;
}

/* @brands is a run of four-letter codes. */
static gboolean
read_heif (LlkImageHeader *self, GByteArray *file, const char *brands)
{
  const guint64 end = HAS (file, 4, "ftyp") ? MIN (BIG (file, 0, 4), file->len) : 0;

  for (guint64 at = 8; at + 4 <= end; at += 4)
    for (const char *brand = brands; *brand != '\0'; brand += 4)
      if (memcmp (file->data + at, brand, 4) == 0)
        {
          g_autoptr (GHashTable) blanked = g_hash_table_new (NULL, NULL);

          if (!read_boxes (self, file, 0, file->len, 0, blanked))
            self->is_cut_short = TRUE;
          return TRUE;
        }
  return FALSE;
}

gboolean
llk_image_header_read_avif (LlkImageHeader *self, GByteArray *file)
{
  return read_heif (self, file, "avifavis");
}

gboolean
llk_image_header_read_heic (LlkImageHeader *self, GByteArray *file)
{
  return read_heif (self, file, "heicheixmif1msf1");
}

static guint64
take_bits (const GByteArray *file, guint64 *bit, guint n_bits)
{
  const guint64 bits = LITTLE (file, *bit / 8, 8) >> *bit % 8;

  *bit += n_bits;
  return bits & (((guint64) 1 << n_bits) - 1);
}

static guint64
take_jxl_side (const GByteArray *file, guint64 *bit, gboolean is_small)
{
  static const guint lengths[] = { 9, 13, 18, 30 };

  if (is_small)
    return 8 * (take_bits (file, bit, 5) + 1);
  return take_bits (file, bit, lengths[take_bits (file, bit, 2)]) + 1;
}

static void
read_jxl_size (LlkImageHeader *self, const GByteArray *file, guint64 start)
{
  static const guint ratios[][2] = { { 0, 1 }, { 1, 1 },  { 12, 10 }, { 4, 3 },
                                     { 3, 2 }, { 16, 9 }, { 5, 4 },   { 2, 1 } };
  guint64 bit = 8 * (start + 2);
  const gboolean is_small = take_bits (file, &bit, 1) != 0;
  const guint64 height = take_jxl_side (file, &bit, is_small);
  const guint *ratio = ratios[take_bits (file, &bit, 3)];

  if (HAS (file, start, "\xff\x0a"))
    llk_image_header_add_size (
        self, ratio[0] == 0 ? take_jxl_side (file, &bit, is_small) : height * ratio[0] / ratio[1], height);
}

gboolean
llk_image_header_read_jxl (LlkImageHeader *self, GByteArray *file)
{
  if (!HAS (file, 4, "JXL \r\n\x87\n"))
    {
      read_jxl_size (self, file, 0);
      return HAS (file, 0, "\xff\x0a");
    }
  for (guint64 at = 0, body, end; find_box (file, at, file->len, &body, &end); at = end)
    if (HAS (file, at + 4, "jxlc") || HAS (file, at + 4, "jxlp"))
      {
        if (self->width == 0)
          read_jxl_size (self, file, body + (HAS (file, at + 4, "jxlp") ? 4 : 0));
        self->is_cut_short = end > file->len;
      }
  return TRUE;
}
