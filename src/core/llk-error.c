#include "core/llk-error.h"

#include <glib/gi18n.h>

/* G_DEFINE_QUARK() would cache these without a lock, and threads report errors too. */
GQuark
llk_file_error_quark (void)
{
  return g_quark_from_static_string ("llk_file_error");
}

GQuark
llk_game_error_quark (void)
{
  return g_quark_from_static_string ("llk_game_error");
}

gboolean
llk_file_fail (GError **error, LlkFileError code, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (LLK_FILE_ERROR, (int) code, format, args));
  va_end (args);
  return FALSE;
}

gboolean
llk_impossible (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (LLK_GAME_ERROR, LLK_GAME_ERROR_IMPOSSIBLE, format, args));
  va_end (args);
  return FALSE;
}

gboolean
llk_fail_to_arrange (GError **error)
{
  g_set_error_literal (error, LLK_GAME_ERROR, LLK_GAME_ERROR_BUDGET,
                       _ ("No arrangement of the tiles was found that can be cleared"));
  return FALSE;
}
