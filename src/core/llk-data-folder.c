#include "core/llk-data-folder.h"

char *
llk_data_folder_path (const char *first, ...)
{
  g_autofree char *rest = NULL;
  va_list parts;

  va_start (parts, first);
  rest = g_build_filename_valist (first, &parts);
  va_end (parts);
  return g_build_filename (g_get_user_data_dir (), "lianliankan", rest, NULL);
}
