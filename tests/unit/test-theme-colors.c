/* The built-in pictures must differ at a glance, also to a player who is colour-blind. */

#include "paint/themes/llk-glances.h"

#include <math.h>

static const char *const vision_names[LLK_N_VISIONS] = { "full colour", "deuteranopia", "protanopia", "tritanopia" };

static void
check_theme (const char *id, double least)
{
  g_autoptr (LlkTheme) theme = llk_theme_load (id, NULL);
  g_autoptr (LlkGlances) glances = llk_glances_new (theme);

  for (LlkVision vision = 0; vision < LLK_N_VISIONS; vision++)
    {
      double closest = INFINITY;

      for (guint face = 0; face < theme->faces->len; face++)
        for (guint other = 0; other < face; other++)
          {
            const double difference = llk_glances_compare (glances, vision, face, other);

            closest = fmin (closest, difference);
            if (difference < least)
              g_test_fail_printf ("With %s, %s and %s differ by %.1f", vision_names[vision],
                                  llk_theme_get_face (theme, other)->name,
                                  llk_theme_get_face (theme, face)->name, difference);
          }
      g_test_message ("%s with %s: at least %.1f", id, vision_names[vision], closest);
    }
}

static void
test_pictures_differ (gconstpointer id)
{
  /* The tiles of one Mahjong suit are alike by tradition, and are told apart by reading or counting. */
  check_theme (id, g_str_equal (id, "mahjong") ? 14 : 35);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/theme-colors/animals", "animals", test_pictures_differ);
  g_test_add_data_func ("/theme-colors/fruit", "fruit", test_pictures_differ);
  g_test_add_data_func ("/theme-colors/mahjong", "mahjong", test_pictures_differ);
  g_test_add_data_func ("/theme-colors/shapes", "shapes", test_pictures_differ);
  return g_test_run ();
}
