#pragma once

#include "model/room/llk-room-connection.h"

/* A connection to a room on a server, over HTTP. @url is as llk_room_url_find() gives it. */

/* Takes a new seat. */
LlkRoomConnection *llk_remote_connection_join (const char *url, const char *name,
                                               const LlkRoomConnectionListener *listener, gpointer data);

/* Returns to a seat that was taken earlier. */
LlkRoomConnection *llk_remote_connection_resume (const char *url, int seat, const char *token,
                                                 const LlkRoomConnectionListener *listener, gpointer data);
