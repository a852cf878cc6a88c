#include "paint/llk-bitmap.h"

#include <gio/gio.h>
#include <math.h>

static cairo_status_t
read_some (void *stream, unsigned char *data, unsigned int length)
{
  return g_input_stream_read (stream, data, length, NULL, NULL) == (gssize) length ? CAIRO_STATUS_SUCCESS
                                                                                   : CAIRO_STATUS_READ_ERROR;
}

cairo_surface_t *
llk_bitmap_decode (GBytes *png)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (png);
  g_autoptr (cairo_surface_t) bitmap = cairo_image_surface_create_from_png_stream (read_some, stream);

  return cairo_surface_status (bitmap) == CAIRO_STATUS_SUCCESS ? g_steal_pointer (&bitmap) : NULL;
}

const guint32 *
llk_bitmap_get_row (cairo_surface_t *bitmap, int row)
{
  cairo_surface_flush (bitmap);
  return (const guint32 *) (gpointer) (cairo_image_surface_get_data (bitmap)
                                       + (gsize) row * (gsize) cairo_image_surface_get_stride (bitmap));
}

/* A bilinear step misses no pixel as long as it shrinks by no more than half. A chain of them is much quicker
 * than cairo's own filter. */
cairo_surface_t *
llk_bitmap_resize (cairo_surface_t *bitmap, int width, int height)
{
  const int old_width = cairo_image_surface_get_width (bitmap);
  const int old_height = cairo_image_surface_get_height (bitmap);
  const gboolean is_very_far = old_width > 4 * width && old_height > 4 * height;
  g_autoptr (cairo_surface_t) half =
      is_very_far ? llk_bitmap_resize (bitmap, (old_width + 1) / 2, (old_height + 1) / 2)
                  : cairo_surface_reference (bitmap);
  g_autoptr (cairo_surface_t) source = old_width > 2 * width && old_height > 2 * height
                                           ? llk_bitmap_resize (half, 2 * width, 2 * height)
                                           : cairo_surface_reference (bitmap);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  g_autoptr (cairo_t) cr = cairo_create (image);

  cairo_scale (cr, (double) width / cairo_image_surface_get_width (source),
               (double) height / cairo_image_surface_get_height (source));
  cairo_set_source_surface (cr, source, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_paint (cr);
  return image;
}

/* The image is scaled and placed on whole device pixels, so that painting it is a plain copy. */
void
llk_bitmap_draw (cairo_t *cr, cairo_surface_t *bitmap, LlkRect box)
{
  const int width = cairo_image_surface_get_width (bitmap);
  const int height = cairo_image_surface_get_height (bitmap);
  g_autoptr (cairo_surface_t) image = NULL;
  LlkPoint middle = llk_rect_center (box);
  LlkPoint scale;
  LlkPoint size;
  double zoom;

  cairo_surface_get_device_scale (cairo_get_target (cr), &scale.x, &scale.y);
  cairo_user_to_device (cr, &middle.x, &middle.y);
  cairo_user_to_device_distance (cr, &box.width, &box.height);
  zoom = fmin (box.width / width, box.height / height) * scale.x;
  size = (LlkPoint){ fmax (1, round (width * zoom)), fmax (1, round (height * zoom)) };
  image = llk_bitmap_resize (bitmap, (int) size.x, (int) size.y);

  cairo_save (cr);
  cairo_identity_matrix (cr);
  cairo_scale (cr, 1 / scale.x, 1 / scale.y);
  cairo_set_source_surface (cr, image, round (middle.x * scale.x - size.x / 2),
                            round (middle.y * scale.y - size.y / 2));
  cairo_paint (cr);
  cairo_restore (cr);
}
