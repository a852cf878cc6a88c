#pragma once

#include "ui/screens/llk-play-screen.h"

/* Shows one screen: that of the current activity of the game in view, or another over it.
 *
 * Signals:
 *   "screen-shown"
 *   "match-shown"  the top screen shows another match, or its match has been won */
#define LLK_TYPE_WINDOW (llk_window_get_type ())
G_DECLARE_FINAL_TYPE (LlkWindow, llk_window, LLK, WINDOW, AdwApplicationWindow)

/* @managers has one for each of llk_game_descriptions. Call llk_window_show_game() next. */
LlkWindow *llk_window_new (GtkApplication *application, GPtrArray *managers);

/* Does nothing for an unknown id. */
void llk_window_show_game (LlkWindow *self, const char *id);

/* Shows the window, with a game ready behind the first screen if it has none. */
void llk_window_present (LlkWindow *self);

const LlkGame *llk_window_get_game (LlkWindow *self);
LlkGameManager *llk_window_get_manager (LlkWindow *self);
GPtrArray *llk_window_get_managers (LlkWindow *self);
LlkClock *llk_window_get_clock (LlkWindow *self);
LlkScreen *llk_window_get_screen (LlkWindow *self);

/* Takes @screen, and shows it over the play screen, in place of any other. */
void llk_window_show (LlkWindow *self, LlkScreen *screen);

/* Takes @match, and plays it. */
void llk_window_start (LlkWindow *self, LlkMatch *match);

/* @is_sent says that the game is not the player's own. */
void llk_window_watch (LlkWindow *self, const LlkMatch *match, gboolean is_sent);

/* Says that something was done. */
void llk_window_confirm (LlkWindow *self, const char *text);

/* Says why something could not be done. */
void llk_window_report (LlkWindow *self, const char *text);

/* Shows the first line of @text on every screen, after any earlier such line, until the player closes it. The
 * rest is behind a button. There need be no screen yet. */
void llk_window_report_file_problem (LlkWindow *self, const char *text);

/* Shows @text on every screen, until it is set to NULL. */
void llk_window_set_warning (LlkWindow *self, const char *text);
