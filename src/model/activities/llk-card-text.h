#pragma once

#include "model/play/llk-activity.h"

/* What an activity's home card says under its title, translated. */
struct _LlkCardText
{
  char *state;         /* NULL while there is nothing to tell, and then the card shows its blurb */
  LlkOptions *kind;    /* the kind of game to name after that, or NULL */
  gboolean is_done;    /* there is nothing left to do today */
  const char *scenery; /* the id of the card's background, or NULL */
};

/* @records, which are NULL until they have been read, are those of @activity's game. */
LlkCardText llk_card_text_make (LlkActivity *activity, const LlkRecords *records);
void llk_card_text_clear (LlkCardText *text);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LlkCardText, llk_card_text_clear)

/* Sets the state to two parts, of which either may be NULL. */
void llk_card_text_set (LlkCardText *text, const char *first, const char *second);
