#pragma once

#include "room/llk-room-action.h"
#include "server/llk-http.h"
#include "server/llk-rate-limit.h"

/* A running room with its tokens, its streams, and the requests that wait for its answers. */
typedef struct _LlkServedRoom LlkServedRoom;

/* The holder of a token: a seat or a watcher. Do not keep it beyond the request at hand. */
typedef struct _LlkGuest LlkGuest;

LlkServedRoom *llk_served_room_new (const LlkRoomSettings *settings, gint64 now_ms);

/* The room must have no stream. */
void llk_served_room_free (LlkServedRoom *room);

/* Answers the actions that wait, and ends each stream after a last state. */
void llk_served_room_close (LlkServedRoom *room);

/* Call it once a second. It sends heartbeats, forgets the guests that have gone, and counts the watchers. */
void llk_served_room_tick (LlkServedRoom *room, gint64 now_ms);

/* Notes a request. The room is in use until its last request, or the last tick at which it had a stream. */
void llk_served_room_touch (LlkServedRoom *room, gint64 now_ms);
gint64 llk_served_room_get_last_use_ms (const LlkServedRoom *room);

/* Each sets @guest unless it refuses. */
LlkRoomAnswer llk_served_room_add_seat (LlkServedRoom *room, const char *name, LlkGuest **guest);
LlkRoomAnswer llk_served_room_add_watcher (LlkServedRoom *room, int max_watchers, gint64 now_ms,
                                           LlkGuest **guest);

/* NULL unless @token, which may be NULL, is that of a guest who is still there. */
LlkGuest *llk_served_room_find_guest (LlkServedRoom *room, const char *token);

/* A key is a client's own secret, as long as a token, by which a repeated request to join is known. */
void llk_guest_set_key (LlkGuest *guest, const char *key);
LlkGuest *llk_served_room_find_key (LlkServedRoom *room, const char *key, gboolean is_watcher);

const char *llk_guest_get_token (const LlkGuest *guest);

/* The seat's number, or 0 for a watcher. */
int llk_guest_get_seat (const LlkGuest *guest);

/* Counts an action towards the guest's rate. Returns FALSE if it is one too many. */
gboolean llk_guest_count_action (LlkGuest *guest, LlkRate rate, gint64 now_ms);

/* Replies to @request, at once or when the room has answered. */
void llk_guest_act (LlkGuest *guest, const LlkRoomAction *action, LlkRequest *request);

/* Replies to @request with a stream of states, which replaces the guest's old one. */
void llk_guest_open_stream (LlkGuest *guest, LlkRequest *request);
