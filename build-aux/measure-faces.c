/* Prints a built-in theme's table of distances: measure-faces ID > data/themes/ID/distances.txt */

#include "paint/themes/llk-glances.h"

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LlkTheme) theme = argc == 2 ? llk_theme_load (argv[1], &error) : NULL;
  g_autoptr (LlkGlances) glances = NULL;

  if (theme == NULL)
    {
      g_printerr ("%s\n", error != NULL ? error->message : "Usage: measure-faces ID");
      return 2;
    }
  glances = llk_glances_new (theme);
  for (guint face = 0; face < theme->faces->len; face++)
    {
      g_print ("%s:", llk_theme_get_face (theme, face)->name);
      for (guint other = 0; other < face; other++)
        g_print (" %d", llk_glances_get_distance (glances, face, other));
      g_print ("\n");
    }
  return 0;
}
