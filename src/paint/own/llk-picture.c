#include "paint/own/llk-picture.h"

#include "core/llk-error.h"
#include "paint/llk-bitmap.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>
#include <librsvg/rsvg.h>
#include <math.h>

/* Pictures are first drawn this large, so that a small drawing on a large ground stays sharp. */
#define PHOTO_SIDE (2 * LLK_PICTURE_SIDE)
#define DRAWING_SIDE 1600
#define PAGE_SIDE 512
#define MAX_ZOOM 8 /* a filter or a mask takes memory for the whole zoomed page */
#define FAINT 12   /* of 255: what the eye takes for nothing */
#define ALIKE 4

#define PLAIN_BYTES ((gsize) 1024 * 1024)
#define PLAIN_SIDE 1024
#define PLAIN_TAGS 10000
#define NOT_PLAIN "<!ENTITY|href\\s*=\\s*[\"'][^#]|<(\\w+:)?fe(Turbulence|Morphology|ConvolveMatrix)"

typedef struct
{
  int width;
  int height;
} Size;

static gboolean
has_ending (const char *name, const char *ending)
{
  return strlen (name) >= strlen (ending)
         && g_ascii_strcasecmp (name + strlen (name) - strlen (ending), ending) == 0;
}

gboolean
llk_picture_is_svg (const char *name)
{
  return has_ending (name, ".svg");
}

static guint32 *
get_row (cairo_surface_t *image, int row)
{
  return (guint32 *) (gpointer) (cairo_image_surface_get_data (image)
                                 + (gsize) row * (gsize) cairo_image_surface_get_stride (image));
}

static gboolean
is_clear (guint32 pixel)
{
  return pixel >> 24 < FAINT;
}

/* On a white tile. */
static gboolean
is_invisible (guint32 pixel)
{
  return (pixel >> 24) - MIN (pixel & 0xff, MIN (pixel >> 8 & 0xff, pixel >> 16 & 0xff)) < FAINT;
}

/* The box round all that is not @ground, and the share of the image that is. */
static LlkRect
find_ink (cairo_surface_t *image, gboolean (*ground) (guint32), double *share)
{
  const Size size = { cairo_image_surface_get_width (image), cairo_image_surface_get_height (image) };
  int left = size.width;
  int top = size.height;
  int right = 0;
  int bottom = 0;
  gint64 n_ground = 0;

  cairo_surface_flush (image);
  for (int y = 0; y < size.height; y++)
    {
      const guint32 *row = get_row (image, y);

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

static LlkPicture *
make_picture (cairo_surface_t *image, gboolean is_plain)
{
  LlkPicture *self = g_new0 (LlkPicture, 1);
  double clear;
  double unseen;
  const LlkRect ink = find_ink (image, is_clear, &clear);
  const gboolean is_photo = clear < 0.01;
  const int side = (int) (is_photo ? fmin (ink.width, ink.height) : fmax (ink.width, ink.height));
  g_autoptr (cairo_surface_t) square = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  g_autoptr (cairo_t) cr = cairo_create (square);
  g_autoptr (cairo_surface_t) print = NULL;

  cairo_set_source_surface (cr, image, round ((side - ink.width) / 2 - ink.x),
                            round ((side - ink.height) / 2 - ink.y));
  cairo_paint (cr);
  self->image = llk_bitmap_resize (square, LLK_PICTURE_SIDE, LLK_PICTURE_SIDE);
  print = llk_bitmap_resize (self->image, LLK_PICTURE_PRINT_SIDE, LLK_PICTURE_PRINT_SIDE);
  find_ink (self->image, is_invisible, &unseen);
  cairo_surface_flush (print);
  memcpy (self->print, cairo_image_surface_get_data (print), sizeof self->print);
  self->traits = (is_photo ? LLK_PICTURE_PHOTO : 0) | (unseen == 1 ? LLK_PICTURE_BLANK : 0)
                 | (is_plain ? LLK_PICTURE_PLAIN : 0);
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

/* With no base address, librsvg loads no other file. White paper is trimmed away like a clear ground. */
static LlkPicture *
decode_svg (const char *text, gsize size)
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
  image = fmax (ink.width, ink.height) >= LLK_PICTURE_SIDE
                  && llk_rect_equal (ink, find_ink (page, is_clear, &clear))
              ? cairo_surface_reference (page)
              : render_svg (handle, llk_rect_inset (ink, -1), PAGE_SIDE);
  return image != NULL ? make_picture (image, is_plain_svg (text, size)) : NULL;
}

/* A size of 0 stops the loader before it takes any memory. */
static void
on_size_known (GdkPixbufLoader *loader, int width, int height, Size *size)
{
  GdkPixbufFormat *format = gdk_pixbuf_loader_get_format (loader);
  g_autofree char *name = format != NULL ? gdk_pixbuf_format_get_name (format) : NULL;
  const double zoom = fmin ((double) DRAWING_SIDE / MAX (width, height),
                            g_strcmp0 (name, "jpeg") == 0 ? (double) PHOTO_SIDE / MIN (width, height) : 1);

  *size = (Size){ width, height };
  if ((double) width * height > LLK_PICTURE_MAX_MEGAPIXELS * 1e6)
    gdk_pixbuf_loader_set_size (loader, 0, 0);
  else if (zoom < 1)
    gdk_pixbuf_loader_set_size (loader, (int) ceil (width * zoom), (int) ceil (height * zoom));
}

static cairo_surface_t *
make_image (GdkPixbuf *pixbuf)
{
  const int n_channels = gdk_pixbuf_get_n_channels (pixbuf);
  const Size size = { gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf) };
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size.width, size.height);

  for (int y = 0; y < size.height; y++)
    {
      const guint8 *from =
          gdk_pixbuf_read_pixels (pixbuf) + (gsize) y * (gsize) gdk_pixbuf_get_rowstride (pixbuf);
      guint32 *to = get_row (image, y);

      for (int x = 0; x < size.width; x++, from += n_channels)
        {
          const guint32 alpha = n_channels == 4 ? from[3] : 255;

          to[x] =
              alpha << 24 | from[0] * alpha / 255 << 16 | from[1] * alpha / 255 << 8 | from[2] * alpha / 255;
        }
    }
  cairo_surface_mark_dirty (image);
  return image;
}

