#pragma once

#include "ui/screens/llk-screen.h"

/* Gives @button the main menu for @screen, which must last until the next call. */
void llk_main_menu_set (GtkMenuButton *button, LlkScreen *screen);

/* The same for the menu of the title: the list of games, after the sizes of the board in view. */
void llk_main_menu_set_switcher (GtkMenuButton *button, LlkScreen *screen);
