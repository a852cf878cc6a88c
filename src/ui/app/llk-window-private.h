#pragma once

#include "ui/app/llk-window.h"
#include "ui/screens/llk-play-screen.h"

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
  guint away_id;
};

/* Takes @match, and plays it on its game's page. */
void llk_window_start (LlkWindow *self, LlkMatch *match);

void llk_window_watch (LlkWindow *self, const LlkMatch *match);

/* Says that something was done: in the game's bar, or in a toast where none shows. */
void llk_window_confirm (LlkWindow *self, const char *text);

/* Shows @cause, which it takes, and passes it on to @error. Returns FALSE. */
gboolean llk_window_report (LlkWindow *self, GError *cause, GError **error);

/* llk-window-actions.c */
void llk_window_init_actions (LlkWindow *self);

/* llk-window-files.c */
void llk_window_init_files (LlkWindow *self);

/* llk-window-attention.c: pauses when the player is not there. */
void llk_window_init_attention (LlkWindow *self);
