#pragma once

#include "room/client/llk-prop-tray.h"

#include <gtk/gtk.h>

/* One slot of the tray. An empty one can still be pressed, so that using a prop never moves the focus. */
#define LLK_TYPE_PROP_BUTTON (llk_prop_button_get_type ())
G_DECLARE_FINAL_TYPE (LlkPropButton, llk_prop_button, LLK, PROP_BUTTON, GtkButton)

/* It activates room.prop with @slot. */
LlkPropButton *llk_prop_button_new (int slot);
void llk_prop_button_show (LlkPropButton *self, const LlkPropTray *tray);
