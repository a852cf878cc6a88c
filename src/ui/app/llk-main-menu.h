#pragma once

#include <gtk/gtk.h>

/* Gives @button the main menu with the items of @game, or with no game's for NULL. */
void llk_main_menu_set (GtkMenuButton *button, const char *game);

/* Gives @button the list of games. */
void llk_main_menu_set_switcher (GtkMenuButton *button);
