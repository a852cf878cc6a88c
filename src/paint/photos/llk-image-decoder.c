#include "paint/photos/llk-image-decoder.h"

#include "core/llk-error.h"
#include "paint/photos/llk-picture-face.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>
#include <lcms2.h>
#include <math.h>

/* Pictures are decoded at up to this size, so that a small drawing with wide margins stays sharp once
 * cropped. */
#define DRAWING_SIDE 1600

void
llk_image_decoder_set_damaged_error (GError **error)
{
  llk_file_fail (error, LLK_FILE_ERROR_SYNTAX,
                 _ ("The file is damaged, or is not a kind of picture that this system reads"));
}

static gboolean
is_too_large (double width, double height)
{
  return width * height > LLK_PICTURE_MAX_MEGAPIXELS * 1e6;
}

/* A file may hold a larger picture than its header says. A size of 0 asks the loader to stop. */
static void
on_size_known (GdkPixbufLoader *loader, int width, int height, const LlkImageHeader *header)
{
  const double zoom =
      fmin ((double) DRAWING_SIDE / MAX (width, height),
            g_str_equal (header->format, "JPEG") ? (double) LLK_PICTURE_SIDE / MIN (width, height) : 1);

  if (is_too_large (width, height))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
  else if (zoom < 1)
    gdk_pixbuf_loader_set_size (loader, (int) ceil (width * zoom), (int) ceil (height * zoom));
}

static GdkPixbuf *
load (const GByteArray *file, const LlkImageHeader *header, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  g_autoptr (GError) cause = NULL;
  gboolean is_read;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_known), (gpointer) header);
  is_read = gdk_pixbuf_loader_write (loader, file->data, file->len, &cause);
  is_read &= gdk_pixbuf_loader_close (loader, cause == NULL ? &cause : NULL);
  if (is_read && gdk_pixbuf_loader_get_pixbuf (loader) != NULL)
    return g_object_ref (gdk_pixbuf_loader_get_pixbuf (loader));

  if (g_error_matches (cause, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_UNKNOWN_TYPE))
    /* Translators: a format such as HEIC, then the name of a package. */
    llk_file_fail (error, LLK_FILE_ERROR_READ, _ ("This system has no loader for %s pictures; install %s"),
                   header->format, header->loader != NULL ? header->loader : "glycin-loaders");
  else if (cause != NULL && (cause->domain == G_IO_ERROR || cause->domain == G_FILE_ERROR))
    llk_file_fail (error, LLK_FILE_ERROR_READ, "%s", cause->message);
  else
    llk_image_decoder_set_damaged_error (error);
  return NULL;
}

/* Uses the white point and the transfer curve of sRGB. */
static cmsHPROFILE
make_profile (guint primaries)
{
  static const cmsCIExyYTRIPLE p3 = { { 0.68, 0.32, 1 }, { 0.265, 0.69, 1 }, { 0.15, 0.06, 1 } };
  static const cmsCIExyYTRIPLE bt2020 = { { 0.708, 0.292, 1 }, { 0.17, 0.797, 1 }, { 0.131, 0.046, 1 } };
  cmsToneCurve *curve =
      cmsBuildParametricToneCurve (NULL, 4, (double[]){ 2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045 });
  cmsHPROFILE profile =
      cmsCreateRGBProfile (&(cmsCIExyY){ 0.3127, 0.329, 1 }, primaries == LLK_PRIMARIES_P3 ? &p3 : &bt2020,
                           (cmsToneCurve *[]){ curve, curve, curve });

  cmsFreeToneCurve (curve);
  return profile;
}

/* A loader attaches a profile that it has not applied to the pixbuf. NULL means sRGB. */
static cmsHPROFILE
open_profile (GdkPixbuf *pixbuf, const LlkImageHeader *header)
{
  const char *text = gdk_pixbuf_get_option (pixbuf, "icc-profile");
  gsize size = 0;
  g_autofree guchar *handed = text != NULL ? g_base64_decode (text, &size) : NULL;
  const void *data = header->profile != NULL ? g_bytes_get_data (header->profile, &size) : handed;

  if (size > 0)
    return cmsOpenProfileFromMem (data, (cmsUInt32Number) size);
  return header->primaries != 0 ? make_profile (header->primaries) : NULL;
}

