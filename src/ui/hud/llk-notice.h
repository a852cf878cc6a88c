#pragma once

#include "paint/llk-game-description.h"

#include <gtk/gtk.h>

#define LLK_MAX_MESSAGE_OFFERS 2

/* Only the text is required. The first offer is the prominent one, and one with no label is left out. */
typedef struct
{
  const char *text;
  LlkOffer offers[LLK_MAX_MESSAGE_OFFERS];
  const char *style; /* a CSS class */
  gboolean is_closable;
  const char *summary; /* shown in place of the text, which is then behind a button */
} LlkMessage;

/* A message that fits whatever room it is given: it wraps, then shrinks, and then ends in a button that
 * shows all of it.
 *
 * Signals:
 *   "closed" */
#define LLK_TYPE_NOTICE (llk_notice_get_type ())
G_DECLARE_FINAL_TYPE (LlkNotice, llk_notice, LLK, NOTICE, GtkWidget)

LlkNotice *llk_notice_new (const LlkMessage *message);

gboolean llk_notice_shows (LlkNotice *self, const LlkMessage *message);
gboolean llk_notice_is_closable (LlkNotice *self);

/* The action of its first offer, or NULL. */
const char *llk_notice_get_main_action (LlkNotice *self);

/* A button for @offer, whose texts are translated already. */
GtkWidget *llk_offer_button_new (const LlkOffer *offer);
