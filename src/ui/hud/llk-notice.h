#pragma once

#include "paint/llk-game.h"

#include <gtk/gtk.h>

#define LLK_MAX_OFFERS 2

/* A card over the board that says something and may offer ways on. It never takes the game away. */
#define LLK_TYPE_NOTICE (llk_notice_get_type ())
G_DECLARE_FINAL_TYPE (LlkNotice, llk_notice, LLK, NOTICE, GtkBox)

/* The first offer is the prominent one; an offer with no label is left out. @offers may be NULL. */
void llk_notice_show (LlkNotice *self, const char *text, const LlkOffer offers[LLK_MAX_OFFERS],
                      gboolean closable);

/* Adds a plainer line under the text that is showing. */
void llk_notice_set_details (LlkNotice *self, const char *details);
