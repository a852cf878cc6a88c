#pragma once

#include <gtk/gtk.h>

/* What stands on the table in place of the board: a title, a picture and a prompt.
 *
 * Signals:
 *   "draw-picture" (cairo_t *, int width, int height)
 *   "activate"                                          Space, Enter or Escape was pressed */
#define LLK_TYPE_CURTAIN (llk_curtain_get_type ())
G_DECLARE_FINAL_TYPE (LlkCurtain, llk_curtain, LLK, CURTAIN, GtkWidget)

/* @body may be NULL. */
void llk_curtain_set (LlkCurtain *self, const char *title, const char *body, const char *prompt,
                      gboolean has_picture);

/* An empty row under the prompt. */
GtkBox *llk_curtain_get_footer (LlkCurtain *self);

/* What a screen reader says as the curtain gets the focus: @name alone, or with NULL all of its words. */
void llk_curtain_introduce (LlkCurtain *self, const char *name);
