#pragma once

#include "ui/hud/llk-notice.h"

/* Each holds one message at most. A remark is shown in preference to the others, and otherwise the newest. */
typedef enum
{
  LLK_SLOT_REMARK,   /* disappears after a few seconds */
  LLK_SLOT_AUTOPLAY, /* the game is playing itself */
  LLK_SLOT_POSITION, /* about the current position */
  LLK_SLOT_LESSON,   /* about the position of the advisor's lesson */
  LLK_SLOT_ROOM,     /* the player has a seat in a room that is not in view */
  LLK_SLOT_PROBLEM,  /* something could not be done; a new game clears it */
  LLK_SLOT_THEME,    /* about the chosen theme; stays until it is closed */
  LLK_SLOT_FILES,    /* about the player's stored files; stays until it is closed */
  LLK_SLOT_UNSAVED,
  LLK_N_SLOTS
} LlkSlot;

/* A screen's place for messages. Its height is fixed, and it is empty for most of the time.
 *
 * Properties: "has-message" */
#define LLK_TYPE_MESSAGE_BAR (llk_message_bar_get_type ())
G_DECLARE_FINAL_TYPE (LlkMessageBar, llk_message_bar, LLK, MESSAGE_BAR, GtkWidget)

/* Says @text to screen readers alone. */
void llk_message_bar_announce (LlkMessageBar *self, const char *text);

/* Shows @message without speaking it, and returns whether it is new. NULL empties the slot. */
gboolean llk_message_bar_post (LlkMessageBar *self, LlkSlot slot, const LlkMessage *message);

/* Shows @text and says it. Unless it is a remark, it can be closed. */
void llk_message_bar_tell (LlkMessageBar *self, LlkSlot slot, const char *text);

gboolean llk_message_bar_has_message (LlkMessageBar *self);
gboolean llk_message_bar_holds (LlkMessageBar *self, LlkSlot slot);

/* Whether the message in view is a lesson, which the bar's figures and buttons make room for. */
gboolean llk_message_bar_needs_whole_bar (LlkMessageBar *self);

/* Closes the message in view if it has a Close button, and returns whether it did. One about the player's
 * files is left to that button, since it would not come again. */
gboolean llk_message_bar_close (LlkMessageBar *self);

/* The action of the first offer of the message about the position, or NULL. */
const char *llk_message_bar_get_way_on (LlkMessageBar *self);

/* Whether the remark that is showing has a button. */
gboolean llk_message_bar_has_offer (LlkMessageBar *self);
