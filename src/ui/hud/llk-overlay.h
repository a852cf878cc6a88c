#pragma once

#include "ui/hud/llk-hud-base-widget.h"

/* What the overlay shows, from the top down. Any text but the title may be NULL, and an offer with no label
 * is left out. */
typedef struct
{
  const char *title;
  const char *body;

  /* For a result. The verdict and the fact have a line each unless they are NULL, even while they are empty.
   */
  const char *figure;
  const char *verdict;
  const char *fact;
  gboolean celebrates;
  LlkOffer main; /* with no action, it activates the overlay */
  LlkOffer second;
  GMenuModel *menu; /* behind a third button; or NULL */

  /* For a first screen or a pause. */
  const char *keys;
  const char *prompt;
  const char *aside; /* a label before the small buttons */
  LlkOffer others[LLK_MAX_OFFERS];
} LlkCard;

/* What is shown in place of the board. It fills itself in for a first screen and a pause.
 *
 * Signals:
 *   "activate"  Space or Enter was pressed, or a button that has no action */
#define LLK_TYPE_OVERLAY (llk_overlay_get_type ())
G_DECLARE_FINAL_TYPE (LlkOverlay, llk_overlay, LLK, OVERLAY, LlkHudWidget)

/* As it gets the focus, a screen reader says @name alone, or with NULL all of its words. */
void llk_overlay_show (LlkOverlay *self, const LlkCard *card, const char *name);

/* Lets the result that is about to show grow into view. */
void llk_overlay_open (LlkOverlay *self);
