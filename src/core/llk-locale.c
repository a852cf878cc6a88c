#include "core/llk-locale.h"

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

char *
llk_find_build_folder (const char *name)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = program != NULL ? g_path_get_dirname (program) : NULL;
  g_autofree char *marker = folder != NULL ? g_build_filename (folder, "meson-info", NULL) : NULL;

  if (marker == NULL || !g_file_test (marker, G_FILE_TEST_IS_DIR))
    return NULL;
  return g_build_filename (folder, name, NULL);
}

void
llk_locale_init (void)
{
  g_autofree char *built = llk_find_build_folder ("po");

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, built != NULL ? built : LLK_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
