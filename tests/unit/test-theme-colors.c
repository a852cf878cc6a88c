/* The built-in pictures must differ at a glance, also to a player who is colour-blind. */

#include "paint/themes/llk-glances.h"

#include <math.h>
#include <stdlib.h>

static const char *const vision_names[LLK_N_VISIONS] = { "full colour", "deuteranopia", "protanopia",
                                                         "tritanopia" };

/* Another release of a font draws its faces a little differently, so only the mean error is limited there. */
static void
check_table (const char *id, const LlkTheme *theme, const LlkGlances *glances)
{
  const guint n_pairs = theme->faces->len * (theme->faces->len - 1) / 2;
  g_autofree char *path = g_strdup_printf ("/com/example/Lianliankan/themes/%s/distances.txt", id);
  g_autoptr (GBytes) table = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_auto (GStrv) lines = g_strsplit (table != NULL ? g_bytes_get_data (table, NULL) : "", "\n", -1);
  gboolean is_current = theme->distances->len == n_pairs && g_strv_length (lines) > theme->faces->len;
  guint sum = 0;

  for (guint face = 0; is_current && face < theme->faces->len; face++)
    {
      is_current = g_str_has_prefix (lines[face], llk_theme_get_face (theme, face)->name);
      for (guint other = 0; other < face; other++)
        {
          const int error = abs (llk_glances_get_distance (glances, face, other)
                                 - (int) llk_theme_get_distance (theme, face, other));

          sum += (guint) error;
          is_current &= theme->font != NULL || error <= 2;
        }
    }
  if (!is_current || sum > 5 * n_pairs)
    g_test_fail_printf ("The table is out of date: _build/measure-faces %s > data/themes/%s/distances.txt",
                        id, id);
}

static void
check_theme (const char *id, double least)
{
  g_autoptr (LlkTheme) theme = llk_theme_load (id, NULL);
  g_autoptr (LlkGlances) glances = llk_glances_new (theme);

  check_table (id, theme, glances);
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
  g_test_add_data_func ("/theme-colors/friends", "friends", test_pictures_differ);
  g_test_add_data_func ("/theme-colors/fruit", "fruit", test_pictures_differ);
  g_test_add_data_func ("/theme-colors/mahjong", "mahjong", test_pictures_differ);
  g_test_add_data_func ("/theme-colors/shapes", "shapes", test_pictures_differ);
  return g_test_run ();
}
