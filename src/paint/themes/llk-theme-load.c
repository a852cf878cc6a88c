#include "core/llk-error.h"
#include "paint/themes/llk-theme-own.h"
#include "paint/themes/llk-theme.h"

#include <glib/gi18n.h>
#include <string.h>

LlkTheme *
llk_theme_load (const char *id, GError **error)
{
  g_autoptr (LlkTheme) theme = g_str_has_prefix (id, LLK_THEME_OWN_PREFIX)
                                   ? llk_theme_read_own (id + strlen (LLK_THEME_OWN_PREFIX), error)
                                   : llk_theme_read_builtin (id, error);

  if (theme != NULL && theme->font != NULL && !llk_theme_find_glyphs (theme))
    {
      llk_file_fail (error, LLK_FILE_ERROR_READ, _ ("The font for the “%s” theme is not installed"),
                     theme->name);
      return NULL;
    }
  return g_steal_pointer (&theme);
}
