#pragma once

#include "model/room/llk-room-client.h"
#include "ui/screens/llk-screen.h"

/* A room, from its opening to its end. It activates win.leave-room and win.retry-room. */
#define LLK_TYPE_ROOM_SCREEN (llk_room_screen_get_type ())
G_DECLARE_FINAL_TYPE (LlkRoomScreen, llk_room_screen, LLK, ROOM_SCREEN, LlkScreen)

/* @manager is that of @game. */
LlkScreen *llk_room_screen_new (LlkRoomClient *client, const LlkGame *game, LlkGameManager *manager);
