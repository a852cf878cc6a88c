#pragma once

#include <gtk/gtk.h>

/* A menu button that offers the emotes as pictures. Each activates room.emote. */
GtkWidget *llk_emote_button_new (void);
