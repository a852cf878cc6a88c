#include "ui/llk-sound.h"

#include <gtk/gtk.h>

void
llk_sound_play (const char *name)
{
  g_debug ("Sound: %s", name);
}
