#pragma once

#include "model/room/llk-room-client.h"

/* Puts into words what happens in a room from now on, leaving out what would be too much to listen to.
 *
 * Signals:
 *   "announcement" (const LlkAnnouncement *)  its sound may be NULL */
#define LLK_TYPE_ROOM_NEWS (llk_room_news_get_type ())
G_DECLARE_FINAL_TYPE (LlkRoomNews, llk_room_news, LLK, ROOM_NEWS, GObject)

LlkRoomNews *llk_room_news_new (LlkRoomClient *client);
