#pragma once

#include <gtk/gtk.h>

/* For the function that creates @button's popup. A timed game pauses, and gets the focus back afterwards. */
void llk_menu_button_set_menu (GtkMenuButton *button, GMenuModel *menu);

/* The same for one of several choices on a page, where the focus returns to the button. */
void llk_menu_button_set_choices (GtkMenuButton *button, GMenuModel *menu);

/* Gives the game the focus back when the popover that @button has now is closed. */
void llk_menu_button_return_focus (GtkMenuButton *button);

/* Names @button and the toggle button in it, which takes the focus. */
void llk_menu_button_set_name (GtkMenuButton *button, const char *name);

/* A button whose menu closes if the button is hidden. */
GtkWidget *llk_menu_button_new (void);

/* @button shows @menu when it is next opened. */
void llk_menu_button_offer (GtkMenuButton *button, GMenuModel *menu);
