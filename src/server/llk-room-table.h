#pragma once

#include "server/llk-served-room.h"

/* The server's rooms, by code. */
typedef struct _LlkRoomTable LlkRoomTable;

/* Every code starts with @shard, a capital of the codes' alphabet, unless that is 0. @limits must outlive
 * the table. */
LlkRoomTable *llk_room_table_new (char shard, const LlkLimits *limits);

/* No room may have a stream. */
void llk_room_table_free (LlkRoomTable *table);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkRoomTable, llk_room_table_free)

/* Whether @maker, who reaches the server at @own_address, has as many rooms as an address may have. */
gboolean llk_room_table_is_full_for (const LlkRoomTable *table, GInetAddress *maker,
                                     GInetAddress *own_address);

gboolean llk_room_table_is_full (const LlkRoomTable *table);

/* Returns the new room's code, which lasts as long as the room; or NULL once the table is closed. The room
 * counts as one of @maker's, unless that is NULL. */
const char *llk_room_table_add (LlkRoomTable *table, const LlkRoomSettings *settings, GInetAddress *maker,
                                gint64 now_ms);

/* Adds a room with the default settings that is never reclaimed. */
const char *llk_room_table_add_permanent (LlkRoomTable *table, gint64 now_ms);

/* @code may be in any case. */
LlkServedRoom *llk_room_table_find (const LlkRoomTable *table, const char *code);

/* Call it once a second. It ticks every room, and frees those that have been unused for too long. */
void llk_room_table_tick (LlkRoomTable *table, gint64 now_ms);

/* Closes every room, and takes no new one. */
void llk_room_table_close (LlkRoomTable *table);
