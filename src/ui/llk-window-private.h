#pragma once

#include "ui/llk-page.h"
#include "ui/llk-window.h"

/* The page of the game in hand, also while a replay stands in front of it. */
LlkPage *llk_window_get_page (LlkWindow *self);

/* Takes @match, and plays it on its game's page. */
void llk_window_start (LlkWindow *self, LlkMatch *match);

void llk_window_watch (LlkWindow *self, const LlkMatch *match);
void llk_window_show_toast (LlkWindow *self, const char *text);

/* Shows @cause, which it takes, and passes it on to @error. Returns FALSE. */
gboolean llk_window_report (LlkWindow *self, GError *cause, GError **error);

/* llk-window-files.c */
void llk_window_init_files (LlkWindow *self);

/* llk-window-attention.c: pauses when the player is not there. */
void llk_window_init_attention (LlkWindow *self, GtkMenuButton *menu_button);
