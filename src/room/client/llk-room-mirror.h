#pragma once

#include "core/llk-rules.h"
#include "room/llk-room-state.h"

/* One seat's copy of its room: the last state that came, and each board as it is shown. The seat's own links
 * show at once, and are taken back if the room does not confirm them. Times are the caller's, in
 * milliseconds.
 */
typedef struct _LlkRoomMirror LlkRoomMirror;

/* Gets each change of a shown board, which is numbered from 1. */
typedef void (*LlkRoomMirrorFunc) (gpointer data, int board, const LlkChange *change);

LlkRoomMirror *llk_room_mirror_new (LlkRoomMirrorFunc func, gpointer data);
void llk_room_mirror_free (LlkRoomMirror *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkRoomMirror, llk_room_mirror_free)

/* Takes a line of the stream of @seat. After a failure nothing has changed. */
gboolean llk_room_mirror_read (LlkRoomMirror *self, int seat, const char *line, gint64 now_ms,
                               GError **error);

/* An empty room before the first line. Its events are those of the last line. */
const LlkRoomState *llk_room_mirror_get_state (const LlkRoomMirror *self);

/* The state's time, run on to @now_ms. */
gint64 llk_room_mirror_get_time_ms (const LlkRoomMirror *self, gint64 now_ms);

/* Describes a shown board as a new position. Returns FALSE where there is none. */
gboolean llk_room_mirror_describe (const LlkRoomMirror *self, int board, LlkChange *change);

/* How many pairs a shown board has; 0 where there is none. */
int llk_room_mirror_count_pairs (const LlkRoomMirror *self, int board);

/* Names the @tiles of @move on the seat's board. Returns FALSE unless it is a link that can be made now. */
gboolean llk_room_mirror_find_tiles (const LlkRoomMirror *self, const LlkMove *move, int tiles[2]);

/* Shows the link of such @tiles as made, until a state has action @seq. */
void llk_room_mirror_predict (LlkRoomMirror *self, const int tiles[2], gint64 seq, gint64 now_ms);

/* For a link that was refused, if no state has said so yet. */
void llk_room_mirror_take_back (LlkRoomMirror *self, gint64 seq, gint64 now_ms);
