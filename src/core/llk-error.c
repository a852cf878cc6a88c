#include "core/llk-error.h"

GQuark
llk_file_error_quark (void)
{
  return g_quark_from_static_string ("llk-file-error");
}

GQuark
llk_game_error_quark (void)
{
  return g_quark_from_static_string ("llk-game-error");
}
