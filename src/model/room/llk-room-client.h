#pragma once

#include "model/play/llk-activity.h"
#include "model/room/llk-saved-seat.h"
#include "room/client/llk-prop-tray.h"
#include "room/client/llk-room-mirror.h"
#include "room/llk-room-action.h"

/* The player's seat in a room. A room that it opens ends with it.
 *
 * Signals:
 *   "board-changed" (int board, const LlkChange *)
 *   "changed"                       the status or the state; it follows the changes of boards
 *   "event" (const LlkRoomEvent *)  it follows "changed"
 *   "prop-earned" (int slot)
 *   "refused" (const char *)        why an action was not done */
#define LLK_TYPE_ROOM_CLIENT (llk_room_client_get_type ())
G_DECLARE_FINAL_TYPE (LlkRoomClient, llk_room_client, LLK, ROOM_CLIENT, GObject)

typedef enum
{
  LLK_ROOM_LOCAL, /* with computers alone */
  LLK_ROOM_HOSTED,
  LLK_ROOM_JOINED,
} LlkRoomKind;

typedef enum
{
  LLK_ROOM_OPENING,
  LLK_ROOM_LIVE,
  LLK_ROOM_INTERRUPTED, /* actions wait for the connection to mend */
  LLK_ROOM_ENDED,
} LlkRoomStatus;

/* @url is only for a room that is joined. @context must outlive the client. */
LlkRoomClient *llk_room_client_new (const LlkContext *context, LlkRoomKind kind, const char *url);
LlkRoomClient *llk_room_client_resume (const LlkContext *context, const LlkSavedSeat *seat);

/* After it has ended: a client that tries the same again. */
LlkRoomClient *llk_room_client_retry (LlkRoomClient *self);
gboolean llk_room_client_can_retry (LlkRoomClient *self);

/* Gives the seat up, and emits nothing more. A guest that is only freed keeps the seat, for Continue. */
void llk_room_client_leave (LlkRoomClient *self);

LlkRoomKind llk_room_client_get_kind (LlkRoomClient *self);
LlkRoomStatus llk_room_client_get_status (LlkRoomClient *self);
const char *llk_room_client_get_end_reason (LlkRoomClient *self);
const char *llk_room_client_get_url (LlkRoomClient *self); /* or NULL */
const LlkContext *llk_room_client_get_context (LlkRoomClient *self);

/* Never NULL. Until the first state, the room is empty and the seat's number is 0. */
const LlkRoomState *llk_room_client_get_state (LlkRoomClient *self);
const LlkRoomSeat *llk_room_client_get_seat (LlkRoomClient *self);
const LlkRoomMirror *llk_room_client_get_mirror (LlkRoomClient *self);
const LlkPropTray *llk_room_client_get_tray (LlkRoomClient *self);

/* While a round is over: the room as it was at the end, with no boards. Seats that have left since are in it.
 */
const LlkRoomState *llk_room_client_get_outcome (LlkRoomClient *self);

gint64 llk_room_client_get_time_ms (LlkRoomClient *self);

/* The pairs that @seat has left, counting the player's own links at once. */
int llk_room_client_count_left (LlkRoomClient *self, const LlkRoomSeat *seat);

static inline gboolean
llk_room_client_is_host (LlkRoomClient *self)
{
  const int host = llk_room_client_get_state (self)->host;

  return host != 0 && host == llk_room_client_get_seat (self)->number;
}

static inline gboolean
llk_room_client_is_seated (LlkRoomClient *self)
{
  const LlkRoomStatus status = llk_room_client_get_status (self);

  return status == LLK_ROOM_LIVE || status == LLK_ROOM_INTERRUPTED;
}

/* These do nothing unless it is seated. */
void llk_room_client_link (LlkRoomClient *self, const LlkMove *move);
void llk_room_client_select (LlkRoomClient *self, int tile);
void llk_room_client_use_prop (LlkRoomClient *self, int slot);

/* Any other action, which it numbers. A host's choices are remembered for the next room. */
void llk_room_client_act (LlkRoomClient *self, LlkRoomAction action);
