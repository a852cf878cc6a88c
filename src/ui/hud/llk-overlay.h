#pragma once

#include "paint/llk-game-description.h"

#include <gtk/gtk.h>

/* What a overlay shows, from the top down. Any text but the title and the prompt may be NULL, and an offer
 * with no label is left out. */
typedef struct
{
  const char *title;
  const char *body;
  gboolean has_picture;
  const char *figure;
  const char *verdict;
  gboolean celebrates;
  const char *facts;
  LlkOffer next[LLK_MAX_OFFERS]; /* large buttons; one with no action activates the overlay */
  const char *prompt;
  const char *aside; /* leads the small buttons */
  LlkOffer others[LLK_MAX_OFFERS];
} LlkCard;

/* What stands on the table in place of the board.
 *
 * Signals:
 *   "draw-picture" (cairo_t *, int width, int height)
 *   "activate"                                          Space or Enter was pressed */
#define LLK_TYPE_OVERLAY (llk_overlay_get_type ())
G_DECLARE_FINAL_TYPE (LlkOverlay, llk_overlay, LLK, OVERLAY, GtkWidget)

/* As it gets the focus, a screen reader says @name alone, or with NULL all of its words. */
void llk_overlay_show (LlkOverlay *self, const LlkCard *card, const char *name);

void llk_overlay_redraw_picture (LlkOverlay *self);
