#pragma once

#include <adwaita.h>

#define LLK_TYPE_WINDOW (llk_window_get_type ())
G_DECLARE_FINAL_TYPE (LlkWindow, llk_window, LLK, WINDOW, AdwApplicationWindow)

LlkWindow *llk_window_new (GtkApplication *application);

/* Does nothing for an unknown id. */
void llk_window_show_game (LlkWindow *self, const char *id);

/* These start a game, or show a finished one. On failure the window says why, and its game stays. */
gboolean llk_window_open (LlkWindow *self, GFile *file, GError **error);
gboolean llk_window_open_code (LlkWindow *self, const char *code, GError **error);

/* Shows the window, with a game ready behind the welcome screen if it has none. */
void llk_window_present (LlkWindow *self);