/* Takes @profile. One that is not for RGB changes nothing, since the loader has made the pixels RGB. */
static void
convert_to_srgb (GdkPixbuf *pixbuf, cmsHPROFILE profile)
{
  const cmsUInt32Number layout = gdk_pixbuf_get_has_alpha (pixbuf) ? TYPE_RGBA_8 : TYPE_RGB_8;
  cmsHPROFILE srgb = cmsCreate_sRGBProfile ();
  cmsHTRANSFORM transform = cmsCreateTransform (profile, layout, srgb, layout, INTENT_PERCEPTUAL, 0);

  if (transform != NULL)
    {
      const cmsUInt32Number stride = (cmsUInt32Number) gdk_pixbuf_get_rowstride (pixbuf);
      guchar *pixels = gdk_pixbuf_get_pixels (pixbuf);

      cmsDoTransformLineStride (transform, pixels, pixels, (cmsUInt32Number) gdk_pixbuf_get_width (pixbuf),
                                (cmsUInt32Number) gdk_pixbuf_get_height (pixbuf), stride, stride, 0, 0);
      cmsDeleteTransform (transform);
    }
  cmsCloseProfile (srgb);
  cmsCloseProfile (profile);
}

static cairo_surface_t *
make_image (GdkPixbuf *pixbuf)
{
  const int n_channels = gdk_pixbuf_get_n_channels (pixbuf);
  const int width = gdk_pixbuf_get_width (pixbuf);
  const int height = gdk_pixbuf_get_height (pixbuf);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);

  for (int y = 0; y < height; y++)
    {
      const guint8 *from =
          gdk_pixbuf_read_pixels (pixbuf) + (gsize) y * (gsize) gdk_pixbuf_get_rowstride (pixbuf);
      guint32 *to = (guint32 *) (gpointer) cairo_image_surface_get_data (image) + (gsize) y * (gsize) width;

      for (int x = 0; x < width; x++, from += n_channels)
        {
          const guint32 alpha = n_channels == 4 ? from[3] : 255;

          to[x] =
              alpha << 24 | from[0] * alpha / 255 << 16 | from[1] * alpha / 255 << 8 | from[2] * alpha / 255;
        }
    }
  cairo_surface_mark_dirty (image);
  return image;
}

cairo_surface_t *
llk_image_decoder_decode (const GByteArray *file, const LlkImageHeader *header, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf = NULL;
  g_autoptr (GdkPixbuf) upright = NULL;
  cmsHPROFILE profile;

  if (is_too_large (header->width, header->height))
    llk_file_fail (error, LLK_FILE_ERROR_TOO_LARGE,
                   _ ("The picture is %d×%d pixels, but the limit is %d megapixels"), (int) header->width,
                   (int) header->height, LLK_PICTURE_MAX_MEGAPIXELS);
  else if (header->is_cut_short)
    llk_file_fail (error, LLK_FILE_ERROR_SYNTAX, _ ("The end of the file is missing"));
  else if (header->width == 0)
    llk_image_decoder_set_damaged_error (error);
  else
    pixbuf = load (file, header, error);
  if (pixbuf == NULL)
    return NULL;

  if (header->orientation != 0)
    {
      gdk_pixbuf_remove_option (pixbuf, "orientation");
      gdk_pixbuf_set_option (pixbuf, "orientation", (char[]){ (char) ('0' + header->orientation), '\0' });
    }
  profile = open_profile (pixbuf, header);
  upright = gdk_pixbuf_apply_embedded_orientation (pixbuf);
  if (profile != NULL)
    convert_to_srgb (upright, profile);
  return make_image (upright);
}
