#include "core/llk-error.h"
#include "paint/llk-bitmap.h"
#include "paint/photos/llk-picture-face.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <string.h>

#define ORANGE 0xc86432
#define P3_ORANGE 0xd75c1f /* by the matrix from Display P3 to sRGB */
#define BLUE 0x0000ff
#define TOLERANCE 6

/* The files of tests/pictures. */
static const char *const files[] = {
  "plain.avif",
  "plain.bmp",
  "plain.gif",
  "plain.heic",
  "plain.ico",
  "plain.jpg",
  "plain.png",
  "plain.ppm",
  "plain.svgz",
  "plain.tga",
  "plain.tiff",
  "plain.webp",
  "plain.xpm",
  "plain-lossless.webp",
  "plain-progressive.jpg",
  "turned.avif",
  "turned.png",
  "turned.tiff",
  "turned.webp",
  "turned-late.png",
  "wide.avif",
  "wide.heic",
  "wide.jpg",
  "wide.png",
  "wide.tiff",
  "wide.webp",
  "wide-large.png",
  "wide-primaries.avif",
};

static GBytes *
read_file (const char *file)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "pictures", file, NULL);
  char *data;
  gsize size;

  g_assert_true (g_file_get_contents (path, &data, &size, NULL));
  return g_bytes_new_take (data, size);
}

/* @x and @y are in per cent. */
static void
expect_color (const LlkPicture *picture, int x, int y, guint32 color)
{
  const guint32 *row =
      llk_bitmap_get_row (picture->image, cairo_image_surface_get_height (picture->image) * y / 100);
  const guint32 pixel = row[cairo_image_surface_get_width (picture->image) * x / 100];

  for (int shift = 0; shift < 24; shift += 8)
    if (ABS ((int) (pixel >> shift & 0xff) - (int) (color >> shift & 0xff)) > TOLERANCE)
      g_test_fail_printf ("The pixel at %d, %d is %06x, not %06x", x, y, pixel & 0xffffff, color);
}

static void
expect_refused (GBytes *bytes, const char *name, const char *cause)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LlkPicture) picture = llk_picture_decode (bytes, name, &error);

  if (picture != NULL || strstr (error->message, cause) == NULL)
    g_test_fail_printf ("%s of %zu bytes: “%s”, not “%s”", name, g_bytes_get_size (bytes),
                        picture != NULL ? "accepted" : error->message, cause);
}

/* PNM, XPM and TGA are among those that a current gdk-pixbuf may be built without. */
static gboolean
skip_without_loader (const char *file, const GError *error)
{
  if (!g_regex_match_simple ("\\.(ppm|xpm|tga)$", file, 0, 0)
      || !g_error_matches (error, LLK_FILE_ERROR, LLK_FILE_ERROR_READ))
    return FALSE;
  g_test_skip (error->message);
  return TRUE;
}

static void
test_is_upright_in_its_colors (gconstpointer file)
{
  g_autoptr (GBytes) bytes = read_file (file);
  g_autoptr (GError) error = NULL;
  g_autoptr (LlkPicture) picture = llk_picture_decode (bytes, file, &error);
  const guint32 orange = g_str_has_prefix (file, "wide") ? P3_ORANGE : ORANGE;
  const gboolean is_turned = g_str_has_prefix (file, "turned");

  if (skip_without_loader (file, error))
    return;
  if (picture == NULL)
    {
      g_test_fail_printf ("%s", error->message);
      return;
    }
  expect_color (picture, 15, 15, orange);
  expect_color (picture, 85, 15, is_turned ? orange : BLUE);
  expect_color (picture, 15, 85, is_turned ? BLUE : orange);
}

static void
test_is_refused_when_cut_short (gconstpointer file)
{
  g_autoptr (GBytes) bytes = read_file (file);
  const gsize size = g_bytes_get_size (bytes);

  for (gsize length = 0; length < size - 8; length += size / 20)
    {
      g_autoptr (GBytes) part = g_bytes_new_from_bytes (bytes, 0, length);
      g_autoptr (LlkPicture) picture = llk_picture_decode (part, file, NULL);

      if (picture != NULL)
        g_test_fail_printf ("Its first %zu bytes of %zu were accepted", length, size);
    }
}

#define BYTES(literal) literal, sizeof (literal) - 1

