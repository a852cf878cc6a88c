#pragma once

#include "model/room/llk-room-client.h"

#include <gtk/gtk.h>

/* The lobby's card with the room's QR code and address. The code gets all the height that the card has beyond
 * its natural one. */
#define LLK_TYPE_INVITATION (llk_invitation_get_type ())
G_DECLARE_FINAL_TYPE (LlkInvitation, llk_invitation, LLK, INVITATION, GtkBox)

/* It hides if the room has no address. */
void llk_invitation_update (LlkInvitation *self, LlkRoomClient *client);

/* Who can join, in a sentence. */
const char *llk_invitation_describe_access (LlkRoomClient *client);

/* The line that goes with the code. */
const char *llk_invitation_get_caption (LlkRoomClient *client);

/* The code and its caption, for a screen reader. */
char *llk_invitation_name_code (LlkRoomClient *client);
