#pragma once

#include "model/play/llk-board.h"
#include "paint/llk-view.h"

#include <gtk/gtk.h>

/* One game in the window: its board, with everything drawn over and under it, its settings and its actions.
 *
 * Signals:
 *   "updated"    its title or what can be done with it may differ */
#define LLK_TYPE_PAGE (llk_page_get_type ())
G_DECLARE_FINAL_TYPE (LlkPage, llk_page, LLK, PAGE, GtkBox)

/* A page starts at its welcome screen, with no game. */
LlkPage *llk_page_new (const LlkViewClass *game);

const LlkViewClass *llk_page_get_game (LlkPage *self);
LlkBoard *llk_page_get_board (LlkPage *self);
GSettings *llk_page_get_settings (LlkPage *self);

/* The actions that the window offers while this page is shown. */
GActionGroup *llk_page_get_actions (LlkPage *self);

/* FALSE for an action, such as "win.shuffle", that this game never allows. */
gboolean llk_page_has_use_for (LlkPage *self, const char *action);

/* What is being played, such as "Easy · Down". */
char *llk_page_get_subtitle (LlkPage *self);

/* Deals by the settings, behind the welcome screen, unless there is a game already. */
void llk_page_prepare (LlkPage *self);

/* After settings @key was chosen, changes the others so that it has effect. Returns whether any changed. */
gboolean llk_page_apply_choice (LlkPage *self, const char *key);

/* Deals by the settings, and starts as soon as the deal is ready. */
void llk_page_new_game (LlkPage *self);

/* Takes @match and starts it at once. */
void llk_page_start (LlkPage *self, LlkMatch *match);

void llk_page_pause (LlkPage *self);
gboolean llk_page_is_welcoming (LlkPage *self);

/* Whether time alone can lose the game. */
gboolean llk_page_is_timed (LlkPage *self);

/* Shows @text in the bar for a moment. */
void llk_page_remark (LlkPage *self, const char *text);

/* Starts writing the game to disk now. */
void llk_page_save (LlkPage *self);

/* The next new game clears the first kind; the second stays until the player closes it. */
void llk_page_show_problem (LlkPage *self, const char *text);
void llk_page_show_lasting_problem (LlkPage *self, const char *text);

/* Draws the picture of the game's rules. */
void llk_page_illustrate (LlkPage *self, cairo_t *cr, int width, int height);