static LlkPicture *
decode_raster (GBytes *bytes, const char *name, Size *size)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  g_autoptr (GdkPixbuf) upright = NULL;
  g_autoptr (cairo_surface_t) image = NULL;
  gboolean is_written;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_known), size);
  is_written = gdk_pixbuf_loader_write_bytes (loader, bytes, NULL);
  if (!gdk_pixbuf_loader_close (loader, NULL) || !is_written || gdk_pixbuf_loader_get_pixbuf (loader) == NULL
      || (double) size->width * size->height > LLK_PICTURE_MAX_MEGAPIXELS * 1e6)
    return NULL;
  upright = gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader));
  image = make_image (upright);
  return make_picture (image, has_ending (name, ".png") && g_bytes_get_size (bytes) <= PLAIN_BYTES
                                  && MAX (size->width, size->height) <= PLAIN_SIDE
                                  && memcmp (g_bytes_get_data (bytes, NULL), "\x89P", 2) == 0);
}

LlkPicture *
llk_picture_decode (GBytes *bytes, const char *name, GError **error)
{
  gsize n_bytes;
  const char *data = g_bytes_get_data (bytes, &n_bytes);
  LlkPicture *picture = NULL;
  Size size = { 0 };

  /* librsvg would unpack a compressed file, whatever size that came to. */
  if (n_bytes > 2 && memcmp (data, "\x1f\x8b", 2) != 0)
    picture = llk_picture_is_svg (name) ? decode_svg (data, n_bytes) : decode_raster (bytes, name, &size);
  if ((double) size.width * size.height > LLK_PICTURE_MAX_MEGAPIXELS * 1e6)
    llk_file_fail (error, LLK_FILE_ERROR_TOO_LARGE,
                   _ ("The picture is %d×%d pixels, but the limit is %d megapixels"), size.width, size.height,
                   LLK_PICTURE_MAX_MEGAPIXELS);
  else if (picture == NULL)
    llk_file_fail (error, LLK_FILE_ERROR_SYNTAX,
                   _ ("The file is damaged, or is not a kind of picture that this system reads"));
  return picture;
}

void
llk_picture_free (LlkPicture *picture)
{
  cairo_surface_destroy (picture->image);
  g_free (picture);
}

gboolean
llk_picture_prints_match (const guint32 *one, const guint32 *other)
{
  for (gsize i = 0; i < sizeof *one * LLK_PICTURE_PRINT_SIDE * LLK_PICTURE_PRINT_SIDE; i++)
    if (ABS (((const guint8 *) one)[i] - ((const guint8 *) other)[i]) > ALIKE)
      return FALSE;
  return TRUE;
}
