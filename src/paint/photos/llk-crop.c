#include "paint/photos/llk-crop.h"

#include "paint/llk-bitmap.h"

#include <math.h>

/* A square photo covers its tile, which is not square, and loses up to this much at two edges. */
#define COVERED_SHARE 0.09

/* Unlike CLAMP, it gives @low for a value that is not a number. */
static double
limit (double value, double low, double high)
{
  return fmin (fmax (value, low), high);
}

LlkRect
llk_crop_get_part (LlkCrop crop, cairo_surface_t *picture)
{
  const double width = cairo_image_surface_get_width (picture);
  const double height = cairo_image_surface_get_height (picture);
  const double side = fmax (width, height) / limit (crop.zoom, 1, LLK_CROP_MAX_ZOOM);
  const LlkRect part = llk_rect_around (crop.center, fmin (1, side / width), fmin (1, side / height));

  return (LlkRect){ limit (part.x, 0, 1 - part.width), limit (part.y, 0, 1 - part.height), part.width,
                    part.height };
}

LlkCrop
llk_crop_clamp (LlkCrop crop, cairo_surface_t *picture)
{
  return (LlkCrop){ llk_rect_center (llk_crop_get_part (crop, picture)),
                    limit (crop.zoom, 1, LLK_CROP_MAX_ZOOM) };
}

cairo_surface_t *
llk_crop_make_face (LlkCrop crop, cairo_surface_t *picture, gboolean is_photo)
{
  const LlkRect part = llk_crop_get_part (crop, picture);
  const double whole_width = cairo_image_surface_get_width (picture);
  const double whole_height = cairo_image_surface_get_height (picture);
  const double width = fmax (1, round (part.width * whole_width));
  const double height = fmax (1, round (part.height * whole_height));
  const double aspect = fmax (width, height) / fmin (width, height);
  /* So that the tile shows all of the frame. It fades out towards the whole picture, and towards a fitted
   * one. */
  const double share = limit (fmin (crop.zoom - 1, 1 + COVERED_SHARE - aspect), 0, COVERED_SHARE);
  const double margin = is_photo ? round (share * width) : 0;
  const double zoom = LLK_CROP_FACE_SIDE / (fmax (width, height) + 2 * margin);
  g_autoptr (cairo_surface_t) cut = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) (width + 2 * margin), (int) (height + 2 * margin));
  g_autoptr (cairo_t) cr = cairo_create (cut);

  cairo_set_source_surface (cr, picture, margin - fmin (round (part.x * whole_width), whole_width - width),
                            margin - fmin (round (part.y * whole_height), whole_height - height));
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  return llk_bitmap_resize (cut, (int) fmax (1, round ((width + 2 * margin) * zoom)),
                            (int) fmax (1, round ((height + 2 * margin) * zoom)));
}
