#pragma once

#include "server/llk-served-room.h"

/* The server's rooms, by code. */
typedef struct _LlkRoomTable LlkRoomTable;

/* Every code starts with @shard, a capital of the codes' alphabet, unless that is 0. */
LlkRoomTable *llk_room_table_new (char shard);

/* No room may have a stream. */
void llk_room_table_free (LlkRoomTable *table);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkRoomTable, llk_room_table_free)

/* Returns the new room's code, which lasts as long as the room; or NULL once the table is closed. */
const char *llk_room_table_add (LlkRoomTable *table, const LlkRoomSettings *settings, gint64 now_ms);

/* Adds a room with the default settings that is never reclaimed. */
const char *llk_room_table_add_permanent (LlkRoomTable *table, gint64 now_ms);

/* @code may be in any case. */
LlkServedRoom *llk_room_table_find (const LlkRoomTable *table, const char *code);

/* Call it once a second. It ticks every room, and frees those that have not been used for ten minutes. */
void llk_room_table_tick (LlkRoomTable *table, gint64 now_ms);

/* Closes every room, and takes no new one. */
void llk_room_table_close (LlkRoomTable *table);
