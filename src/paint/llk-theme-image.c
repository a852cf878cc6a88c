#include "paint/llk-theme-image.h"

#include "core/llk-error.h"
#include "paint/llk-bitmap.h"
#include "paint/llk-svg-check.h"

#include <glib/gi18n.h>
#include <string.h>

/* The signature, then the length and name of the first chunk, which starts with the width and height. */
#define PNG_START "\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
#define PNG_START_SIZE (sizeof PNG_START - 1)

/* Larger bitmaps are scaled down to this, which no tile needs more than. */
#define KEPT_SIDE 320
#define TRIAL_SIDE 32

static guint32
read_big_endian (const guint8 *data)
{
  return (guint32) data[0] << 24 | (guint32) data[1] << 16 | (guint32) data[2] << 8 | data[3];
}

static cairo_surface_t *
shrink (cairo_surface_t *bitmap)
{
  const int width = cairo_image_surface_get_width (bitmap);
  const int height = cairo_image_surface_get_height (bitmap);
  const int longer = MAX (KEPT_SIDE, MAX (width, height));

  return llk_bitmap_resize (bitmap, MAX (1, width * KEPT_SIDE / longer),
                            MAX (1, height * KEPT_SIDE / longer));
}

gboolean
llk_theme_read_png (GBytes *bytes, LlkFaceLayer *layer, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  g_autoptr (cairo_surface_t) bitmap = NULL;

  if (size >= PNG_START_SIZE + 8 && memcmp (data, PNG_START, PNG_START_SIZE) == 0)
    {
      const guint32 width = read_big_endian (data + PNG_START_SIZE);
      const guint32 height = read_big_endian (data + PNG_START_SIZE + 4);

      if (width > LLK_THEME_MAX_SIDE || height > LLK_THEME_MAX_SIDE)
        return llk_file_fail (error, LLK_FILE_ERROR_TOO_LARGE,
                              _ ("The image is %u×%u pixels, but the limit is %d×%d"), width, height,
                              LLK_THEME_MAX_SIDE, LLK_THEME_MAX_SIDE);
      bitmap = llk_bitmap_decode (bytes);
    }
  if (bitmap == NULL)
    return llk_file_fail (error, LLK_FILE_ERROR_SYNTAX, _ ("The file is damaged, or is not a PNG image"));
  layer->bitmap = shrink (bitmap);
  return TRUE;
}

gboolean
llk_theme_read_svg (GBytes *bytes, LlkFaceLayer *layer, GError **error)
{
  g_autoptr (cairo_surface_t) trial = llk_draw_new_image (TRIAL_SIDE, TRIAL_SIDE, 1);
  g_autoptr (cairo_t) cr = cairo_create (trial);
  RsvgHandle *image = NULL;
  g_autoptr (GError) cause = NULL;
  gsize size;
  const char *text = g_bytes_get_data (bytes, &size);

  /* With no base address, librsvg loads no other file, whatever a style may ask for. */
  if (llk_svg_check (text, size, &cause))
    image = rsvg_handle_new_from_data ((const guint8 *) text, size, NULL);
  if (image != NULL
      && rsvg_handle_render_document (image, cr, &(RsvgRectangle){ 0, 0, TRIAL_SIDE, TRIAL_SIDE }, NULL))
    layer->image = g_steal_pointer (&image);
  else if (cause != NULL && cause->domain == LLK_FILE_ERROR)
    g_propagate_error (error, g_steal_pointer (&cause));
  else
    llk_file_fail (error, LLK_FILE_ERROR_SYNTAX, _ ("The file is damaged, or is not a plain SVG image"));
  g_clear_object (&image);
  return layer->image != NULL;
}