/* None has a pixel, so only its header can give the size. */
static void
test_a_vast_picture_is_refused_from_its_header (void)
{
  static const struct
  {
    const char *name;
    const char *data;
    gsize size;
  } cases[] = {
    { "a.png", BYTES ("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x27\x10\0\0\x1f\x40\x08\x02\0\0\0....") },
    { "a.jpg", BYTES ("\xff\xd8\xff\xe1\0\x04\xff\xd9\xff\xc2\0\x11\x08\x1f\x40\x27\x10") },
    { "a.gif", BYTES ("GIF89a\x10\x27\x40\x1f\0\0\0") },
    { "frame.gif", BYTES ("GIF89a\1\0\1\0\0\0\0,\0\0\0\0\x10\x27\x40\x1f") },
    { "a.bmp", BYTES ("BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\x10\x27\0\0\xc0\xe0\xff\xff") },
    { "a.ico", BYTES ("\0\0\1\0\1\0\0\0\0\0\0\0\0\0\x18\0\0\0\x16\0\0\0"
                      "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x27\x10\0\0\x1f\x40") },
    { "a.webp", BYTES ("RIFF\x16\0\0\0WEBPVP8X\n\0\0\0\0\0\0\0\x0f\x27\0\x3f\x1f\0") },
    { "lossy.webp", BYTES ("RIFF\x16\0\0\0WEBPVP8 \n\0\0\0\0\0\0\x9d\1\x2a\x10\x27\x40\x1f") },
    { "lossless.webp", BYTES ("RIFF\x11\0\0\0WEBPVP8L\5\0\0\0\x2f\x0f\xe7\xcf\x07") },
    { "a.tiff", BYTES ("MM\0*\0\0\0\x08\0\2\1\0\0\3\0\0\0\1\x27\x10\0\0\1\1\0\4\0\0\0\1\0\0\x1f\x40") },
    { "a.heic", BYTES ("\0\0\0\x10"
                       "ftypheic\0\0\0\0\0\0\0\x30meta\0\0\0\0\0\0\0\x24iprp\0\0\0\x1cipco"
                       "\0\0\0\x14ispe\0\0\0\0\0\0\x27\x10\0\0\x1f\x40") },
    { "a.jxl", BYTES ("\xff\x0a\xfa\xf9\xf0\xe1\x04") },
    { "a.qoi", BYTES ("qoif\0\0\x27\x10\0\0\x1f\x40") },
    { "a.ppm", BYTES ("P6\n# 1 1\n10000 8000") },
    { "a.xpm", BYTES ("/* XPM */ char *a[] = { /* \"1 1\" */ \"10000 8000 1 1\"") },
    { "a.tga", BYTES ("\0\0\n\0\0\0\0\0\0\0\0\0\x10\x27\x40\x1f\x18\0") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new_static (cases[i].data, cases[i].size);

      expect_refused (bytes, cases[i].name, "10000×8000");
    }
}

/* Some phones put a short film there. */
static void
test_bytes_may_follow_a_jpeg (void)
{
  GByteArray *file = g_bytes_unref_to_array (read_file ("plain.jpg"));
  g_autoptr (GBytes) bytes =
      g_byte_array_free_to_bytes (g_byte_array_append (file, (guint8 *) "\xff\xd8 film", 7));
  g_autoptr (LlkPicture) picture = llk_picture_decode (bytes, "a.jpg", NULL);

  g_assert_nonnull (picture);
}

static GBytes *
pack (GBytes *bytes)
{
  g_autoptr (GZlibCompressor) gzip = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
  g_autoptr (GInputStream) plain = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GInputStream) stream = g_converter_input_stream_new (plain, G_CONVERTER (gzip));
  guint8 packed[16384];
  gsize size;

  g_assert_true (g_input_stream_read_all (stream, packed, sizeof packed, &size, NULL, NULL));
  return g_bytes_new (packed, size);
}

static void
test_an_svgz_is_unpacked_within_the_limit (void)
{
  g_autoptr (GBytes) spaces =
      g_bytes_new_take (g_strnfill (LLK_PICTURE_MAX_SVG_BYTES + 1, ' '), LLK_PICTURE_MAX_SVG_BYTES + 1);
  g_autoptr (GBytes) large = pack (spaces);
  g_autoptr (GBytes) once = read_file ("plain.svgz");
  g_autoptr (GBytes) twice = pack (once);

  expect_refused (large, "a.svgz", "the limit of 4.0");
  expect_refused (twice, "a.svgz", "damaged");
}

static void
set_heif_disabled (gboolean is_disabled)
{
  g_autoptr (GSList) formats = gdk_pixbuf_get_formats ();

  for (GSList *format = formats; format != NULL; format = format->next)
    {
      g_autofree char *name = gdk_pixbuf_format_get_name (format->data);

      if (g_str_equal (name, "heif/avif"))
        gdk_pixbuf_format_set_disabled (format->data, is_disabled);
    }
}

/* Unlike libheif, it refuses a picture with an essential property that it does not know. */
static void
test_libavif_reads_a_wide_picture (void)
{
  set_heif_disabled (TRUE);
  test_is_upright_in_its_colors ("wide.avif");
  set_heif_disabled (FALSE);
}

static void
test_a_missing_loader_is_named (void)
{
  static const char *const cases[][2] = {
    { "plain.heic", "no loader for HEIC pictures; install heif-gdk-pixbuf" },
    { "plain.avif", "no loader for AVIF pictures; install libavif-gdk-pixbuf" },
    { "plain.webp", "no loader for WebP pictures; install webp-pixbuf-loader" },
  };
  g_autoptr (GSList) formats = gdk_pixbuf_get_formats ();

  for (GSList *format = formats; format != NULL; format = format->next)
    gdk_pixbuf_format_set_disabled (format->data, TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = read_file (cases[i][0]);

      expect_refused (bytes, cases[i][0], cases[i][1]);
    }
  for (GSList *format = formats; format != NULL; format = format->next)
    gdk_pixbuf_format_set_disabled (format->data, FALSE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *whole = g_strconcat ("/picture/is-upright-in-its-colors/", files[i], NULL);
      g_autofree char *cut = g_strconcat ("/picture/is-refused-when-cut-short/", files[i], NULL);

      g_test_add_data_func (whole, files[i], test_is_upright_in_its_colors);
      if (g_str_has_prefix (files[i], "plain"))
        g_test_add_data_func (cut, files[i], test_is_refused_when_cut_short);
    }
  g_test_add_func ("/picture/a-vast-picture-is-refused-from-its-header",
                   test_a_vast_picture_is_refused_from_its_header);
  g_test_add_func ("/picture/bytes-may-follow-a-jpeg", test_bytes_may_follow_a_jpeg);
  g_test_add_func ("/picture/an-svgz-is-unpacked-within-the-limit",
                   test_an_svgz_is_unpacked_within_the_limit);
  g_test_add_func ("/picture/a-missing-loader-is-named", test_a_missing_loader_is_named);
  g_test_add_func ("/picture/libavif-reads-a-wide-picture", test_libavif_reads_a_wide_picture);
  return g_test_run ();
}
