#include "paint/llk-bitmap.h"

static guint32 *
get_pixel (cairo_surface_t *image, int x, int y)
{
  cairo_surface_flush (image);
  return (guint32 *) (cairo_image_surface_get_data (image)
                      + (gsize) y * cairo_image_surface_get_stride (image))
         + x;
}

/* Every eighth column is white, and the rest black. */
static cairo_surface_t *
make_stripes (int width, int height)
{
  cairo_surface_t *image = llk_draw_new_image (width, height, 1);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      *get_pixel (image, x, y) = x % 8 == 0 ? 0xffffffff : 0xff000000;
  cairo_surface_mark_dirty (image);
  return image;
}

static void
test_shrinking_misses_no_pixel (void)
{
  g_autoptr (cairo_surface_t) stripes = make_stripes (128, 128);
  g_autoptr (cairo_surface_t) small = llk_bitmap_resize (stripes, 16, 16);

  for (int x = 0; x < 16; x++)
    g_assert_cmpint (ABS ((int) (*get_pixel (small, x, x) & 0xff) - 255 / 8), <=, 2);
}

static void
test_a_bitmap_is_centred_at_every_scale (void)
{
  g_autoptr (cairo_surface_t) wide = make_stripes (128, 64);

  for (int scale = 1; scale <= 2; scale++)
    {
      g_autoptr (cairo_surface_t) image = llk_draw_new_image (40, 40, scale);
      g_autoptr (cairo_t) cr = cairo_create (image);

      cairo_translate (cr, 4, 2);
      llk_bitmap_draw (cr, wide, (LlkRect){ 6, 8, 20, 20 });
      for (int y = 0; y < 40 * scale; y++)
        for (int x = 0; x < 40 * scale; x++)
          g_assert_cmpint (*get_pixel (image, x, y) != 0, ==,
                           x / scale >= 10 && x / scale < 30 && y / scale >= 15 && y / scale < 25);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bitmap/shrinking-misses-no-pixel", test_shrinking_misses_no_pixel);
  g_test_add_func ("/bitmap/a-bitmap-is-centred-at-every-scale", test_a_bitmap_is_centred_at_every_scale);
  return g_test_run ();
}
