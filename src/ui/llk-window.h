#pragma once

#include <adwaita.h>

#define LLK_TYPE_WINDOW (llk_window_get_type ())
G_DECLARE_FINAL_TYPE (LlkWindow, llk_window, LLK, WINDOW, AdwApplicationWindow)

LlkWindow *llk_window_new (GtkApplication *application);

/* Does nothing for an unknown id. */
void llk_window_show_game (LlkWindow *self, const char *id);

/* Starts the game in a file. On failure the window says why, and the game in progress stays. */
gboolean llk_window_open (LlkWindow *self, GFile *file, GError **error);

/* Shows the window, with a game ready behind the welcome screen if it has none. */
void llk_window_present (LlkWindow *self);
