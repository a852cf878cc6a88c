#include "paint/photos/llk-picture-face.h"

#include "core/llk-file.h"
#include "paint/llk-bitmap.h"
#include "paint/photos/llk-crop.h"
#include "paint/photos/llk-image-decoder.h"

#include <librsvg/rsvg.h>
#include <math.h>

#define PAGE_SIDE 512
#define MAX_ZOOM 8 /* a filter or a mask takes memory for the whole zoomed page */
#define FAINT 12   /* out of 255: anything fainter counts as invisible */

#define PLAIN_BYTES ((gsize) 1024 * 1024)
#define PLAIN_SIDE 1024
#define PLAIN_TAGS 10000
#define NOT_PLAIN "<!ENTITY|href\\s*=\\s*[\"'][^#]|<(\\w+:)?fe(Turbulence|Morphology|ConvolveMatrix)"

typedef struct
{
  int width;
  int height;
} Size;

const char *const llk_picture_endings[] = { "avif", "bmp",  "gif", "heic", "heif", "ico",  "jfif", "jpeg",
                                            "jpg",  "jxl",  "pbm", "pgm",  "png",  "pnm",  "ppm",  "qoi",
                                            "svg",  "svgz", "tga", "tif",  "tiff", "webp", "xpm",  NULL };

static gboolean
has_ending (const char *name, const char *ending)
{
  return strlen (name) >= strlen (ending)
         && g_ascii_strcasecmp (name + strlen (name) - strlen (ending), ending) == 0;
}

gboolean
llk_picture_is_svg (const char *name)
{
  return has_ending (name, ".svg") || has_ending (name, ".svgz");
}

gboolean
llk_picture_has_ending (const char *name)
{
  const char *dot = strrchr (name, '.');
  g_autofree char *ending = g_ascii_strdown (dot != NULL ? dot + 1 : "", -1);

  return g_strv_contains (llk_picture_endings, ending);
}

static gboolean
is_clear (guint32 pixel)
{
  return pixel >> 24 < FAINT;
}

/* Whether the pixel would be invisible on a white tile. */
static gboolean
is_invisible (guint32 pixel)
{
  return (pixel >> 24) - MIN (pixel & 0xff, MIN (pixel >> 8 & 0xff, pixel >> 16 & 0xff)) < FAINT;
}

/* Returns the bounding box of the pixels that are not @ground. @share is the fraction of pixels that are. */
static LlkRect
find_ink (cairo_surface_t *image, gboolean (*ground) (guint32), double *share)
{
  const Size size = { cairo_image_surface_get_width (image), cairo_image_surface_get_height (image) };
  int left = size.width;
  int top = size.height;
  int right = 0;
  int bottom = 0;
  gint64 n_ground = 0;

  for (int y = 0; y < size.height; y++)
    {
      const guint32 *row = llk_bitmap_get_row (image, y);

      for (int x = 0; x < size.width; x++)
        if (ground (row[x]))
          n_ground++;
        else
          {
            left = MIN (left, x);
            right = MAX (right, x + 1);
            top = MIN (top, y);
            bottom = y + 1;
          }
    }
  *share = (double) n_ground / size.width / size.height;
  return right > 0 ? (LlkRect){ left, top, right - left, bottom - top }
                   : (LlkRect){ 0, 0, size.width, size.height };
}

LlkPicture *
llk_picture_new (cairo_surface_t *image)
{
  LlkPicture *self = g_new0 (LlkPicture, 1);
  double clear;
  double unseen;
  const LlkRect ink = find_ink (image, is_clear, &clear);
  const gboolean is_photo = clear < 0.01;
  const double side = fmax (ink.width, ink.height);
  const double width = is_photo ? ink.width : side;
  const double height = is_photo ? ink.height : side;
  const double zoom = fmin (1, fmin (PLAIN_SIDE / side, LLK_PICTURE_SIDE / sqrt (width * height)));
  g_autoptr (cairo_surface_t) trimmed =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) width, (int) height);
  g_autoptr (cairo_t) cr = cairo_create (trimmed);

  cairo_set_source_surface (cr, image, round ((width - ink.width) / 2 - ink.x),
                            round ((height - ink.height) / 2 - ink.y));
  cairo_paint (cr);
  self->image =
      llk_bitmap_resize (trimmed, (int) fmax (1, width * zoom + 1e-6), (int) fmax (1, height * zoom + 1e-6));
  find_ink (self->image, is_invisible, &unseen);
  self->traits = (is_photo ? LLK_PICTURE_PHOTO : 0) | (unseen == 1 ? LLK_PICTURE_BLANK : 0);
  return self;
}

static LlkPicture *
make_picture (cairo_surface_t *image, gboolean is_plain)
{
  LlkPicture *self = llk_picture_new (image);

  self->traits |= is_plain ? LLK_PICTURE_PLAIN : 0;
  return self;
}

