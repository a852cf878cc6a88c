/* The finale's totals and its picture. */

#include "games/link/play/llk-link-rules.h"
#include "llk-test-manager.h"
#include "model/activities/llk-level-progress.h"
#include "model/map/llk-level-totals.h"
#include "paint/scenery/llk-finale-art.h"
#include "paint/scenery/llk-panorama.h"

#include <math.h>

static void
test_totals_count_the_cleared_levels (void)
{
  g_autoptr (LlkGameManager) manager = NULL;
  LlkActivity *journey;
  LlkLevelTotals totals;

  settings_reset ();
  manager = manager_new (&llk_link_rules);
  journey = llk_game_manager_find (manager, "journey");
  llk_level_progress_add (journey, 1, (LlkAward){ 3, 2000000000 });
  llk_level_progress_add (journey, 99, (LlkAward){ 2, 2000000000 });
  g_assert_false (llk_level_progress_is_trail_open (journey));
  llk_level_progress_add (journey, 100, (LlkAward){ 1, 500 });
  g_assert_true (llk_level_progress_is_trail_open (journey));

  totals = llk_level_totals_count (journey);
  g_assert_cmpint (totals.n_levels, ==, 100);
  g_assert_cmpint (totals.n_cleared, ==, 3);
  g_assert_cmpint (totals.n_perfect, ==, 1);
  g_assert_cmpuint (totals.n_stars, ==, 6);
  g_assert_cmpint (totals.time_ms, ==, 4000000500);
}

static void
check_panorama (LlkRect area)
{
  const LlkPanorama panorama = llk_panorama_lay_out (area, 10);
  LlkPoint before = { -100, -100 };
  double covered = 0;

  g_assert_cmpfloat (panorama.unit, >=, 9);
  for (int chapter = 0; chapter < 10; chapter++)
    {
      const LlkRect panel = llk_panorama_get_panel (&panorama, chapter);

      covered += panel.width * panel.height;
      for (int i = 0; i < 10; i++)
        {
          const LlkPoint at = llk_panorama_locate (&panorama, chapter, (i + 0.5) / 10);

          g_assert_true (llk_rect_contains (panel, at));
          g_assert_true (llk_rect_contains (llk_rect_inset (area, panorama.unit / 2), at));
          g_assert_cmpfloat (hypot (at.x - before.x, at.y - before.y), >, 0.99 * panorama.unit);
          before = at;
        }
    }
  g_assert_cmpfloat (covered, ==, area.width * area.height);
}

static void
test_every_level_has_room_in_its_chapter (void)
{
  static const LlkRect areas[] = {
    { 0, 0, 350, 200 }, { 0, 0, 350, 700 }, { 0, 0, 1200, 550 }, { 0, 0, 1900, 200 }, { 0, 0, 1920, 850 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (areas); i++)
    check_panorama (areas[i]);
}

/* How many pixels are painted over the backdrop. */
static guint
count_painted (LlkRect area, guint n_stars, double progress)
{
  g_autoptr (cairo_surface_t) image = llk_draw_new_image (area.width, area.height, 1);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autoptr (LlkDisplayList) display_list = llk_display_list_new (1);
  g_autoptr (LlkFinaleArt) art = NULL;
  guint stars[100];
  guint count = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (stars); i++)
    stars[i] = n_stars;
  art = llk_finale_art_new (llk_link_rules.get_levels (), stars, area, 1, FALSE);
  llk_finale_art_draw (art, display_list, progress);
  llk_display_list_paint (display_list, cr, area);
  cairo_surface_flush (image);
  for (int i = 0; i < (int) (area.width * area.height); i++)
    count += ((const guint32 *) cairo_image_surface_get_data (image))[i] != 0;
  llk_finale_art_paint_backdrop (art, cr);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  return count;
}

static void
test_the_path_lights_up_with_its_stars (void)
{
  const LlkRect area = { 0, 0, 350, 200 };

  g_assert_cmpuint (count_painted (area, 1, 0), ==, 0);
  g_assert_cmpuint (count_painted (area, 1, 0.3), <, count_painted (area, 1, 1));
  g_assert_cmpuint (count_painted (area, 1, 1), <, count_painted (area, 2, 1));
  g_assert_cmpuint (count_painted ((LlkRect){ 0, 0, 1, 1 }, 3, 0.8), <=, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/finale/totals-count-the-cleared-levels", test_totals_count_the_cleared_levels);
  g_test_add_func ("/finale/every-level-has-room-in-its-chapter", test_every_level_has_room_in_its_chapter);
  g_test_add_func ("/finale/the-path-lights-up-with-its-stars", test_the_path_lights_up_with_its_stars);
  return g_test_run ();
}
