#pragma once

#include "ui/llk-page.h"
#include "ui/llk-window.h"

struct _LlkWindow
{
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *title;
  GtkMenuButton *menu_button;
  GtkMenuButton *switcher;
  AdwToastOverlay *toasts;
  GtkBox *deck; /* holds every page made so far and the replay, of which one is visible */

  GSettings *settings;
  GHashTable *pages; /* by game id; each is made when it is first shown */
  LlkPage *page;     /* of the game in hand, also while a replay stands in front of it */
  GtkWidget *replay; /* or NULL */
  AdwToast *toast;
};

/* Takes @match, and plays it on its game's page. */
void llk_window_start (LlkWindow *self, LlkMatch *match);

void llk_window_watch (LlkWindow *self, const LlkMatch *match);

/* Shows @cause, which it takes, and passes it on to @error. Returns FALSE. */
gboolean llk_window_report (LlkWindow *self, GError *cause, GError **error);

/* llk-window-toasts.c: one toast at a time. */
void llk_window_show_toast (LlkWindow *self, const char *text);
void llk_window_dismiss_toast (LlkWindow *self);
void llk_window_follow_page (LlkWindow *self, LlkPage *page);

/* llk-window-actions.c */
void llk_window_init_actions (LlkWindow *self);

/* llk-window-files.c */
void llk_window_init_files (LlkWindow *self);

/* llk-window-attention.c: pauses when the player is not there. */
void llk_window_init_attention (LlkWindow *self);
