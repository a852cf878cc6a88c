#pragma once

#include "model/room/llk-room-client.h"
#include "ui/board/llk-board-pane.h"
#include "ui/contest/llk-contest-view.h"
#include "ui/hud/llk-message-bar.h"
#include "ui/widgets/llk-combo-meter.h"

/* Shows a round in a large pane and in the contest view around it, and passes the player's moves on. The
 * large board is the player's own; one who has finished watches the leader's. It shows nothing to one who has
 * no board.
 *
 * Signals:
 *   "settled"  an ending is over */
#define LLK_TYPE_ROOM_BOARDS (llk_room_boards_get_type ())
G_DECLARE_FINAL_TYPE (LlkRoomBoards, llk_room_boards, LLK, ROOM_BOARDS, GObject)

/* The widgets have been given @game, and must outlive the result. */
LlkRoomBoards *llk_room_boards_new (LlkRoomClient *client, const LlkGame *game, LlkContestView *contest,
                                    LlkBoardPane *pane);

/* Call after each change of the client, and after "settled". Returns whether the round is in view, as it is
 * until its ending is over. */
gboolean llk_room_boards_update (LlkRoomBoards *self);

LlkComboReading llk_room_boards_read_combo (LlkRoomBoards *self);

/* How far each seat has come, for a screen reader. */
char *llk_room_boards_describe (LlkRoomBoards *self);

/* Whose the large board is, unless it is the player's; and then NULL. */
char *llk_room_boards_describe_watching (LlkRoomBoards *self);

/* Finds where @seat is seen, in the coordinates of @target: its small board or its lane. Without @in_lane, on
 * the large board it is where the last prop took effect. */
gboolean llk_room_boards_find_seat (LlkRoomBoards *self, int seat, gboolean in_lane, GtkWidget *target,
                                    LlkPoint *point);
