#pragma once

#include "room/llk-room-state.h"

/* A seat's props, each in a slot that it keeps until it is used. All zeros is an empty tray. */
typedef struct
{
  struct
  {
    gboolean is_filled;
    LlkProp prop;
    gint64 seq; /* of the action that is using it, or 0 */
  } slots[LLK_ROOM_MAX_PROPS];
} LlkPropTray;

/* Makes it hold the props of @seat. Returns the slots that have got a new one, a bit each. */
guint llk_prop_tray_follow (LlkPropTray *tray, const LlkRoomSeat *seat);
