#pragma once

#include "ui/hud/llk-hud-base-widget.h"

/* What the overlay shows, from the top down. Any text but the title and the prompt may be NULL, and an offer
 * with no label is left out. */
typedef struct
{
  const char *title;
  const char *body;
  const char *figure;
  const char *verdict;
  gboolean celebrates;
  const char *facts;
  LlkOffer next[LLK_MAX_OFFERS]; /* large buttons; one with no action activates the overlay */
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
