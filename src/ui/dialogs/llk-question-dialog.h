#pragma once

#include <adwaita.h>

typedef struct
{
  const char *id;
  const char *label;
  AdwResponseAppearance appearance;
} LlkReply;

/* Offers Cancel, which is the default, and @replies, which end with a NULL id. @answered is called once, with
 * @parent and the id of the reply, or "cancel". A first reply with that id gives Cancel another label. */
GtkWidget *llk_question_dialog_present (GtkWindow *parent, const char *heading, const char *body,
                                        const LlkReply *replies, GCallback answered);

/* Closes @question, as its Cancel button does. */
void llk_question_dialog_cancel (GtkWidget *question);
