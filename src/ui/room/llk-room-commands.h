#pragma once

#include "model/room/llk-room-client.h"
#include "ui/screens/llk-screen.h"

/* Gives @screen the actions room.start, lobby, add-computer, lock, copy, prop and emote, and the props' keys.
 */
void llk_room_commands_add (LlkScreen *screen, LlkRoomClient *client);
