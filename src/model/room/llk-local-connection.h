#pragma once

#include "model/room/llk-room-connection.h"

/* Makes a room in this process, which uses no network, and takes its first seat. */
LlkRoomConnection *llk_local_connection_new (const char *name, const LlkRoomConnectionListener *listener,
                                             gpointer data);
