#pragma once

#include "model/room/llk-room-client.h"
#include "ui/hud/llk-message-bar.h"
#include "ui/widgets/llk-combo-meter.h"

/* The bar under a room: the clock, the pairs left, messages, the combo, the props, emotes and Leave. */
#define LLK_TYPE_ROOM_BAR (llk_room_bar_get_type ())
G_DECLARE_FINAL_TYPE (LlkRoomBar, llk_room_bar, LLK, ROOM_BAR, GtkWidget)

/* Call once. */
void llk_room_bar_set_client (LlkRoomBar *self, LlkRoomClient *client);

/* With @shows_round it has the figures and the props of the player's board, and with @invites a button for
 * the QR code. */
void llk_room_bar_update (LlkRoomBar *self, gboolean shows_round, gboolean invites);
void llk_room_bar_show_combo (LlkRoomBar *self, const LlkComboReading *reading);

LlkMessageBar *llk_room_bar_get_messages (LlkRoomBar *self);

/* The button in the middle of the tray. */
GtkWidget *llk_room_bar_get_tray (LlkRoomBar *self);

/* The figures and the props, for a screen reader. */
char *llk_room_bar_describe (LlkRoomBar *self);
