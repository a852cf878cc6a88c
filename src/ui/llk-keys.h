#pragma once

#include "paint/llk-view.h"

#include <gtk/gtk.h>

/* Finds the control that a key stands for, whatever the layout, Shift or Caps Lock. */
gboolean llk_keys_find_control (const LlkControl *controls, guint keyval, guint keycode, guint *control);
