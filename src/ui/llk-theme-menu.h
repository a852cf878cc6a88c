#pragma once

#include <gtk/gtk.h>

/* If @builder has a section called "own-themes", fills it with the player's themes each time @button's menu
 * opens. */
void llk_theme_menu_attach (GtkBuilder *builder, GtkMenuButton *button);
