#include "games/link/play/llk-link-journey.h"
#include "paint/scenery/llk-table-image.h"

#include <math.h>

static const char *const ids[] = { "felt", "ocean", "wood", "slate", "plum", "bamboo" };

static double
linear (guint32 channel)
{
  return pow (((channel & 0xff) / 255.0 + 0.055) / 1.055, 2.4);
}

/* Of white against the brightest pixel, as WCAG reckons it. */
static double
get_least_contrast (const char *id, int width, int height, double scale, gboolean dark)
{
  cairo_surface_t *image = llk_table_image_render (id, width, height, scale, dark);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);
  const int n_pixels = cairo_image_surface_get_width (image) * cairo_image_surface_get_height (image);
  double most = 0;

  g_assert_cmpint (cairo_image_surface_get_width (image), ==, (int) ceil (width * scale));
  for (int i = 0; i < n_pixels; i++)
    most = fmax (most, 0.2126 * linear (pixels[i] >> 16) + 0.7152 * linear (pixels[i] >> 8)
                           + 0.0722 * linear (pixels[i]));
  cairo_surface_destroy (image);
  return 1.05 / (most + 0.05);
}

static void
test_white_text_stands_out (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_assert_cmpfloat (get_least_contrast (ids[i], 1100, 400, 1, FALSE), >=, 4);
      g_assert_cmpfloat (get_least_contrast (ids[i], 301, 203, 1.5, TRUE), >=, 7);
      g_assert_cmpfloat (get_least_contrast (ids[i], 1, 1, 1, FALSE), >=, 4);
    }
}

static void
test_every_chapter_has_a_readable_scenery (void)
{
  const double felt = get_least_contrast ("felt", 640, 400, 1, FALSE);

  for (int i = 0; i < llk_link_journey_get ()->n_chapters; i++)
    {
      const double contrast =
          get_least_contrast (llk_link_journey_get ()->chapters[i].id, 640, 400, 1, FALSE);

      g_assert_cmpfloat (contrast, >=, 3.9);
      g_assert_cmpfloat (contrast, !=, felt);
    }
}

static void
test_the_trail_has_readable_sceneries (void)
{
  static const char *const sceneries[] = { "shore", "maples", "terraces", "steppe" };
  const double felt = get_least_contrast ("felt", 640, 400, 1, FALSE);

  for (gsize i = 0; i < G_N_ELEMENTS (sceneries); i++)
    {
      const double contrast = get_least_contrast (sceneries[i], 640, 400, 1, FALSE);

      g_assert_cmpfloat (contrast, >=, 3.9);
      g_assert_cmpfloat (contrast, !=, felt);
    }
}

static void
test_only_an_unknown_table_is_felt (void)
{
  const double felt = get_least_contrast ("felt", 64, 64, 1, FALSE);

  for (guint i = 1; i < G_N_ELEMENTS (ids); i++)
    g_assert_cmpfloat (get_least_contrast (ids[i], 64, 64, 1, FALSE), !=, felt);
  g_assert_cmpfloat (get_least_contrast ("marble", 64, 64, 1, FALSE), ==, felt);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/table/white-text-stands-out", test_white_text_stands_out);
  g_test_add_func ("/table/only-an-unknown-table-is-felt", test_only_an_unknown_table_is_felt);
  g_test_add_func ("/table/every-chapter-has-a-readable-scenery", test_every_chapter_has_a_readable_scenery);
  g_test_add_func ("/table/the-trail-has-readable-sceneries", test_the_trail_has_readable_sceneries);
  return g_test_run ();
}
