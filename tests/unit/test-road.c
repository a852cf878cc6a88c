/* A map's levels stand on its road, and the road lies on the ground. */

#include "games/link/play/llk-link-journey.h"
#include "paint/scenery/llk-road.h"
#include "paint/scenery/llk-scenery.h"

static const LlkPoint sizes[] = { { 350, 130 }, { 350, 230 }, { 390, 700 }, { 890, 230 }, { 1910, 830 } };

static guint32
get_pixel (cairo_surface_t *image, double x, double y)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);

  cairo_surface_flush (image);
  return pixels[(int) y * cairo_image_surface_get_width (image) + (int) x];
}

static LlkPoint
get_foot (const LlkRoad *road, int stop)
{
  const LlkRect box = llk_road_get_stop (road, stop);

  return (LlkPoint){ llk_rect_center (box).x, box.y + LLK_STOP_FOOT * road->unit };
}

static void
check_stops (int width, int height)
{
  const LlkRoad road = llk_road_lay_out (width, height);

  g_assert_cmpfloat (road.unit, >=, 44);
  for (int i = 0; i < LLK_ROAD_N_STOPS; i++)
    {
      const LlkRect box = llk_rect_inset (llk_road_get_stop (&road, i), 0.01);

      g_assert_true (box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height);
      for (int k = 0; k < i; k++)
        {
          const LlkRect other = llk_road_get_stop (&road, k);

          g_assert_true (ABS (box.x - other.x) >= box.width || ABS (box.y - other.y) >= box.height);
        }
    }
}

static void
test_stops_fit_and_do_not_overlap (void)
{
  for (int width = 350; width <= 1920; width += 37)
    for (int height = 130; height <= 1080; height += 23)
      check_stops (width, height);
}

static void
test_every_stop_is_on_the_road (void)
{
  for (const LlkPoint *size = sizes; size < sizes + G_N_ELEMENTS (sizes); size++)
    {
      const LlkRoad road = llk_road_lay_out (size->x, size->y);
      g_autoptr (cairo_surface_t) image = llk_draw_new_image (size->x, size->y, 1);
      g_autoptr (cairo_t) cr = cairo_create (image);

      llk_road_draw (&road, cr, 0);
      for (int i = 0; i < LLK_ROAD_N_STOPS; i++)
        for (int side = -1; side <= 1; side++)
          g_assert_cmphex (
              get_pixel (image, get_foot (&road, i).x, get_foot (&road, i).y + side * road.unit * 0.2) >> 24,
              ==, 0xff);
    }
}

/* The ground's grass and its light vary it a little. */
static gboolean
is_ground (guint32 pixel, LlkColor ground)
{
  for (int shift = 0; shift < 24; shift += 8)
    if (ABS ((int) (pixel >> shift & 0xff) - (int) (ground >> shift & 0xff)) > 26)
      return FALSE;
  return pixel >> 24 == 0xff;
}

static void
check_ground (const char *id, LlkPoint size)
{
  const double sky = 60; /* above the road's area */
  const LlkRoad road = llk_road_lay_out (size.x, size.y);
  g_autoptr (cairo_surface_t) image = llk_draw_new_image (size.x, sky + size.y, 1);
  g_autoptr (cairo_t) cr = cairo_create (image);
  const double verge = sky + get_foot (&road, LLK_ROAD_N_STOPS - 1).y - 0.45 * road.unit;
  int n_ground = 0;

  llk_scenery_draw_behind_ground (id, cr, (LlkRect){ 0, 0, size.x, sky + size.y }, sky + road.horizon);
  for (int x = 0; x < size.x; x++)
    n_ground += is_ground (get_pixel (image, x, verge), llk_scenery_get_ground_color (id));
  g_assert_cmpfloat (n_ground, >=, 0.9 * size.x);
}

static void
test_there_is_ground_beyond_the_road_in_every_chapter (void)
{
  for (int i = 0; i < llk_link_journey_get ()->n_chapters; i++)
    for (guint k = 0; k < G_N_ELEMENTS (sizes); k++)
      check_ground (llk_link_journey_get ()->chapters[i].id, sizes[k]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/road/stops-fit-and-do-not-overlap", test_stops_fit_and_do_not_overlap);
  g_test_add_func ("/road/every-stop-is-on-the-road", test_every_stop_is_on_the_road);
  g_test_add_func ("/road/there-is-ground-beyond-the-road-in-every-chapter",
                   test_there_is_ground_beyond_the_road_in_every_chapter);
  return g_test_run ();
}
