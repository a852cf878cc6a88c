#pragma once

#include "paint/llk-game-description.h"

#include <gtk/gtk.h>

/* A game's keys can be changed if its settings have the key "keys": key names by control id. */
gboolean llk_key_bindings_can_bind (GSettings *settings);

/* The names of a control's keys. @settings may be NULL. */
GStrv llk_key_bindings_list (const LlkControl *control, GSettings *settings);

/* Makes a pressed key the only one of @control. Returns the other that had it, or NULL; if that is left
 * with none, it gets those that @control had. */
const LlkControl *llk_key_bindings_bind (const LlkControl *controls, GSettings *settings, guint control,
                                         guint keyval, guint keycode);

/* Finds the control that a key stands for, whatever the layout, Shift or Caps Lock. */
gboolean llk_key_bindings_find_control (const LlkControl *controls, GSettings *settings, guint keyval,
                                        guint keycode, GdkModifierType state, guint *control);

/* Whether a key is where a US keyboard has the letter of @accelerator, and the player's layout lacks that
 * letter. @accelerator may be NULL. */
gboolean llk_key_bindings_matches_by_position (const char *accelerator, guint keycode, GdkModifierType state);
