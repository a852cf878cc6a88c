#pragma once

#include "model/room/llk-room-client.h"
#include "paint/llk-game-description.h"

#include <gtk/gtk.h>

/* A room before its match: its invitation, its seats, the host's choices, and Start. */
#define LLK_TYPE_ROOM_LOBBY (llk_room_lobby_get_type ())
G_DECLARE_FINAL_TYPE (LlkRoomLobby, llk_room_lobby, LLK, ROOM_LOBBY, GtkWidget)

/* Call once. */
void llk_room_lobby_set_client (LlkRoomLobby *self, LlkRoomClient *client, const LlkGame *game);
void llk_room_lobby_update (LlkRoomLobby *self);

/* Shows why nobody may have joined, or with NULL stops that. */
void llk_room_lobby_show_causes (LlkRoomLobby *self, const char *causes);

/* The row of seat @number. */
GtkWidget *llk_room_lobby_get_row (LlkRoomLobby *self, int number);

/* Who is there, and who can join, for a screen reader. */
char *llk_room_lobby_describe (LlkRoomLobby *self);
