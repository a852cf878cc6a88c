#pragma once

#include "model/play/llk-game-manager.h"
#include "paint/llk-game-description.h"
#include "ui/hud/llk-message-bar.h"

#include <gtk/gtk.h>

/* What fills the window under its header. The window asks its top screen, and a screen never knows the
 * window. Grabbing the focus gives it to where the player acts.
 *
 * Signals:
 *   "retitled"  it shows another match or subtitle, or its match has been won */
#define LLK_TYPE_SCREEN (llk_screen_get_type ())
G_DECLARE_DERIVABLE_TYPE (LlkScreen, llk_screen, LLK, SCREEN, GtkBox)

/* Where the player's attention has gone. */
typedef enum
{
  LLK_AWAY_BRIEFLY,   /* at a menu, or another window */
  LLK_AWAY_IN_DIALOG, /* in a dialog that takes a while */
  LLK_AWAY_GONE,
} LlkAway;

struct _LlkScreenClass
{
  GtkBoxClass parent_class;

  /* The window hides it, and never takes it out. One with a board that scrolls needs this: just after a turn
   * of the wheel, a scrolled window still has a timer that needs the window's frame clock. */
  gboolean is_kept;

  const char *(*get_title) (LlkScreen *self);

  LlkMessageBar *(*get_messages) (LlkScreen *self);

  /* The match that it shows, or NULL, and the time on its clock. A screen that never shows one leaves this
   * NULL. */
  const LlkMatch *(*get_match) (LlkScreen *self, gint64 *time_ms);

  /* The rest have defaults that do nothing. */

  /* For a screen with no match; may return NULL. */
  const char *(*get_subtitle) (LlkScreen *self);

  /* The game whose section the main menu has, or NULL. */
  const char *(*get_menu) (LlkScreen *self);

  /* The label of New Game in the main menu. */
  const char *(*name_new_game) (LlkScreen *self);

  /* The action that win.NAME stands for, or NULL to have that disabled. */
  GAction *(*find_action) (LlkScreen *self, const char *name);
  void (*leave) (LlkScreen *self, LlkAway away);
};

/* What kind of game @match is, for a subtitle. */
char *llk_screen_describe (const LlkGame *game, LlkGameManager *manager, const LlkMatch *match);

/* Copies @line for the player to send, and says so. */
void llk_screen_share (LlkScreen *self, const char *line);

static inline const LlkMatch *
llk_screen_get_match (LlkScreen *self, gint64 *time_ms)
{
  gint64 unused;

  if (LLK_SCREEN_GET_CLASS (self)->get_match == NULL)
    return NULL;
  return LLK_SCREEN_GET_CLASS (self)->get_match (self, time_ms != NULL ? time_ms : &unused);
}

static inline void
llk_screen_leave (LlkScreen *self, LlkAway away)
{
  LLK_SCREEN_GET_CLASS (self)->leave (self, away);
}

static inline LlkMessageBar *
llk_screen_get_messages (LlkScreen *self)
{
  return LLK_SCREEN_GET_CLASS (self)->get_messages (self);
}
