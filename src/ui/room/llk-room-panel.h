#pragma once

#include "model/room/llk-room-client.h"
#include "paint/llk-draw.h"

#include <adwaita.h>

/* What a room shows in place of a round or its lobby: that it is opening, a round's result, or why it ended.
 */
#define LLK_TYPE_ROOM_PANEL (llk_room_panel_get_type ())
G_DECLARE_FINAL_TYPE (LlkRoomPanel, llk_room_panel, LLK, ROOM_PANEL, AdwBin)

/* @pace is that of animations. */
void llk_room_panel_update (LlkRoomPanel *self, LlkRoomClient *client, double pace);

/* All that it shows, in words. */
const char *llk_room_panel_describe (LlkRoomPanel *self);

/* Where in @target a seat stands on the podium. FALSE if it does not. */
gboolean llk_room_panel_find_seat (LlkRoomPanel *self, int seat, GtkWidget *target, LlkPoint *point);