/* Draws the @part of the page, which is PAGE_SIDE square, to fill a square of @side. */
static cairo_surface_t *
render_svg (RsvgHandle *handle, LlkRect part, int side)
{
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  g_autoptr (cairo_t) cr = cairo_create (image);
  const double zoom = fmin (side / fmax (part.width, part.height), MAX_ZOOM);

  cairo_scale (cr, zoom, zoom);
  cairo_translate (cr, -part.x, -part.y);
  cairo_rectangle (cr, part.x, part.y, part.width, part.height);
  cairo_clip (cr);
  return rsvg_handle_render_document (handle, cr, &(RsvgRectangle){ 0, 0, PAGE_SIDE, PAGE_SIDE }, NULL)
             ? g_steal_pointer (&image)
             : NULL;
}

static gboolean
is_plain_svg (const char *text, gsize size)
{
  g_autofree char *copy = size <= PLAIN_BYTES ? g_strndup (text, size) : NULL;
  guint n_tags = 0;

  for (gsize i = 0; i < size; i++)
    n_tags += text[i] == '<';
  return copy != NULL && n_tags <= PLAIN_TAGS && !g_regex_match_simple (NOT_PLAIN, copy, G_REGEX_RAW, 0);
}

/* With no base URI, librsvg loads no other file. A white background is trimmed like a transparent one. */
static LlkPicture *
decode_svg (const char *text, gsize size, gboolean may_be_plain)
{
  RsvgHandle *handle = rsvg_handle_new_from_data ((const guint8 *) text, size, NULL);
  G_GNUC_UNUSED g_autoptr (GObject) owner = (GObject *) handle;
  g_autoptr (cairo_surface_t) page =
      handle != NULL ? render_svg (handle, (LlkRect){ 0, 0, PAGE_SIDE, PAGE_SIDE }, PAGE_SIDE) : NULL;
  g_autoptr (cairo_surface_t) image = NULL;
  LlkRect ink;
  double clear;
  double unseen;

  if (page == NULL)
    return NULL;
  ink = find_ink (page, is_clear, &clear);
  if (ink.width * ink.height * 0.99 < (1 - clear) * PAGE_SIDE * PAGE_SIDE)
    ink = find_ink (page, is_invisible, &unseen);
  image = fmax (ink.width, ink.height) >= LLK_CROP_FACE_SIDE
                  && llk_rect_equal (ink, find_ink (page, is_clear, &clear))
              ? cairo_surface_reference (page)
              : render_svg (handle, llk_rect_inset (ink, -1), PAGE_SIDE);
  return image != NULL ? make_picture (image, may_be_plain && is_plain_svg (text, size)) : NULL;
}

static gboolean
is_packed (GBytes *bytes)
{
  return g_bytes_get_size (bytes) >= 2 && memcmp (g_bytes_get_data (bytes, NULL), "\x1f\x8b", 2) == 0;
}

/* Returns @bytes, or what they unpack to if they are compressed. */
static GBytes *
unpack_svg (GBytes *bytes, GError **error)
{
  g_autoptr (GZlibDecompressor) gzip = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);
  g_autoptr (GInputStream) packed = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GInputStream) stream = g_converter_input_stream_new (packed, G_CONVERTER (gzip));
  g_autofree char *text = NULL;
  gsize size;

  if (!is_packed (bytes))
    return g_bytes_ref (bytes);
  text = g_malloc (LLK_PICTURE_MAX_SVG_BYTES + 1);
  if (!g_input_stream_read_all (stream, text, LLK_PICTURE_MAX_SVG_BYTES + 1, &size, NULL, NULL))
    llk_image_decoder_set_damaged_error (error);
  else if (size > LLK_PICTURE_MAX_SVG_BYTES)
    llk_set_too_large_error (error, LLK_PICTURE_MAX_SVG_BYTES);
  else
    return g_bytes_new (text, size);
  return NULL;
}

static LlkPicture *
read_svg (GBytes *bytes, const char *name, GError **error)
{
  g_autoptr (GBytes) unpacked = unpack_svg (bytes, error);
  LlkPicture *picture = NULL;
  const char *text;
  gsize size;

  if (unpacked == NULL)
    return NULL;
  text = g_bytes_get_data (unpacked, &size);
  /* librsvg would decompress nested gzip data with no limit on its size. */
  if (size > 2 && size <= LLK_PICTURE_MAX_SVG_BYTES && !is_packed (unpacked))
    picture = decode_svg (text, size, has_ending (name, ".svg") && !is_packed (bytes));
  if (picture == NULL)
    llk_image_decoder_set_damaged_error (error);
  return picture;
}

LlkPicture *
llk_picture_decode (GBytes *bytes, const char *name, GError **error)
{
  g_autoptr (GByteArray) file = g_bytes_unref_to_array (g_bytes_ref (bytes));
  g_auto (LlkImageHeader) header = { 0 };
  g_autoptr (cairo_surface_t) image = NULL;

  if (!llk_image_header_extract (&header, file))
    return read_svg (bytes, name, error);
  image = llk_image_decoder_decode (file, &header, error);
  if (image == NULL)
    return NULL;
  return make_picture (image, has_ending (name, ".png") && g_str_equal (header.format, "PNG")
                                  && g_bytes_get_size (bytes) <= PLAIN_BYTES
                                  && MAX (header.width, header.height) <= PLAIN_SIDE);
}

void
llk_picture_free (LlkPicture *picture)
{
  cairo_surface_destroy (picture->image);
  g_free (picture);
}
