#pragma once

#include <gio/gio.h>

/* A name that the player has given, as the label of a menu's item. */
char *llk_menu_make_label (const char *name);

/* @target may be floating, or NULL. */
void llk_menu_add (GMenu *menu, const char *label, const char *action, GVariant *target);

/* The same for a @name that the player has given. */
void llk_menu_add_named (GMenu *menu, const char *name, const char *action, GVariant *target);
